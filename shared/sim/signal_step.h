/* The part of a tick in which plates send their signals, and gates and lifts answer. It comes after
 * everyone has moved, so all players meet the same gates and lifts on a tick. */
#pragma once
#include "shared/sim/team.h"

void signals_step(const Team *team);
