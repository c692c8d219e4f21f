/* On foot: walking, jumping, swimming, falling, and gliding when flat. */
#pragma once
#include "shared/sim/body.h"

void walking_move(Tick *tick, const Medium *medium);
/* The part of that which is up and down, for a skateboard, which jumps and falls as a walker does.
 */
void walking_fall(Tick *tick, const Medium *medium);
