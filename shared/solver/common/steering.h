/* From a way to go to the keys that a script can hold. */
#pragma once
#include "shared/sim/input.h"
#include "shared/sim/player.h"
#include "shared/sim/world.h"

/* From -180 to 180 degrees. */
int32_t angle_between(int32_t from, int32_t to);
/* The yaw from the player to a point. Side-on, it is left or right. */
int32_t heading_to(const World *world, const Player *player, Vec3 aim);
/* One tick of going along a yaw. A dash is half sideways, which is faster. */
Input steer_along(const World *world, const Player *player, int32_t heading, bool dash);
