/* From the simulation's integers to the floats of drawing, in which a length of 1 is a block.
 * cglm is built left-handed here, to match the simulation's axes. */
#pragma once
#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>

#include "shared/sim/units.h"

/* With sides along the axes. */
typedef struct Bounds {
    vec3s low, high;
} Bounds;

static inline vec2s xy(float x, float y)
{
    return (vec2s){ { x, y } };
}

static inline vec3s xyz(float x, float y, float z)
{
    return (vec3s){ { x, y, z } };
}

static inline vec3s moved(vec3s point, vec3s direction, float distance)
{
    return xyz(point.x + direction.x * distance, point.y + direction.y * distance,
               point.z + direction.z * distance);
}

static inline vec3s raised(vec3s point, float height)
{
    return xyz(point.x, point.y + height, point.z);
}

static inline float in_blocks(int32_t units)
{
    return (float)units / BLOCK;
}

static inline vec3s point_of(Vec3 units)
{
    return xyz(in_blocks(units.x), in_blocks(units.y), in_blocks(units.z));
}

static inline vec3s direction_of(Cell step)
{
    return xyz((float)step.x, (float)step.y, (float)step.z);
}

static inline vec3s middle_of(Cell cell)
{
    return raised(direction_of(cell), 0.5F);
}

static inline Cell cell_holding(vec3s point)
{
    return cell_of((int32_t)floorf(point.x + 0.5F), (int32_t)floorf(point.y),
                   (int32_t)floorf(point.z + 0.5F));
}

/* The same angle, from -180 to 180 degrees. */
static inline float signed_degrees(float degrees)
{
    return remainderf(degrees, 360);
}

/* The yaw that faces along a direction, in degrees. */
static inline float yaw_of(vec3s direction)
{
    return glm_deg(atan2f(direction.x, direction.z));
}

/* The share of the way to a goal to go in one frame. It comes to the same at any frame rate. */
static inline float easing(float rate, float elapsed)
{
    return 1 - expf(-rate * elapsed);
}

/* From -1 to 1. Time is a double so that motion stays smooth after days of running. */
static inline float wave(double seconds, double hertz)
{
    return (float)sin(2 * GLM_PI * seconds * hertz);
}
