#include "shared/formats/wiring_lint.h"

#include <string.h>

static bool is_overwritten(const World *world, const SignalGate *gate)
{
    FOR_EACH_CELL (cell, gate->box) {
        if (world_block(world, cell) == gate_block(&world->wiring, gate)) {
            return false;
        }
    }
    return true;
}

static bool is_needed(const Needs *needs, SignalId signal)
{
    return memchr(needs->signals, signal, needs->count) != NULL;
}

/* Of the first thing that sends it or needs it. */
static Cell place_of_signal(const World *world, SignalId signal)
{
    const Wiring *wiring = &world->wiring;
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Sender *sender = wiring_sender(wiring, &world->objects[i]);
        const SignalLift *lift = wiring_lift(wiring, &world->objects[i]);
        if ((sender && sender->signal == signal) || (lift && is_needed(&lift->needs, signal))) {
            return cell_at(world->objects[i].route.from);
        }
    }
    for (uint32_t i = 0; i < wiring->gate_count; i++) {
        if (is_needed(&wiring->gates[i].needs, signal)) {
            return wiring->gates[i].box.first;
        }
    }
    return cell_at(world->spawn);
}

void wiring_lint(const World *world, Warnings *warnings)
{
    const Wiring *wiring = &world->wiring;
    for (uint32_t i = 0; i < wiring->signal_count; i++) {
        if (wiring->signals[i].sender_count == 0) {
            warnings_add(warnings, "the signal '%s' is needed, but no plate or lever sends it",
                         wiring->signals[i].name);
            warnings_point_at(warnings, place_of_signal(world, (SignalId)i));
        }
    }
    for (uint32_t i = 0; i < wiring->signal_count; i++) {
        if (wiring->signals[i].receiver_count == 0) {
            warnings_add(warnings, "the signal '%s' is sent, but no gate or lift needs it",
                         wiring->signals[i].name);
            warnings_point_at(warnings, place_of_signal(world, (SignalId)i));
        }
    }
    Places lost = { 0 };
    for (uint32_t i = 0; i < wiring->gate_count; i++) {
        places_add(&lost, wiring->gates[i].box.first, is_overwritten(world, &wiring->gates[i]));
    }
    warnings_places(warnings, "gate", lost, "wholly overwritten by later lines");
}
