#include "shared/sim/lives.h"

#include "shared/base/memory.h"
#include "shared/sim/body_motion.h"
#include "shared/sim/dynamite.h"

/* On top of them, or else beside them: never through a ceiling or a wall. */
static Vec3 clear_of_crates(const Tick *tick, Vec3 feet)
{
    static const Way WAYS[] = {
        { AXIS_Y, 1 }, { AXIS_X, -1 }, { AXIS_X, 1 }, { AXIS_Z, -1 }, { AXIS_Z, 1 },
    };
    const size_t count = tick->now.world->view == VIEW_SIDE ? 3 : COUNT_OF(WAYS);
    const Box body = body_box(tick->body, feet);
    for (const Way *way = WAYS; way < WAYS + count; way++) {
        int32_t distance = 0;
        while (box_overlaps_crates(&tick->now, box_moved(body, *way, distance))) {
            distance += BLOCK / 4;
        }
        if (abs(box_sweep_blocks(&tick->now, body, way->axis, way->side * distance)) == distance) {
            return vec3_along(feet, *way, distance);
        }
    }
    return feet;
}

Vec3 lives_make_room(const Tick *tick, Vec3 feet)
{
    const Cell corner = tick->now.world->bounds.first;
    feet.x = max_i32(feet.x, layer_start(AXIS_X, corner.x) + tick->body.half_width);
    feet.z = max_i32(feet.z, layer_start(AXIS_Z, corner.z) + tick->body.half_width);
    feet = clear_of_crates(tick, feet);
    while (box_overlaps_solid(&tick->now, body_box(tick->body, feet))) {
        feet.y = layer_start(AXIS_Y, layer_at(AXIS_Y, feet.y) + 1);
    }
    return feet;
}

/* Its object index plus 1, or 0 for the spawn. */
static int32_t checkpoint_to_return_to(const Tick *tick)
{
    const Player *player = tick->player;
    if (player->status == PLAYER_OUT && tick->stage->rules->hatching) {
        return player->checkpoint; /* Where the egg is. */
    }
    return player->own_checkpoint != 0 ? player->own_checkpoint
                                       : tick->now.progress->values[SLOT_CHECKPOINT];
}

void lives_place(Tick *tick)
{
    const World *world = tick->now.world;
    Player *player = tick->player;
    Vec3 feet = world->spawn;
    int32_t yaw = world->spawn_yaw;
    const uint32_t checkpoint = (uint32_t)checkpoint_to_return_to(tick) - 1;
    if (checkpoint < world->object_count) {
        feet = vec3_sub(world->objects[checkpoint].route.from, vec3_of(0, HALF_BLOCK, 0));
        yaw = world->objects[checkpoint].yaw;
    }
    if (world->view == VIEW_SIDE) {
        yaw = (yaw > FULL_TURN / 2 ? 270 : 90) * DEGREE;
    }
    tick_take_shape(tick, FORM_FOOT);
    *player = (Player){
        .position = lives_make_room(tick, feet),
        .yaw = yaw,
        .clock = tick->now.clock,
        .lives = player->lives,
        .buttons = player->buttons,
        .warps = (uint8_t)(player->warps + 1),
        .breath = BREATH_TICKS,
        .seat = player->seat,
        .parked = player->parked,
        .offer = player->offer,
        .own_checkpoint = player->own_checkpoint,
        .tally = player->tally,
    };
    body_find_support(tick);
    player->action = player->on_ground ? ACTION_STOP : ACTION_AIR;
}

static void respawn(Tick *tick)
{
    lives_place(tick);
    tick->player->invincible = INVINCIBLE_TICKS;
    tick_emit(tick, EVENT_RESPAWN);
}

void lives_restart_run(Tick *tick)
{
    progress_set(tick->progress, SLOT_ALL, 0);
    tick->now.clock = 0;
    tick->player->lives = STARTING_LIVES;
    tick->player->parked = (Parked){ .form = FORM_FOOT };
    lives_place(tick);
    tick_emit(tick, EVENT_RESTART);
}

void lives_lose_one(Tick *tick)
{
    Player *player = tick->player;
    dynamite_give_back(tick->now.world, tick->progress, player);
    if (stage_is_hub(tick->stage)) {
        respawn(tick);
    } else if (player->lives > 1) {
        player->lives--;
        respawn(tick);
    } else if (tick->stage->mode == MODE_RACE) {
        lives_restart_run(tick);
    } else {
        player->lives = 0;
        lives_place(tick);
        player->checkpoint = checkpoint_to_return_to(tick);
        player->status = PLAYER_OUT;
        player->out = tick->stage->rules->out_wait;
        tick_emit(tick, EVENT_OUT);
    }
}

void lives_wait_out(Tick *tick)
{
    Player *player = tick->player;
    const bool hatching = tick->stage->rules->hatching;
    const bool moved_on = player->checkpoint != tick->progress->values[SLOT_CHECKPOINT];
    if (--player->out <= 0 || (moved_on && !hatching)) {
        player->lives = STARTING_LIVES;
        respawn(tick);
        if (hatching) {
            tick_emit(tick, EVENT_HATCH);
        }
    }
}
