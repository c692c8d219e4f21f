/* Turning, walking, jumping, swimming and falling. */
#pragma once
#include "shared/sim/tick.h"

/* The player's own move for this tick. */
void movement_run(Tick *tick);
/* Works out what, if anything, holds the body up where it is. */
void movement_find_support(Tick *tick);
/* Sets the action from the state that the tick has left. */
void movement_choose_action(Tick *tick);
