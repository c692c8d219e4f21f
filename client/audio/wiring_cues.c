#include "client/audio/wiring_cues.h"

#include "shared/sim/signals.h"

enum { LEAST_TICKS = DURATION(15) }; /* Any quicker is a correction, or a rattle. */

static void hear_toggle(HeardToggle *heard, Ears *ears, bool on, const Sound sounds[2], vec3s place)
{
    const bool went_on = ears_notice(ears, &heard->on, on, LEAST_TICKS);
    const bool went_off = ears_notice(ears, &heard->off, !on, LEAST_TICKS);
    if (went_on || went_off) {
        ears_hear_at(ears, sounds[on], place);
    }
}

/* Our own player's deed has its sound in the same frame, and the ears keep the louder. */
void wiring_cues_hear(WiringCues *cues, Ears *ears)
{
    const Moment *moment = &ears->scene->moment;
    const Wiring *wiring = &moment->world->wiring;
    for (uint32_t i = 0; i < wiring->plate_count; i++) {
        const Sender *plate = &wiring->plates[i];
        hear_toggle(&cues->plates[i], ears, sender_is_on(moment, plate),
                    (Sound[]){ SOUND_PLATE_UP, EVENT_PLATE },
                    ears_object_place(ears, plate->object));
    }
    for (uint32_t i = 0; i < wiring->lever_count; i++) {
        const Sender *lever = &wiring->levers[i];
        hear_toggle(&cues->levers[i], ears, sender_is_on(moment, lever),
                    (Sound[]){ EVENT_LEVER, EVENT_LEVER }, ears_object_place(ears, lever->object));
    }
    for (uint32_t i = 0; i < wiring->gate_count; i++) {
        const SignalGate *gate = &wiring->gates[i];
        hear_toggle(&cues->gates[i], ears, gate_is_open(moment, gate),
                    (Sound[]){ SOUND_GATE_SHUT, SOUND_GATE_OPEN },
                    glms_vec3_center(middle_of(gate->box.first), middle_of(gate->box.last)));
    }
}
