#include "shared/sim/signal_step.h"

#include "shared/sim/pads.h"
#include "shared/sim/signals.h"

static void settle_gate(const Team *team, const SignalGate *gate)
{
    const bool open = gate_is_open(&team->now, gate);
    if (needs_are_met(&team->now, &gate->needs) != open &&
        !(open && gate_is_held(&team->now, gate))) {
        progress_set(team->progress, (Slot)(gate->first_slot + (open ? GATE_SHUT : GATE_OPENED)),
                     team->now.clock);
    }
}

/* Between a start and a stop, a lift is a function of the clock like any other, and costs no bytes.
 */
static void settle_lift(const Team *team, const SignalLift *lift)
{
    const bool runs = needs_are_met(&team->now, &lift->needs);
    if (runs != lift_is_running(&team->now, lift)) {
        progress_update(team->progress, (Slot)(lift->first_slot + LIFT_RUN),
                        lift_clock(&team->now, lift));
        progress_set(team->progress, (Slot)(lift->first_slot + LIFT_STAMP),
                     runs ? team->now.clock : -team->now.clock);
    }
}

void signals_step(const Team *team)
{
    const Wiring *wiring = &team->now.world->wiring;
    pads_step(team);
    if (team->progress->values[wiring->unsettled_slot] == 0) {
        return;
    }
    for (uint32_t i = 0; i < wiring->gate_count; i++) {
        settle_gate(team, &wiring->gates[i]);
    }
    for (uint32_t i = 0; i < wiring->lift_count; i++) {
        settle_lift(team, &wiring->lifts[i]);
    }
    progress_set(team->progress, wiring->unsettled_slot, 0);
}
