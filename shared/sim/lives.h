/* Appearing, dying and coming back. */
#pragma once
#include "shared/sim/tick_context.h"

/* `feet`, or a place near it where the body fits. A host may choose a larger body than the world
 * was built for, and a crate may have been pushed there. */
Vec3 lives_make_room(const Tick *tick, Vec3 feet);
/* Puts the player, at rest and with no power-up, at their checkpoint or else the spawn. */
void lives_place(Tick *tick);
void lives_lose_one(Tick *tick);
/* Begins a racer's run afresh, from tick 0. */
void lives_restart_run(Tick *tick);
/* One tick of being out of lives. */
void lives_wait_out(Tick *tick);
