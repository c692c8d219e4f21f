#include "shared/sim/step.h"

#include "shared/sim/action_button.h"
#include "shared/sim/assist.h"
#include "shared/sim/blasts.h"
#include "shared/sim/block_effects.h"
#include "shared/sim/body_motion.h"
#include "shared/sim/dynamite.h"
#include "shared/sim/lift_decks.h"
#include "shared/sim/lives.h"
#include "shared/sim/movement.h"
#include "shared/sim/object_effects.h"
#include "shared/sim/powers.h"
#include "shared/sim/shots.h"
#include "shared/sim/surroundings.h"
#include "shared/sim/teammate_boost.h"

Player player_start(const Stage *stage, const Progress *progress, int32_t clock, int32_t hold)
{
    /* Placed as of the end of the wait, when it matters which lift is underfoot. */
    Player player = { .clock = clock + hold, .lives = STARTING_LIVES };
    Tick tick = tick_begin(stage, progress, &player);
    lives_place(&tick);
    player.clock = clock;
    player.hold = hold;
    return player;
}

static void run_down(int32_t *timer)
{
    *timer -= *timer > 0;
}

static inline void run_down_timers(Tick *tick)
{
    Player *player = tick->player;
    run_down(&player->invincible);
    run_down(&player->shield);
    run_down(&player->no_grip);
    if (player->flattened == 1 && tick_is_original(tick)) {
        body_change_form(tick, FORM_FOOT); /* Once there is room to stand. */
    } else {
        run_down(&player->flattened);
    }
    if (player->charge > 0) {
        powers_run_down(tick);
    }
    if (player->busy > 0) {
        player->busy--;
        tick->input = (Input){ 0 };
        tick->pressed = 0;
    }
}

/* The body stays where it finished, but neither in mid-stride nor in mid-blink. */
static void stand_finished(Tick *tick)
{
    Player *player = tick->player;
    run_down_timers(tick);
    player->rise = player->speed = player->slip = player->recall = 0;
    player->lift = player->crate = 0;
    tick->input = (Input){ 0 };
    medium_sense(tick);
    movement_choose_action(tick);
}

static void play(Tick *tick)
{
    Player *player = tick->player;
    const World *world = tick->now.world;
    const bool was_on_ground = player->on_ground;
    run_down_timers(tick);
    assist_begin(tick);
    if (player->lift != 0) {
        decks_carry(tick);
    }
    movement_run(tick);
    if (tick->fall_speed > 0) {
        boost_take(tick);
    }
    block_effects_apply(tick);
    objects_touch(tick);
    if (world->gun_count > 0) {
        shots_meet_player(tick);
    }
    if (world->movers.count > 0) {
        blasts_meet_player(tick);
    }
    if (tick->pressed & BUTTON_ACTION && !(tick->events & EVENT_BIT(EVENT_SWITCH))) {
        action_button_press(tick);
    }
    assist_end(tick, was_on_ground);
    movement_choose_action(tick);

    if (player->position.y < FALL_DEATH_Y) {
        tick_emit(tick, EVENT_FALL);
        lives_lose_one(tick);
    } else if (tick->at_exit && exit_is_open(&tick->now)) {
        player->status = PLAYER_FINISHED;
        player->finish_time = player->clock;
        dynamite_give_back(world, tick->progress, player);
        tick_emit(tick, EVENT_EXIT);
    } else if (tick->hit && !tick_is_guarded(tick)) {
        tick_emit(tick, EVENT_HIT);
        lives_lose_one(tick);
    }
}

Events player_move(const Stage *stage, Progress *progress, Player *player, Input input)
{
    player->clock++;
    if (player->hold > 0) {
        player->hold--;
        return 0;
    }
    Tick tick = tick_begin(stage, progress, player);
    tick.progress = progress;
    tick.input = input_clamped(input);
    tick.pressed = tick.input.buttons & (uint8_t)~player->buttons;
    player->buttons = tick.input.buttons;

    const bool gives_up = tick.pressed & BUTTON_RESPAWN;
    if (gives_up && stage->mode == MODE_RACE) {
        lives_restart_run(&tick);
    } else if (player->status == PLAYER_OUT) {
        lives_wait_out(&tick);
    } else if (player->status == PLAYER_FINISHED) {
        stand_finished(&tick);
    } else if (gives_up) {
        lives_lose_one(&tick);
    } else {
        play(&tick);
    }
    if (tick.events & EVENT_BIT(EVENT_RESPAWN)) {
        assist_note_respawn(&tick, input);
    }
    boost_offer(&tick);
    if (tick.events != 0) {
        event_tally_add(&player->tally, tick.events);
    }
    return tick.events;
}

Events player_step(const Stage *stage, Progress *progress, Player *player, Input input)
{
    /* A racer's world waits with them, and a team's goes on. */
    const bool coop = stage->mode == MODE_COOP;
    const bool moves = world_needs_step(stage->world) && (coop || player->hold == 0);
    const Events events = player_move(stage, progress, player, input);
    if (moves) {
        world_step(&(Team){ stage, moment_of(stage->world, progress, player->clock), progress,
                            &player, 1, .partial = coop });
    }
    return events;
}
