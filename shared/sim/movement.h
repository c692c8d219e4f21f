/* The player's own move, in whatever form. */
#pragma once
#include "shared/sim/tick.h"

void movement_run(Tick *tick);
/* Sets the action from the state that the tick has left. */
void movement_choose_action(Tick *tick);
