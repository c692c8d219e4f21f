/* What objects do to a player who touches them, and the player to them. */
#pragma once
#include "shared/sim/tick_context.h"

/* Lets every object in contact with the body act, in the world's order, and then homing mines. */
void objects_touch(Tick *tick);
