#include "client/audio/mechanism_cues.h"

#include "client/render/coordinates.h"

static Sound sound_of_working(const World *world, BlockId id)
{
    if (world_behaviour(world, id)->effect == EFFECT_FLIP) {
        return EVENT_SWITCH;
    }
    return world_kind(world, id) == BLOCK_KEY_DOOR ? EVENT_DOOR : SOUND_NONE;
}

/* Our own player's deed has its sound in the same frame, and the ears keep the louder. */
void mechanism_cues_hear(MechanismCues *cues, Ears *ears)
{
    const Moment *moment = &ears->scene->moment;
    const World *world = moment->world;
    for (uint32_t i = 0; i < world->mechanisms.count; i++) {
        const Mechanism *mechanism = &world->mechanisms.items[i];
        const Sound sound = sound_of_working(world, mechanism->id);
        if (sound == SOUND_NONE) {
            continue;
        }
        const Slot slot = mechanism_slot(world, mechanism->middle);
        const int32_t worked = abs(moment->progress->values[slot]);
        /* Nothing can be worked again so soon, so a smaller change is a correction. */
        const bool again = cues->worked[i] == 0 || abs(worked - cues->worked[i]) >= SWITCH_TICKS;
        if (ears->continuous && again && ticks_since(moment, slot) < TICKS_PER_SECOND) {
            ears_hear_at(ears, sound, point_of(cell_centre(mechanism->middle)));
        }
        cues->worked[i] = worked != 0 || !ears->continuous ? worked : cues->worked[i];
    }
}
