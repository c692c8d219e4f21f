#include "shared/sim/hanging.h"

enum {
    HANDS = LENGTH(17),       /* Below the top of the body. */
    LOWEST_GRAB = LENGTH(30), /* These two are of the hands, above the floor of the bar's cell. */
    GRIP = LENGTH(47),
    CLEARANCE = LENGTH(7), /* Of the feet over the top of that cell, at the height of a jump. */
};

static Vec3 hands(const Tick *tick)
{
    return vec3_add(tick->player->position, vec3_of(0, tick->body.height - HANDS, 0));
}

static bool is_bar(const Tick *tick, Cell cell)
{
    return world_kind(tick->now.world, world_block(tick->now.world, cell)) == BLOCK_BAR;
}

/* How far the feet hang below the bar's cell. */
static int32_t dangle(const Tick *tick)
{
    return tick->body.height - HANDS - GRIP;
}

void hanging_grab(Tick *tick)
{
    Player *player = tick->player;
    const Vec3 point = hands(tick);
    const Cell cell = cell_at(point);
    const int32_t height = point.y - layer_start(AXIS_Y, cell.y);
    if (player_form(player) == FORM_FOOT && !player->on_ground && player->no_grip == 0 &&
        !(tick->input.buttons & BUTTON_DOWN) && height >= LOWEST_GRAB && is_bar(tick, cell) &&
        !cell_is_solid(&tick->now, cell_sub(cell, cell_of(0, 1, 0)))) {
        /* Beside a ledge or under a ceiling, the grip is where there is room. */
        if (tick_slide(tick, AXIS_Y, GRIP - height) || GRIP > height) {
            player->form = FORM_HANGING;
            player->rise = player->effort = tick->fall_speed = 0;
            tick_emit(tick, EVENT_GRAB);
        } else {
            player->position.y = point.y - tick->body.height + HANDS;
        }
    }
}

static void let_go(Tick *tick, int32_t no_grip)
{
    tick->player->form = FORM_FOOT;
    tick->player->effort = 0;
    tick->player->no_grip = no_grip;
}

void hanging_move(Tick *tick, const Medium *medium)
{
    Player *player = tick->player;
    const Vec3 goal = vec3_add(
        player->position, vec3_add(body_wish(tick, FORMS[FORM_HANGING].top_speed), medium->wind));
    bool stepped_off = false;
    for (Axis axis = AXIS_X; axis <= AXIS_Z && !stepped_off; axis += AXIS_Z - AXIS_X) {
        stepped_off =
            !tick_slide(tick, axis, goal.at[axis] - player->position.at[axis]) &&
            body_step_up(tick, axis, goal.at[axis] - player->position.at[axis], dangle(tick));
    }
    player->effort = tick->input.buttons & BUTTON_JUMP ? player->effort + 1 : 0;
    if (stepped_off || !is_bar(tick, cell_at(hands(tick)))) {
        let_go(tick, 0);
    } else if (tick->input.buttons & BUTTON_DOWN) {
        let_go(tick, NO_GRIP_TICKS);
    } else if (player->effort >= BAR_JUMP_TICKS) {
        let_go(tick, NO_GRIP_TICKS);
        /* Gravity comes before the first move, whatever the profile's order. */
        const int32_t first_tick =
            tick->profile->order == ORDER_FALL_THEN_WALK ? tick->profile->gravity : 0;
        player->rise =
            body_jump_speed(tick->profile, dangle(tick) + BLOCK + CLEARANCE) + first_tick;
        tick_emit(tick, EVENT_JUMP);
    }
}
