#include "shared/solver/common/steering.h"

#include "shared/solver/common/jump_arc.h"

enum { EIGHTH_TURN = FULL_TURN / 8 };

int32_t angle_between(int32_t from, int32_t to)
{
    return wrap_i32(to - from + FULL_TURN / 2, FULL_TURN) - FULL_TURN / 2;
}

int32_t heading_to(const World *world, const Player *player, Vec3 aim)
{
    if (world->view == VIEW_SIDE) {
        return aim.x > player->position.x ? FULL_TURN / 4 : 3 * FULL_TURN / 4;
    }
    const int32_t heading = yaw_toward(player->position, aim);
    /* Near enough is steadier to watch. */
    return abs(angle_between(player->yaw, heading)) <= KEY_TURN ? player->yaw : heading;
}

Input steer_along(const World *world, const Player *player, int32_t heading, bool dash)
{
    /* The keys for each eighth of a turn to the right of straight ahead. */
    static const struct {
        int8_t forward, strafe;
    } KEYS[] = { { 1, 0 },  { 1, 1 },   { 0, 1 },  { -1, 1 },
                 { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };
    const int32_t right = player->inverted ? -1 : 1;
    if (world->view == VIEW_SIDE) {
        return (Input){ .turn =
                            (int16_t)(right * (heading < FULL_TURN / 2 ? KEY_TURN : -KEY_TURN)) };
    }
    int32_t turn = angle_between(player->yaw, heading);
    if (dash) {
        turn += turn > 0 ? -EIGHTH_TURN : EIGHTH_TURN;
    }
    turn = clamp_i32(turn, -MAX_TURN, MAX_TURN);
    /* Until the turn is done, strafing keeps the player going the right way. */
    const int32_t aside = heading - player->yaw - turn;
    const int32_t eighth = wrap_i32(aside + EIGHTH_TURN / 2, FULL_TURN) / EIGHTH_TURN;
    return (Input){ .forward = (int8_t)(KEYS[eighth].forward * INPUT_FULL),
                    .strafe = (int8_t)(right * KEYS[eighth].strafe * INPUT_FULL),
                    .turn = (int16_t)(right * turn) };
}
