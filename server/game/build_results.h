/* Acts on what the draft's worker has done, in order, and answers whoever asked. */
#pragma once
#include "server/game/build_room.h"

/* Never waits. */
void build_results_take(BuildRoom *room);
/* The same for one request, which stays the caller's. */
void build_results_settle(BuildRoom *room, DraftRequest *request);
