/* Hanging from bars. */
#pragma once
#include "shared/sim/body_motion.h"

/* After a move on foot: takes hold of a bar that is at hand. */
void hanging_grab(Tick *tick);
void hanging_move(Tick *tick, const Medium *medium);
