/* The motion of the forms that have inertia: the vehicles, and the balloon. Their speed is kept
 * along the yaw and across it, so it turns with them and nothing skids. */
#pragma once
#include "shared/sim/body_motion.h"

void driving_move(Tick *tick, const Medium *medium);
