/* Rough geometry of walking and of flying through empty air, for estimates only.
 * `rise` is as in Player: the upward speed before the next tick's gravity. */
#pragma once
#include "shared/sim/movement_profile.h"

enum { OUT_OF_REACH = -1 };

int32_t length_of(int32_t a, int32_t b);
int32_t distance_between(Vec3 a, Vec3 b);
/* Ignoring height. */
int32_t level_distance(Vec3 a, Vec3 b);
/* The same, less `slack` along each axis: the gap between two squares. */
int32_t level_gap(Vec3 a, Vec3 b, int32_t slack);
/* The yaw that faces from one point to another, in whole degrees. */
int32_t yaw_toward(Vec3 from, Vec3 to);

/* The greatest height that the feet will have from `ticks` on. */
int32_t arc_ceiling(const Profile *profile, int32_t rise, int32_t ticks);
/* The ticks until the feet come down through `height`, or OUT_OF_REACH. */
int32_t arc_ticks(const Profile *profile, int32_t rise, int32_t height);
/* The rise that gives the arc of a jump from the ground. */
int32_t standing_launch(const Profile *profile);
