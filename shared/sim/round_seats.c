/* Coming and going: what a round does between its ticks. */
#include "shared/sim/dynamite.h"
#include "shared/sim/lives.h"
#include "shared/sim/round.h"
#include "shared/sim/signals.h"
#include "shared/sim/teammate_boost.h"

void round_enter(Round *round, uint32_t index)
{
    Seat *seat = &round->seats[index];
    *seat = (Seat){ .taken = true, .own = seat->own };
    const int32_t hold = max_i32(-round->clock, LATE_ENTRY_TICKS);
    int32_t clock = round->clock;
    if (round->stage.mode == MODE_RACE) {
        progress_set(&seat->own, SLOT_ALL, 0);
        clock = -hold;
    }
    seat->player = player_start(&round->stage, round_progress(round, index), clock, hold);
    seat->player.seat = (uint16_t)(round->stage.mode == MODE_COOP ? index : 0);
    if (round->phase == ROUND_WAITING) {
        round->phase = ROUND_COUNTDOWN;
    }
}

void round_take_back(Round *round, Seat *seat)
{
    if (round->stage.mode == MODE_COOP) {
        dynamite_give_back(round->stage.world, &round->team, &seat->player);
        boost_withdraw(&round->team, &seat->player);
    }
}

void round_leave(Round *round, uint32_t seat)
{
    const Moment now = moment_of(round->stage.world, &round->team, round->clock);
    dynamite_disown(&now, &round->team, seat);
    round_take_back(round, &round->seats[seat]);
    round->seats[seat].taken = round->seats[seat].kept = false;
}

void round_suspend(Round *round, uint32_t seat)
{
    round_take_back(round, &round->seats[seat]);
    round->seats[seat].kept |= round->seats[seat].taken;
    round->seats[seat].taken = false;
}

/* A rider returns to the lift, wherever it has got to. */
static void follow_lift(const Round *round, Player *player, int32_t from_clock, int32_t to_clock)
{
    const Moment then = moment_of(round->stage.world, &round->team, to_clock);
    const Object *deck = &then.world->objects[player->lift - 1];
    const SignalLift *wired = wiring_lift(&then.world->wiring, deck);
    /* One that has started or stopped since no longer knows where it was: take its middle. */
    const Vec3 spot = wired && lift_age(&then, wired) <= to_clock - from_clock
                          ? vec3_of(0, HALF_BLOCK, 0)
                          : vec3_sub(player->position, routed_position(&then, deck, from_clock));
    const Vec3 feet = vec3_add(routed_position(&then, deck, to_clock), spot);
    const Body body = stage_body(&round->stage, player_form(player));
    if (box_overlaps_solid(&then, body_box(body, feet))) {
        player->lift = 0;
    } else {
        player->position = feet;
    }
}

/* A crate may have been pushed to where they were. */
static void climb_out_of_crates(const Round *round, Player *player)
{
    const Tick tick = tick_begin(&round->stage, &round->team, player);
    if (box_overlaps_crates(&tick.now, tick_body(&tick))) {
        player->position = lives_make_room(&tick, player->position);
        player->warps++;
    }
}

void round_return(Round *round, uint32_t index)
{
    Seat *seat = &round->seats[index];
    Player *player = &seat->player;
    const int32_t left_at = player->clock + player->hold;
    seat->taken = true;
    seat->kept = false;
    player->crate = 0; /* It may be far away by now. */
    player->hold = max_i32(-round->clock, LATE_ENTRY_TICKS);
    /* A racer's clock has stood still, and the team's has not. */
    player->clock = round->stage.mode == MODE_RACE ? left_at - player->hold : round->clock;
    if (round->stage.mode == MODE_COOP && player->lift != 0) {
        follow_lift(round, player, left_at, player->clock + player->hold);
    }
    if (round->stage.mode == MODE_COOP) {
        climb_out_of_crates(round, player);
    }
}

void round_wake(Round *round, uint32_t seat)
{
    round->seats[seat].idle = 0;
}
