/* The part of a tick that moves what a team shares. */
#pragma once
#include "shared/sim/team.h"

/* A world with nothing to move is spared the step. */
static inline bool world_needs_step(const World *world)
{
    return world->movers.count > 0 || world->wiring.signal_count > 0;
}

/* Moves crates and homing mines, sets off dynamite, and works the wiring. A crate may move players
 * too. */
void world_step(const Team *team);
