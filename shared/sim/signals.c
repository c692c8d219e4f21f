#include "shared/sim/signals.h"

#include <stdlib.h>

bool needs_are_met(const Moment *moment, const Needs *needs)
{
    for (uint32_t i = 0; i < needs->count; i++) {
        if (!signal_is_on(moment, needs->signals[i])) {
            return false;
        }
    }
    return true;
}

void sender_set(const Moment *moment, Progress *progress, const Sender *sender, bool on)
{
    if (sender_is_on(moment, sender) == on) {
        return;
    }
    const Wiring *wiring = &moment->world->wiring;
    const Slot slot = signal_slot(wiring, sender->signal);
    const int32_t senders = clamp_i32(progress->values[slot] + (on ? 1 : -1), 0, MAX_OBJECTS);
    progress_set(progress, sender->slot, on ? moment->clock : -moment->clock);
    progress_set(progress, slot, senders);
    if (senders == (on ? 1 : 0)) {
        progress_update(progress, wiring->unsettled_slot, 1);
    }
}

bool gate_was_open(const Moment *moment, const SignalGate *gate, int32_t clock)
{
    const int32_t *slots = moment->progress->values + gate->first_slot;
    return slots[GATE_OPENED] > 0 && clock > slots[GATE_OPENED] &&
           (gate_is_open(moment, gate) || clock <= slots[GATE_SHUT]);
}

/* Before its last change it was doing the opposite, which is how the tick of a change is drawn. */
int32_t lift_clock(const Moment *moment, const SignalLift *lift)
{
    const int32_t *slots = moment->progress->values + lift->first_slot;
    const int32_t period = route_period(&moment->world->objects[lift->object].route);
    const int64_t since = (int64_t)moment->clock - abs(slots[LIFT_STAMP]);
    const bool counts = slots[LIFT_STAMP] != 0 && lift_is_running(moment, lift) == (since > 0);
    return period == 0 ? 0
                       : wrap_i32((int32_t)((slots[LIFT_RUN] + counts * since) % period), period);
}

int32_t sender_age(const Moment *moment, const Sender *sender)
{
    return ticks_since(moment, sender->slot);
}

int32_t gate_age(const Moment *moment, const SignalGate *gate)
{
    const uint32_t last = gate_is_open(moment, gate) ? GATE_OPENED : GATE_SHUT;
    return ticks_since(moment, (Slot)(gate->first_slot + last));
}

int32_t lift_age(const Moment *moment, const SignalLift *lift)
{
    return ticks_since(moment, (Slot)(lift->first_slot + LIFT_STAMP));
}
