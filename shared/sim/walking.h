/* On foot: walking, jumping, swimming, falling, and gliding when flat. */
#pragma once
#include "shared/sim/body_motion.h"

void walking_move(Tick *tick, const Medium *medium);
/* Its vertical part, as a skateboard jumps and falls like a walker. */
void walking_fall(Tick *tick, const Medium *medium);
