/* Makes a winning run shorter. Cutting a loop out of a script would put all that follows out of
 * step with the world, so this plays a new run along the old one's trail. */
#pragma once
#include "shared/formats/input_script.h"
#include "shared/sim/step.h"
#include "shared/solver/common/time_budget.h"

typedef struct Shortener Shortener;

/* It copies `script`, which finishes from that state without losing a life, and borrows the rest.
 */
Shortener *shortener_create(const Stage *stage, const Player *player, const Progress *progress,
                            const Script *script, TimeBudget *budget);
void shortener_destroy(Shortener *shortener); /* Accepts NULL. */
/* Returns whether there is more to do. The steps are bounded even if the budget is not. */
bool shortener_step(Shortener *shortener);
/* The shortest so far, which finishes as the first did. */
const Script *shortener_script(const Shortener *shortener);
