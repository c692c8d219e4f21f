#include "shared/sim/walking.h"

#include "shared/sim/assist.h"
#include "shared/sim/surroundings.h"

enum {
    SPRING_SPEED = SPEED(750),
    SPRING_SPEED_HELD = SPEED(1425),
    SWIM_SIDEWAYS = SPEED(250),
    SWIM_VERTICAL = SPEED(156),
    SWIM_STROKE = SPEED(480),
    WATER_GRAVITY_PERCENT = 30,

    LOLLIPOP_WALK_PERCENT = 150,
    LOLLIPOP_JUMP = LENGTH(569),
    SKATEBOARD_JUMP = LENGTH(153),
    SKATEBOARD_LOLLIPOP_JUMP = LENGTH(253),

    /* Under the original's contacts. */
    GLIDE_FALL = SPEED(63),
    FLOAT_SIDEWAYS = SPEED(170),
    FLOAT_DRIFT = SPEED(31),
    FLOAT_LINE = LENGTH(64), /* Of the body's centre, above the floor of the topmost water. */
    FLOAT_DRAG = ACCELERATION(6000),
};

static bool is_gliding(const Tick *tick)
{
    return tick->player->flattened > 0 && tick_is_original(tick);
}

static int32_t walk_speed(const Tick *tick, const Medium *medium)
{
    const Player *player = tick->player;
    int32_t speed = tick->profile->walk;
    if (player->power == POWER_LOLLIPOP && player->flattened == 0) {
        speed = speed * LOLLIPOP_WALK_PERCENT / 100;
    }
    if (medium->water) {
        speed = min_i32(speed, tick_is_original(tick) ? FLOAT_SIDEWAYS : SWIM_SIDEWAYS);
    } else if (is_gliding(tick) && !player->on_ground) {
        return FORMS[FORM_FLAT].top_speed;
    }
    return player->flattened > 0 ? speed / 2 : speed;
}

/* A crate is pushed, and not stepped onto. */
static bool step_up(Tick *tick, Axis axis, int32_t distance)
{
    return tick->profile->step_up > 0 &&
           box_sweep_blocks(&tick->now, tick_body(tick), axis, distance) == 0 &&
           body_step_up(tick, axis, distance, tick->profile->step_up);
}

static void walk(Tick *tick, const Medium *medium)
{
    Player *player = tick->player;
    const Vec3 goal = vec3_add(player->position,
                               vec3_add(body_wish(tick, walk_speed(tick, medium)), medium->wind));
    bool may_step = player->on_ground;
#pragma GCC unroll 2 /* With a constant axis, the box stays in registers. */
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis += AXIS_Z - AXIS_X) {
        if (!tick_slide(tick, axis, goal.at[axis] - player->position.at[axis]) && may_step) {
            /* One step a tick, or a corner would be climbed two blocks at once. */
            may_step = !step_up(tick, axis, goal.at[axis] - player->position.at[axis]);
        }
    }
}

/* The original's water has no gravity: a swimmer dives, rises, or drifts up to the surface. */
static void float_in_water(Tick *tick, bool swimming_up)
{
    Player *player = tick->player;
    int32_t wanted = swimming_up ? SWIM_VERTICAL : FLOAT_DRIFT;
    if (tick->input.buttons & BUTTON_DOWN) {
        wanted = -SWIM_VERTICAL;
    } else if (is_at_water_surface(tick)) {
        wanted = clamp_i32(FLOAT_LINE - wrap_i32(tick_centre(tick).y, BLOCK), -FLOAT_DRIFT, wanted);
    }
    player->rise = approach_i32(player->rise, wanted, FLOAT_DRAG);
}

static void apply_gravity(Tick *tick, const Medium *medium)
{
    Player *player = tick->player;
    int32_t gravity = tick->profile->gravity;
    int32_t slowest = is_gliding(tick) ? -GLIDE_FALL : -tick->profile->fastest_fall;
    if (medium->water) {
        const bool swimming_up = tick->input.buttons & BUTTON_JUMP && player->flattened == 0;
        if (tick_is_original(tick) && player->rise <= SWIM_STROKE) {
            float_in_water(tick, swimming_up);
            return;
        }
        gravity = gravity * WATER_GRAVITY_PERCENT / 100;
        slowest = swimming_up ? SWIM_VERTICAL : -SWIM_VERTICAL;
    } else if (medium->wind.y > 0 && !tick_is_original(tick)) {
        slowest = 0; /* Or a fall would soon outrun any updraught. */
    }
    player->rise = max_i32(player->rise - gravity, slowest);
}

static int32_t jump_speed(const Tick *tick)
{
    const bool sweet = tick->player->power == POWER_LOLLIPOP;
    if (tick->player->form == FORM_SKATEBOARD) {
        return body_jump_speed(tick->profile, sweet ? SKATEBOARD_LOLLIPOP_JUMP : SKATEBOARD_JUMP);
    }
    return sweet ? body_jump_speed(tick->profile, LOLLIPOP_JUMP) : tick->profile->jump;
}

static void jump(Tick *tick, const Medium *medium)
{
    Player *player = tick->player;
    const bool able = player->flattened == 0;
    const bool held = able && tick->input.buttons & BUTTON_JUMP;
    if (medium->floor == EFFECT_LAUNCH) {
        player->rise = held ? SPRING_SPEED_HELD : SPRING_SPEED;
        tick_emit(tick, EVENT_SPRING);
    } else if (medium->water && !is_at_water_surface(tick)) {
        if (able && tick->pressed & BUTTON_JUMP && !tick_is_original(tick)) {
            player->rise = SWIM_STROKE;
        }
    } else if ((held && (player->on_ground || (medium->water && player->rise <= SWIM_STROKE))) ||
               assist_starts_jump(tick)) {
        player->rise = jump_speed(tick);
        tick->jumped = true;
        tick_emit(tick, EVENT_JUMP);
    }
}

void walking_fall(Tick *tick, const Medium *medium)
{
    if (tick->profile->order == ORDER_FALL_THEN_WALK) {
        apply_gravity(tick, medium);
        jump(tick, medium);
    } else {
        jump(tick, medium);
        apply_gravity(tick, medium);
    }
    body_move_vertically(tick, medium->wind.y);
}

void walking_move(Tick *tick, const Medium *medium)
{
    if (tick->profile->order == ORDER_FALL_THEN_WALK) {
        walking_fall(tick, medium);
        walk(tick, medium);
    } else {
        walk(tick, medium);
        walking_fall(tick, medium);
    }
}
