/* What enemy tanks and helicopters fire. A gun is one place and direction in an enemy's loop, so
 * its shots are a function of the clock, and cost no bytes. */
#pragma once
#include "shared/sim/object.h"

enum { MAX_SHOOTERS = 256, GUNS_PER_SHOOTER = 4, SHOT_SPEED = SPEED(400) };

typedef struct Gun {
    Vec3 muzzle;
    Way way;
    int32_t flight; /* Ticks until a shot meets a wall. */
    int32_t period; /* Ticks between shots. */
    int32_t phase;  /* It fires when the clock is this, modulo the period. */
    uint32_t object;
    int32_t clear; /* Ticks for which a shot meets neither a wall nor a gate. */
} Gun;

/* Returns how many the object has. Their `flight` is left for whoever knows the blocks. */
uint32_t guns_of(const Object *object, uint32_t index, Gun guns[GUNS_PER_SHOOTER]);

/* The centre of a shot, `age` ticks after it was fired. */
static inline Vec3 shot_position(const Gun *gun, int32_t age)
{
    return vec3_along(gun->muzzle, gun->way, age * SHOT_SPEED);
}

/* The age at which a shot reaches the near face of a cell in its way. */
static inline int32_t shot_ticks_to(const Gun *gun, Cell cell)
{
    const Axis axis = gun->way.axis;
    const int32_t face = layer_start(axis, cell.at[axis] + (gun->way.side < 0));
    return gun->way.side * (face - gun->muzzle.at[axis]) / SHOT_SPEED;
}
