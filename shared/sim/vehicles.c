#include "shared/sim/vehicles.h"

#include "shared/sim/body_motion.h"
#include "shared/sim/powers.h"
#include "shared/sim/surroundings.h"

enum { ROTOR_CLEARANCE = LENGTH(11) };

bool vehicle_can_board(const Tick *tick, Form form)
{
    Vec3 feet;
    return player_form(tick->player) == FORM_FOOT && !centre_is_in_water(tick) &&
           (tick->player->on_ground || FORMS[form].mounting == 0) &&
           body_find_room(tick, form, &feet);
}

void vehicle_board(Tick *tick, Form form)
{
    Player *player = tick->player;
    body_change_form(tick, form);
    player->rise = FORMS[form].flies ? 0 : player->rise;
    player->busy = FORMS[form].mounting;
    if (player->power == POWER_POTION) {
        powers_end(player);
    }
    body_find_support(tick);
    tick_emit(tick, EVENT_BOARD);
}

bool vehicle_can_leave(const Tick *tick)
{
    const Player *player = tick->player;
    /* The walker is narrower, and must not be left in the air or inside an invisible wall. */
    const Box walker = body_box(profile_body(tick->profile), player->position);
    Vec3 feet;
    return player->on_ground && box_sweep(&tick->now, walker, AXIS_Y, -1) == 0 &&
           (!FORMS[player->form].flies || body_is_on_firm_ground(tick)) &&
           body_find_room(tick, FORM_FOOT, &feet);
}

void vehicle_leave(Tick *tick)
{
    Player *player = tick->player;
    player->parked = (Parked){ player->form, player->position, player->yaw };
    player->busy = FORMS[player->form].mounting;
    player->spared = true;
    body_change_form(tick, FORM_FOOT);
    tick_emit(tick, EVENT_LEAVE);
}

/* The level's own top edge is harmless. */
static bool rotor_strikes(const Tick *tick)
{
    const Box body = tick_body(tick);
    const Cell above = cell_at(
        vec3_add(tick->player->position, vec3_of(0, tick->body.height + ROTOR_CLEARANCE, 0)));
    return box_sweep(&tick->now, body, AXIS_Y, ROTOR_CLEARANCE) < ROTOR_CLEARANCE &&
           world_block(tick->now.world, above) != ID_BOUNDARY;
}

void vehicle_check_wreck(Tick *tick)
{
    const bool battered = effect_underfoot(tick) == EFFECT_LAUNCH ||
                          (tick->player->form == FORM_HELICOPTER && rotor_strikes(tick));
    if ((centre_is_in_water(tick) || (battered && tick->player->shield == 0)) &&
        body_change_form(tick, FORM_FOOT)) {
        body_find_support(tick);
        medium_sense(tick);
        tick_emit(tick, EVENT_WRECK);
    }
}
