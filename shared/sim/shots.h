/* The shots that are in the air on one tick. */
#pragma once
#include "shared/sim/tick_context.h"

/* Moves `age` on to that of the gun's next older shot: -1 comes before them all. False if there is
 * none. It is no part of a step, so the renderer may ask too. */
bool shots_next(const Moment *moment, const Gun *gun, int32_t *age);
/* A shot kills in any form, and passes through crates. */
void shots_meet_player(Tick *tick);
