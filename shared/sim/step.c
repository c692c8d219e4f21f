#include "shared/sim/step.h"

#include "shared/sim/block_effects.h"
#include "shared/sim/lift_decks.h"
#include "shared/sim/lives.h"
#include "shared/sim/movement.h"
#include "shared/sim/object_kinds.h"
#include "shared/sim/surroundings.h"

static Tick begin(const Stage *stage, Progress *progress, Player *player)
{
    return (Tick){
        .stage = stage,
        .profile = stage->profile,
        .now = { stage->world, progress, player->clock },
        .progress = progress,
        .player = player,
    };
}

Player player_start(const Stage *stage, const Progress *progress, int32_t clock, int32_t hold)
{
    /* Placed as of the end of the wait, when it matters which lift is underfoot. */
    Player player = { .clock = clock + hold, .lives = STARTING_LIVES };
    Tick tick = begin(stage, NULL, &player);
    tick.now.progress = progress;
    lives_place(&tick);
    player.clock = clock;
    player.hold = hold;
    return player;
}

static void run_down(int32_t *timer)
{
    *timer -= *timer > 0;
}

static void run_down_timers(Player *player)
{
    run_down(&player->invincible);
    run_down(&player->shield);
    run_down(&player->flattened);
}

/* The body stays where it finished, but neither in mid-stride nor in mid-blink. */
static void stand_finished(Tick *tick)
{
    run_down_timers(tick->player);
    tick->player->rise = 0;
    tick->player->lift = 0;
    tick->input = (Input){ 0 };
    medium_sense(tick);
    movement_choose_action(tick);
}

static void play(Tick *tick)
{
    Player *player = tick->player;
    run_down_timers(player);
    decks_carry(tick);
    movement_run(tick);
    block_effects_apply(tick);
    objects_touch(tick);
    movement_choose_action(tick);

    if (player->position.y < FALL_DEATH_Y) {
        tick_emit(tick, EVENT_FALL);
        lives_lose_one(tick);
    } else if (tick->at_exit && exit_is_open(&tick->now)) {
        player->status = PLAYER_FINISHED;
        player->finish_time = player->clock;
        tick_emit(tick, EVENT_EXIT);
    } else if (tick->hit && !tick_is_guarded(tick)) {
        tick_emit(tick, EVENT_HIT);
        lives_lose_one(tick);
    }
}

Events player_step(const Stage *stage, Progress *progress, Player *player, Input input)
{
    player->clock++;
    if (player->hold > 0) {
        player->hold--;
        return 0;
    }
    Tick tick = begin(stage, progress, player);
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
    return tick.events;
}
