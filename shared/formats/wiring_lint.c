#include "shared/formats/wiring_lint.h"

static bool is_overwritten(const World *world, const SignalGate *gate)
{
    FOR_EACH_CELL (cell, gate->box) {
        if (world_block(world, cell) == gate_block(&world->wiring, gate)) {
            return false;
        }
    }
    return true;
}

void wiring_lint(const World *world, Warnings *warnings)
{
    const Wiring *wiring = &world->wiring;
    for (uint32_t i = 0; i < wiring->signal_count; i++) {
        if (wiring->signals[i].sender_count == 0) {
            warnings_add(warnings, "the signal '%s' is needed, but no plate or lever sends it",
                         wiring->signals[i].name);
        }
    }
    for (uint32_t i = 0; i < wiring->signal_count; i++) {
        if (wiring->signals[i].receiver_count == 0) {
            warnings_add(warnings, "the signal '%s' is sent, but no gate or lift needs it",
                         wiring->signals[i].name);
        }
    }
    Places lost = { 0 };
    for (uint32_t i = 0; i < wiring->gate_count; i++) {
        places_add(&lost, wiring->gates[i].box.first, is_overwritten(world, &wiring->gates[i]));
    }
    warnings_places(warnings, "gate", lost, "wholly overwritten by later lines");
}
