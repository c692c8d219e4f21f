/* Tells crates that are there to be moved from those that are built into walls. */
#pragma once
#include "shared/sim/box.h"
#include "shared/sim/world_moment.h"

/* Whether blocks keep it, with its load, from going that way. */
bool crate_is_wedged(const Moment *now, const Mover *crate, Way way);
/* Whether any stands on a block and has a way to go. */
bool any_crate_is_loose(const Moment *now);
