/* Makes a winning run shorter. Cutting a loop out of a script would put all that follows out of
 * step with the world, so this plays a new run along the old one's trail. */
#pragma once
#include "shared/formats/input_script.h"
#include "shared/sim/step.h"
#include "shared/solver/common/time_budget.h"

/* `script` finishes from that state without losing a life, and still does afterwards. The work is
 * bounded even if the budget is not. If that runs out, the script is the shortest so far. */
void shorten_script(const Stage *stage, const Player *player, const Progress *progress,
                    Script *script, TimeBudget *budget);
