#include "shared/sim/movement.h"

#include "shared/sim/crate_handling.h"
#include "shared/sim/driving.h"
#include "shared/sim/hanging.h"
#include "shared/sim/surroundings.h"
#include "shared/sim/vehicles.h"
#include "shared/sim/walking.h"

static void turn(Tick *tick)
{
    Player *player = tick->player;
    Input *input = &tick->input;
    if (tick->now.world->view != VIEW_SIDE) {
        player->yaw = wrap_i32(player->yaw + input->turn, FULL_TURN);
        return;
    }
    /* Seen from the side, left and right face that way and walk. A vehicle rolls on as it was. */
    if (input->turn != 0) {
        const int32_t yaw = (input->turn > 0 ? 90 : 270) * DEGREE;
        player->speed = yaw == player->yaw ? player->speed : -player->speed;
        player->yaw = yaw;
        input->forward = INPUT_FULL;
    }
    input->strafe = 0;
}

static void move_in_form(Tick *tick, const Medium *medium)
{
    switch (tick->player->form) {
    case FORM_FOOT:
        walking_move(tick, medium);
        break;
    case FORM_HANGING:
        hanging_move(tick, medium);
        break;
    default:
        driving_move(tick, medium);
        break;
    }
}

void movement_run(Tick *tick)
{
    Player *player = tick->player;
    const bool was_on_ground = player->on_ground;
    const bool crates = tick->now.world->movers.of[MOVER_CRATE].count > 0;
    medium_sense(tick);
    const Medium medium = { centre_is_in_water(tick), wind_offset(tick), effect_underfoot(tick) };
    if (crates) {
        crate_handling_pull(tick);
    }
    turn(tick);
    move_in_form(tick, &medium);
    body_find_support(tick);
    if (player->on_ground && !was_on_ground) {
        tick_emit(tick, EVENT_LAND);
    }
    if (crates) {
        crate_handling_push(tick);
    }
    if (tick_may_reach(tick, REACH_HANDS)) {
        hanging_grab(tick);
    }
    medium_sense(tick);
    if (!medium.water && centre_is_in_water(tick)) {
        tick_emit(tick, EVENT_SPLASH);
    }
    if (FORMS[player->form].vehicle) {
        vehicle_check_wreck(tick);
    }
}

static Action current_action(const Tick *tick)
{
    const Player *player = tick->player;
    const bool moving = tick->input.forward != 0 || tick->input.strafe != 0;
    if (player->busy > 0) {
        return ACTION_USE;
    }
    if (player->crate != 0) {
        return tick->pulling ? ACTION_PULL : ACTION_PUSH;
    }
    if (player->form == FORM_HANGING) {
        return moving ? ACTION_MARCH : ACTION_STOP;
    }
    if (centre_is_in_water(tick) && player->form == FORM_FOOT) {
        return ACTION_SWIM;
    }
    if (!player->on_ground) {
        return player->rise > 0 ? ACTION_JUMP : ACTION_AIR;
    }
    if (moving || player->speed != 0 || player->slip != 0) {
        return ACTION_MARCH;
    }
    if (tick_is_crouching(tick)) {
        return ACTION_CROUCH;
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
