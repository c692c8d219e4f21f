#include "shared/solver/navigator/moves.h"

#include <stdlib.h>

#include "shared/solver/common/jump_arc.h"
#include "shared/solver/common/steering.h"

enum { THROUGHOUT = UINT8_MAX };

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
    Input input = tick < move.walking ? steer_along(stage->world, player, move.heading, move.dash)
                                      : (Input){ 0 };
    input.buttons = move.buttons;
    if (tick == 0 && !player->on_ground) {
        input.buttons &= (uint8_t)~player->buttons; /* A stroke takes a fresh press. */
    }
    return input;
}

int32_t move_style_cost(Move move, const Player *player)
{
    enum { DASH = 16, JUMP = 4, ANGLE_PER_TICK = 10 * DEGREE };
    const int32_t turn = move.walking ? abs(angle_between(player->yaw, move.heading)) : 0;
    return (move.dash ? DASH : turn / ANGLE_PER_TICK) + (move.buttons ? JUMP : 0);
}
