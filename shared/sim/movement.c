#include "shared/sim/movement.h"

#include "shared/sim/lift_decks.h"
#include "shared/sim/surroundings.h"
#include "shared/sim/trig.h"

enum {
    SPRING_SPEED = SPEED(750),
    SPRING_SPEED_HELD = SPEED(1425),
    SWIM_SIDEWAYS = SPEED(250),
    SWIM_VERTICAL = SPEED(156),
    SWIM_STROKE = SPEED(480),
    WATER_GRAVITY_PERCENT = 30,
};

/* What acts on the body where the move begins. */
typedef struct Medium {
    bool water;
    Vec3 wind;
    Effect floor;
} Medium;

static void turn(Tick *tick)
{
    Player *player = tick->player;
    Input *input = &tick->input;
    if (tick->now.world->view != VIEW_SIDE) {
        player->yaw = wrap_i32(player->yaw + input->turn, FULL_TURN);
        return;
    }
    /* Seen from the side, left and right face that way and walk. */
    if (input->turn != 0) {
        player->yaw = (input->turn > 0 ? 90 : 270) * DEGREE;
        input->forward = INPUT_FULL;
    }
    input->strafe = 0;
}

/* Not normalised: as in the game that this one follows, the diagonal is faster. */
static Vec3 walk_velocity(const Tick *tick, const Medium *medium)
{
    int64_t speed = tick->profile->walk;
    if (medium->water && speed > SWIM_SIDEWAYS) {
        speed = SWIM_SIDEWAYS;
    }
    if (tick->player->flattened > 0) {
        speed /= 2;
    }
    const int64_t sine = trig_sin(tick->player->yaw);
    const int64_t cosine = trig_cos(tick->player->yaw);
    const Input input = tick->input;
    const int64_t scale = (int64_t)TRIG_ONE * INPUT_FULL;
    return vec3_of(divide_rounded((sine * input.forward + cosine * input.strafe) * speed, scale), 0,
                   divide_rounded((cosine * input.forward - sine * input.strafe) * speed, scale));
}

/* Tries the rest of a blocked move from the top of the block in the way. */
static bool step_up(Tick *tick, Axis axis, int32_t distance)
{
    Player *player = tick->player;
    const Vec3 before = player->position;
    const int32_t climb = layer_start(AXIS_Y, layer_at(AXIS_Y, before.y) + 1) - before.y;
    if (climb <= tick->profile->step_up && tick_slide(tick, AXIS_Y, climb)) {
        tick_slide(tick, axis, distance);
        if (player->position.at[axis] != before.at[axis]) {
            return true;
        }
    }
    player->position = before;
    return false;
}

static void walk(Tick *tick, const Medium *medium)
{
    Player *player = tick->player;
    const Vec3 goal =
        vec3_add(player->position, vec3_add(walk_velocity(tick, medium), medium->wind));
    bool may_step = player->on_ground;
#pragma GCC unroll 2 /* With a constant axis, the box stays in registers. */
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis += AXIS_Z - AXIS_X) {
        if (!tick_slide(tick, axis, goal.at[axis] - player->position.at[axis]) && may_step) {
            /* One step a tick, or a corner would be climbed two blocks at once. */
            may_step = !step_up(tick, axis, goal.at[axis] - player->position.at[axis]);
        }
    }
}

static void apply_gravity(Tick *tick, const Medium *medium)
{
    Player *player = tick->player;
    int32_t gravity = tick->profile->gravity;
    int32_t slowest = -tick->profile->fastest_fall;
    if (medium->water) {
        gravity = gravity * WATER_GRAVITY_PERCENT / 100;
        const bool swimming_up = tick->input.buttons & BUTTON_JUMP && player->flattened == 0;
        slowest = swimming_up ? SWIM_VERTICAL : -SWIM_VERTICAL;
    } else if (medium->wind.y > 0) {
        slowest = 0; /* Or a fall would soon outrun any updraught. */
    }
    player->rise = max_i32(player->rise - gravity, slowest);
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
        if (able && tick->pressed & BUTTON_JUMP) {
            player->rise = SWIM_STROKE;
        }
    } else if (held && (player->on_ground || (medium->water && player->rise <= SWIM_STROKE))) {
        player->rise = tick->profile->jump;
        tick_emit(tick, EVENT_JUMP);
    }
}

static void move_vertically(Tick *tick, const Medium *medium)
{
    Player *player = tick->player;
    const int32_t from = player->position.y;
    const int32_t distance = player->rise + medium->wind.y;
    const bool blocked = !tick_slide(tick, AXIS_Y, distance);
    const bool caught = decks_catch(tick, from);
    /* Standing in a downdraught is not coming down on anything. */
    tick->fall_speed = player->position.y < from ? -distance : 0;
    if (blocked || caught) {
        player->rise = 0;
    }
}

void movement_find_support(Tick *tick)
{
    Player *player = tick->player;
    const bool rising = player->rise > 0;
    player->lift = rising ? 0 : decks_underfoot(tick);
    player->on_ground =
        player->lift != 0 || (!rising && box_sweep(&tick->now, tick_body(tick), AXIS_Y, -1) == 0);
    if (player->on_ground) {
        player->rise = 0;
    }
}

void movement_run(Tick *tick)
{
    const bool was_on_ground = tick->player->on_ground;
    medium_sense(tick);
    const Medium medium = { centre_is_in_water(tick), wind_offset(tick), effect_underfoot(tick) };
    turn(tick);
    if (tick->profile->order == ORDER_FALL_THEN_WALK) {
        apply_gravity(tick, &medium);
        jump(tick, &medium);
        move_vertically(tick, &medium);
        walk(tick, &medium);
    } else {
        walk(tick, &medium);
        jump(tick, &medium);
        apply_gravity(tick, &medium);
        move_vertically(tick, &medium);
    }
    movement_find_support(tick);
    if (tick->player->on_ground && !was_on_ground) {
        tick_emit(tick, EVENT_LAND);
    }
    medium_sense(tick);
    if (!medium.water && centre_is_in_water(tick)) {
        tick_emit(tick, EVENT_SPLASH);
    }
}

static Action current_action(const Tick *tick)
{
    if (centre_is_in_water(tick)) {
        return ACTION_SWIM;
    }
    if (!tick->player->on_ground) {
        return tick->player->rise > 0 ? ACTION_JUMP : ACTION_AIR;
    }
    if (tick->input.forward != 0 || tick->input.strafe != 0) {
        return ACTION_MARCH;
    }
    return tick->input.turn != 0 ? ACTION_TURN : ACTION_STOP;
}

void movement_choose_action(Tick *tick)
{
    Player *player = tick->player;
    const Action action = current_action(tick);
    player->action_ticks = action == player->action ? player->action_ticks + 1 : 0;
    player->action = action;
}
