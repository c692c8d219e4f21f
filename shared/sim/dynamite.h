/* Taking, lighting and losing dynamite. Its object's slot is 0 at first, negative while someone
 * carries it, and then the clock at which it was lit. */
#pragma once
#include "shared/sim/tick_context.h"

void dynamite_take(Tick *tick, uint32_t object);
bool dynamite_can_light(const Tick *tick);
void dynamite_light(Tick *tick);
/* What the player carries, if anything, is at once back in its place. */
void dynamite_give_back(const World *world, Progress *progress, Player *player);
/* What a seat has lit becomes nobody's, so that it does not hurt the next to take the seat. */
void dynamite_disown(const Moment *now, Progress *progress, uint32_t seat);
