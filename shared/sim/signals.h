/* The wiring as it stands on one tick: what is on, what is open, and what runs. */
#pragma once
#include "shared/sim/world_moment.h"

static inline Slot signal_slot(const Wiring *wiring, SignalId signal)
{
    return (Slot)(wiring->first_signal_slot + signal);
}

/* While any of its senders is. */
static inline bool signal_is_on(const Moment *moment, SignalId signal)
{
    return moment->progress->values[signal_slot(&moment->world->wiring, signal)] > 0;
}

bool needs_are_met(const Moment *moment, const Needs *needs);

/* Whether a plate is pressed, or a lever flipped. */
static inline bool sender_is_on(const Moment *moment, const Sender *sender)
{
    return moment->progress->values[sender->slot] > 0;
}

/* Turns a plate or a lever on or off, if it is not so already. `progress` is the moment's. */
void sender_set(const Moment *moment, Progress *progress, const Sender *sender, bool on);

/* Whether something that came to the gate at an earlier clock got through. Only its last opening
 * is remembered, so before that it counts as shut. */
bool gate_was_open(const Moment *moment, const SignalGate *gate, int32_t clock);

static inline bool lift_is_running(const Moment *moment, const SignalLift *lift)
{
    return moment->progress->values[lift->first_slot + LIFT_STAMP] > 0;
}

/* The clock by which a lift follows its route: it counts only while the lift runs. */
int32_t lift_clock(const Moment *moment, const SignalLift *lift);

/* Ticks since each last changed, or NEVER. */
int32_t sender_age(const Moment *moment, const Sender *sender);
int32_t gate_age(const Moment *moment, const SignalGate *gate);
int32_t lift_age(const Moment *moment, const SignalLift *lift);

/* The clock by which any object follows its route, at a world clock near the moment's own. */
static inline int32_t routed_clock(const Moment *moment, const Object *object, int32_t clock)
{
    const SignalLift *lift = wiring_lift(&moment->world->wiring, object);
    if (!lift) {
        return clock;
    }
    const Moment then = moment_of(moment->world, moment->progress, clock);
    return lift_clock(&then, lift);
}

/* Its centre then. */
static inline Vec3 routed_position(const Moment *moment, const Object *object, int32_t clock)
{
    return route_position(&object->route, routed_clock(moment, object, clock));
}
