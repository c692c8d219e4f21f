/* The player's own move, in whatever form. */
#pragma once
#include "shared/sim/tick_context.h"

void movement_run(Tick *tick);
/* Sets the action from the state that the tick has left. */
void movement_choose_action(Tick *tick);
