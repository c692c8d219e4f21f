/* The one step function. The server, the client's prediction and the tools all call it, and since
 * it is integer arithmetic with no other input, they agree to the bit. */
#pragma once
#include "shared/sim/events.h"
#include "shared/sim/input.h"
#include "shared/sim/player.h"
#include "shared/sim/progress.h"
#include "shared/sim/world_step.h"

/* A new player at the spawn or the team's checkpoint as of `clock`, to wait `hold` ticks. */
Player player_start(const Stage *stage, const Progress *progress, int32_t clock, int32_t hold);

/* A tick in co-op is player_move for each player in seat order, and then world_step. */
Events player_move(const Stage *stage, Progress *progress, Player *player, Input input);

/* Both, for one player: a racer, or all that a client knows of its team. */
Events player_step(const Stage *stage, Progress *progress, Player *player, Input input);
