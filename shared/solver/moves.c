#include "shared/solver/moves.h"

#include <stdlib.h>

#include "shared/solver/jump_arc.h"

enum { EIGHTH_TURN = FULL_TURN / 8, THROUGHOUT = UINT8_MAX };

/* From -180 to 180 degrees. */
static int32_t angle_between(int32_t from, int32_t to)
{
    return wrap_i32(to - from + FULL_TURN / 2, FULL_TURN) - FULL_TURN / 2;
}

uint32_t moves_list(const Stage *stage, Resolution resolution, const Player *player, Vec3 aim,
                    bool may_switch, Move moves[MAX_MOVES])
{
    const bool side_on = stage->world->view == VIEW_SIDE;
    aim.z = side_on ? player->position.z : aim.z;
    const int32_t walk = stage->profile->walk;
    const int32_t to_go = (level_distance(player->position, aim) + walk / 2) / walk;
    int32_t heading = yaw_toward(player->position, aim);
    if (abs(angle_between(player->yaw, heading)) <= KEY_TURN && !side_on) {
        heading = player->yaw; /* Near enough, and steadier to watch. */
    }
    uint32_t count = 0;
    moves[count++] = (Move){ (uint16_t)heading, (uint8_t)min_i32(to_go, THROUGHOUT), 0, false };
    moves[count++] = (Move){ 0 };
    if (!side_on) {
        moves[count++] = (Move){ (uint16_t)heading, THROUGHOUT, 0, true };
    }
    const int32_t headings = side_on ? 2 : resolution.headings;
    for (int32_t i = 0; i < headings; i++) {
        const int32_t yaw = (FULL_TURN / 4 + i * FULL_TURN / headings) % FULL_TURN;
        moves[count++] = (Move){ (uint16_t)yaw, THROUGHOUT, 0, false };
    }
    if (player->on_ground || player->action == ACTION_SWIM) {
        for (uint32_t i = 0; i < count; i++) {
            moves[count + i] = moves[i];
            moves[count + i].buttons = BUTTON_JUMP;
        }
        count *= 2;
    }
    if (may_switch) {
        moves[count++] = (Move){ .buttons = BUTTON_ACTION };
    }
    return count;
}

Input move_input(const Stage *stage, Move move, const Player *player, int32_t tick)
{
    /* The keys for each eighth of a turn to the right of straight ahead. */
    static const struct {
        int8_t forward, strafe;
    } KEYS[] = { { 1, 0 },  { 1, 1 },   { 0, 1 },  { -1, 1 },
                 { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };
    Input input = { .buttons = move.buttons };
    if (tick == 0 && !player->on_ground) {
        input.buttons &= (uint8_t)~player->buttons; /* A stroke takes a fresh press. */
    }
    if (tick >= move.walking) {
        return input;
    }
    if (stage->world->view == VIEW_SIDE) {
        input.turn = move.heading < FULL_TURN / 2 ? KEY_TURN : -KEY_TURN;
        return input;
    }
    int32_t turn = angle_between(player->yaw, move.heading);
    if (move.dash) {
        turn += turn > 0 ? -EIGHTH_TURN : EIGHTH_TURN;
    }
    input.turn = (int16_t)clamp_i32(turn, -MAX_TURN, MAX_TURN);
    /* Until the turn is done, strafing keeps the player going the right way. */
    const int32_t aside = move.heading - player->yaw - input.turn;
    const int32_t eighth = wrap_i32(aside + EIGHTH_TURN / 2, FULL_TURN) / EIGHTH_TURN;
    input.forward = (int8_t)(KEYS[eighth].forward * INPUT_FULL);
    input.strafe = (int8_t)(KEYS[eighth].strafe * INPUT_FULL);
    return input;
}

int32_t move_style_cost(Move move, const Player *player)
{
    enum { DASH = 16, JUMP = 4, ANGLE_PER_TICK = 10 * DEGREE };
    const int32_t turn = move.walking ? abs(angle_between(player->yaw, move.heading)) : 0;
    return (move.dash ? DASH : turn / ANGLE_PER_TICK) + (move.buttons ? JUMP : 0);
}
