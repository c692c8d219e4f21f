/* The search's choices: a direction and buttons, held for a few ticks. They use only the inputs
 * that a script can hold. */
#pragma once
#include "shared/sim/step.h"
#include "shared/solver/navigator/visited_states.h"

enum { MAX_MOVES = 80 };

typedef struct Move {
    uint16_t heading; /* The way to go, as a yaw. */
    uint8_t walking;  /* Ticks to go that way before standing still. */
    uint8_t buttons;
    bool dash; /* Half sideways, which is faster. */
} Move;

/* Lists the moves worth trying, the likeliest first, and returns how many. */
uint32_t moves_list(const Stage *stage, Resolution resolution, const Player *player, Vec3 aim,
                    bool may_switch, Move moves[MAX_MOVES]);
/* The input for a move's tick, counting from 0. */
Input move_input(const Stage *stage, Move move, const Player *player, int32_t tick);
/* A cost on top of the time, for whatever makes a move look unlike play. */
int32_t move_style_cost(Move move, const Player *player);
