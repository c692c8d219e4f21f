#include "shared/sim/signal_step.h"

#include "shared/sim/sensors.h"
#include "shared/sim/signals.h"

/* It does not shut on a body. It even opens for a player, who may have come back after a lost
 * connection to where it shut meanwhile. */
static void settle_gate(const Team *team, const SignalGate *gate)
{
    const bool open = gate_is_open(&team->now, gate);
    const int32_t sensor = team->progress->values[gate_sensor_slot(&team->now.world->wiring, gate)];
    const bool held = sensor_holds_player(sensor) || (open && sensor_holds_crate(sensor));
    if ((held || needs_are_met(&team->now, &gate->needs)) != open) {
        progress_set(team->progress, (Slot)(gate->first_slot + (open ? GATE_SHUT : GATE_OPENED)),
                     team->now.clock);
    }
}

/* Someone who waits to come into play stands where their lift will be when the wait ends. With a
 * `side` of -1 this takes that place from their position, and with 1 it adds it. */
static void rebase_waiting_riders(const Team *team, const SignalLift *lift, int32_t side)
{
    const Object *deck = &team->now.world->objects[lift->object];
    for (uint32_t i = 0; i < team->count; i++) {
        Player *player = team->players[i];
        if (player->hold > 0 && player->lift == lift->object + 1) {
            const Vec3 place = routed_position(&team->now, deck, player->clock + player->hold);
            player->position =
                side > 0 ? vec3_add(player->position, place) : vec3_sub(player->position, place);
        }
    }
}

/* Between a start and a stop it is a function of the clock, and costs no bytes. */
static void settle_lift(const Team *team, const SignalLift *lift)
{
    const bool runs = needs_are_met(&team->now, &lift->needs);
    if (runs == lift_is_running(&team->now, lift)) {
        return;
    }
    rebase_waiting_riders(team, lift, -1);
    progress_update(team->progress, (Slot)(lift->first_slot + LIFT_RUN),
                    lift_clock(&team->now, lift));
    progress_set(team->progress, (Slot)(lift->first_slot + LIFT_STAMP),
                 runs ? team->now.clock : -team->now.clock);
    rebase_waiting_riders(team, lift, 1);
}

void signals_step(const Team *team)
{
    const Wiring *wiring = &team->now.world->wiring;
    sensors_step(team);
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
