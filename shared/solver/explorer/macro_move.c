#include "shared/solver/explorer/macro_move.h"

#include "shared/sim/body_motion.h"
#include "shared/solver/common/jump_arc.h"
#include "shared/solver/common/steering.h"

static Input steer_to_aim(const Stage *stage, Vec3 aim, const Player *player)
{
    const bool side_on = stage->world->view == VIEW_SIDE;
    const Vec3 feet = player->position;
    const int32_t gap = side_on ? abs(aim.x - feet.x) : level_distance(feet, aim);
    const int32_t slowing = form_pace(stage->profile, player->form, FORMS[player->form].slowing);
    const int32_t braking = slowing > 0 ? player->speed * player->speed / (2 * slowing) : 0;
    const int32_t heading = heading_to(stage->world, player, aim);
    const bool closing =
        (abs(angle_between(player->yaw, heading)) < FULL_TURN / 4) == (player->speed > 0);
    return gap <= stage->profile->walk + (closing ? braking : 0)
               ? (Input){ 0 }
               : steer_along(stage->world, player, heading, false);
}

/* It thinks again only now and then, which keeps a script short. */
static uint8_t fly_to_height(int32_t height, const Player *player, int32_t tick)
{
    enum { THINK_TICKS = 4, FORESIGHT_TICKS = 14 };
    if (tick % THINK_TICKS != 0) {
        return player->buttons;
    }
    const int32_t foresight = player->rise > 0 ? FORESIGHT_TICKS : 2 * FORESIGHT_TICKS;
    const int32_t above = player->position.y + player->rise * foresight - height;
    if (above < 0) {
        return BUTTON_JUMP;
    }
    return above > BLOCK / 4 ? BUTTON_DOWN : 0;
}

/* Out to the side of the crate, back past it, in behind it, and up to it. */
static Input line_up(const Stage *stage, const MacroMove *move, const Player *player)
{
    const Way way = way_facing(move->heading);
    const Axis across = way.axis == AXIS_X ? AXIS_Z : AXIS_X;
    const Vec3 offset = vec3_sub(player->position, move->aim);
    const int32_t touching = HALF_BLOCK + stage->profile->half_width;
    const int32_t clear = touching + 2 * stage->profile->walk;
    const int32_t aside = offset.at[across];
    Vec3 next = vec3_along(move->aim, way, -clear);
    if (way.side * offset.at[way.axis] > -touching) {
        next = abs(aside) < touching ? player->position : next;
        next.at[across] = move->aim.at[across] + (aside < 0 ? -clear : clear);
    } else if (abs(aside) < BLOCK / 4) {
        return steer_along(stage->world, player, move->heading, false);
    }
    return steer_along(stage->world, player, yaw_toward(player->position, next), false);
}

Input macro_input(const Stage *stage, const MacroMove *move, const Player *player, int32_t tick)
{
    Input input = { 0 };
    if (move->kind == MACRO_REACH) {
        input = steer_to_aim(stage, move->aim, player);
    } else if (move->kind == MACRO_LINE_UP) {
        input = line_up(stage, move, player);
    } else if (move->kind == MACRO_PULL) {
        input.forward = -INPUT_FULL;
    } else if (move->kind != MACRO_STAY) {
        input = steer_along(stage->world, player, move->heading, false);
    }
    const bool flown = move->kind == MACRO_REACH && player->form == FORM_HELICOPTER;
    input.buttons = flown ? fly_to_height(move->aim.y, player, tick) : move->buttons;
    return input;
}

static bool is_at_edge(const Stage *stage, const Progress *progress, const MacroMove *move,
                       const Player *player)
{
    const Moment now = moment_of(stage->world, progress, player->clock);
    const int32_t stride = max_i32(abs(player->speed), 3 * stage->profile->walk / 2);
    const Vec3 next = vec3_add(player->position, body_velocity(move->heading, stride, 0, 1));
    const Box body = body_box(stage_body(stage, player_form(player)), next);
    return player->lift == 0 && box_sweep(&now, body, AXIS_Y, -1) != 0;
}

bool macro_is_over(const Stage *stage, const Progress *progress, const MacroMove *move,
                   const Player *player, Events events)
{
    static const Events INTERRUPTIONS = EVENT_BIT(EVENT_LAND) | EVENT_BIT(EVENT_STOMP) |
                                        EVENT_BIT(EVENT_GRAB) | EVENT_BIT(EVENT_TELEPORT) |
                                        EVENT_BIT(EVENT_STING) | EVENT_BIT(EVENT_POP) |
                                        EVENT_BIT(EVENT_BOARD) | EVENT_BIT(EVENT_WRECK);
    return events & INTERRUPTIONS ||
           (move->kind == MACRO_LINE_UP && player->crate != 0 && player->yaw == move->heading) ||
           (move->kind == MACRO_EDGE && is_at_edge(stage, progress, move, player));
}
