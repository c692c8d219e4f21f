#include "shared/sim/driving.h"

#include "shared/sim/lift_decks.h"
#include "shared/sim/trig.h"
#include "shared/sim/walking.h"

enum {
    HELICOPTER_CLIMB = SPEED(219),
    HELICOPTER_DESCENT = SPEED(250),
    HELICOPTER_SINK = SPEED(31),
    GENTLY = ACCELERATION(310),
    FIRMLY = ACCELERATION(625),
    FLIGHT_MARGIN = 8, /* Blocks beyond the world's top and open sides. */

    HOVER_RISE = SPEED(156),
    HOVER_FALL = SPEED(375),
    HOVER_REACH = LENGTH(131), /* So that it tops out at the original's 1.72. */

    JEEP_GRAVITY = ACCELERATION(3100),
    JEEP_FALL = SPEED(1560),
    JEEP_LIP = LENGTH(4), /* What it sinks by in crossing a gap of one block at speed. */
    JEEP_END = LENGTH(25),
    JEEP_TIPPING = SPEED(156),

    BALLOON_RISE = SPEED(94),
    BALLOON_RISE_HELD = SPEED(156),
    BALLOON_CHANGE = ACCELERATION(104),
};

static int32_t top_speed(const Tick *tick)
{
    const Form form = tick->player->form;
    return form_pace(tick->profile, form, FORMS[form].top_speed);
}

static int32_t accelerated(const Tick *tick, int32_t speed, int32_t stick)
{
    const Form form = tick->player->form;
    const int32_t wanted = top_speed(tick) * stick / INPUT_FULL;
    const bool gaining = wanted * speed >= 0 && abs(wanted) > abs(speed);
    const int32_t rate = gaining ? FORMS[form].speeding : FORMS[form].slowing;
    return approach_i32(speed, wanted, form_pace(tick->profile, form, rate));
}

/* A helicopter would otherwise fly on to where coordinates end. */
static int32_t within_airspace(const Tick *tick, Axis axis, int32_t distance)
{
    const int32_t edge = layer_start(axis, tick->now.world->bounds.last.at[axis] + FLIGHT_MARGIN);
    return min_i32(distance, max_i32(edge - tick->player->position.at[axis], 0));
}

/* Side-on, a slow jeep with one end over a drop rolls into it. */
static void tip(Tick *tick)
{
    Player *player = tick->player;
    if (tick->now.world->view != VIEW_SIDE || player->lift != 0 ||
        abs(player->speed) > JEEP_TIPPING) {
        return;
    }
    const Way ahead = way_facing(player->yaw);
    const bool front = box_end_is_held(&tick->now, tick_body(tick), ahead, JEEP_END);
    if (front != box_end_is_held(&tick->now, tick_body(tick), way_opposite(ahead), JEEP_END)) {
        player->speed = front ? -JEEP_TIPPING : JEEP_TIPPING;
    }
}

/* A wall caps the speed, the lower the more squarely it is met. Taking a share on each tick instead
 * would bring a vehicle that only grazes it to a halt. */
static void scrape(Tick *tick, Axis blocked)
{
    Player *player = tick->player;
    const int64_t head_on = blocked == AXIS_X ? trig_sin(player->yaw) : trig_cos(player->yaw);
    const int32_t top = top_speed(tick);
    const int32_t lost = divide_rounded(top * head_on * head_on, (int64_t)TRIG_ONE * TRIG_ONE);
    player->speed = clamp_i32(player->speed, lost - top, top - lost);
    player->slip = clamp_i32(player->slip, -lost, lost);
}

static void roll(Tick *tick, Vec3 wind)
{
    Player *player = tick->player;
    const bool steers = player->form != FORM_HOVERCRAFT || !player->on_ground;
    const bool strafes = steers && FORMS[player->form].airborne;
    player->speed = accelerated(tick, player->speed, steers ? tick->input.forward : 0);
    player->slip = accelerated(tick, player->slip, strafes ? tick->input.strafe : 0);
    if (player->form == FORM_JEEP) {
        tip(tick);
    }

    const Vec3 velocity = body_velocity(player->yaw, player->speed, player->slip, 1);
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis += AXIS_Z - AXIS_X) {
        const int32_t goal = player->position.at[axis] +
                             within_airspace(tick, axis, velocity.at[axis] + wind.at[axis]);
        if (!tick_slide(tick, axis, goal - player->position.at[axis]) &&
            !(player->form == FORM_JEEP &&
              body_step_up(tick, axis, goal - player->position.at[axis], JEEP_LIP))) {
            /* Unless it is only the wind that holds it against the wall. */
            if ((goal > player->position.at[axis]) == (velocity.at[axis] > 0)) {
                scrape(tick, axis);
            }
        }
    }
}

static bool has_ground_to_hover_on(const Tick *tick)
{
    return box_sweep(&tick->now, tick_body(tick), AXIS_Y, -HOVER_REACH) != -HOVER_REACH ||
           decks_below(tick, HOVER_REACH);
}

static int32_t next_rise(const Tick *tick)
{
    const int32_t rise = tick->player->rise;
    const bool up = tick->input.buttons & BUTTON_JUMP;
    const bool down = !up && tick->input.buttons & BUTTON_DOWN;
    switch (tick->player->form) {
    case FORM_HELICOPTER:
        return up || down ? approach_i32(rise, up ? HELICOPTER_CLIMB : -HELICOPTER_DESCENT, GENTLY)
                          : approach_i32(rise, -HELICOPTER_SINK, FIRMLY);
    case FORM_HOVERCRAFT:
        return up && has_ground_to_hover_on(tick)
                   ? approach_i32(rise, HOVER_RISE, FIRMLY)
                   : approach_i32(rise, -HOVER_FALL, down ? FIRMLY : GENTLY);
    case FORM_BALLOON:
        return approach_i32(rise, up ? BALLOON_RISE_HELD : BALLOON_RISE * !down, BALLOON_CHANGE);
    default:
        return max_i32(rise - JEEP_GRAVITY, -JEEP_FALL);
    }
}

void driving_move(Tick *tick, const Medium *medium)
{
    Player *player = tick->player;
    Medium felt = { .floor = medium->floor };
    felt.wind = FORMS[player->form].airborne ? medium->wind : felt.wind;
    roll(tick, felt.wind);
    if (player->form == FORM_SKATEBOARD) {
        walking_fall(tick, &felt);
    } else {
        player->rise = within_airspace(tick, AXIS_Y, next_rise(tick));
        body_move_vertically(tick, felt.wind.y);
    }
}
