/* Scalar and vector helpers, inline because the ray marcher spends its time in them. */
#pragma once
#include <math.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define TAU (2 * M_PI)

typedef struct Vec2 {
    double x, y;
} Vec2;

typedef struct Vec3 {
    double x, y, z;
} Vec3;

/* fmin and fmax are library calls, for the sake of NaNs that never occur here. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp01(double value)
{
    return lesser(greater(value, 0), 1);
}

static inline double lerp(double from, double to, double amount)
{
    return from + (to - from) * amount;
}

/* Eases from 0 at `from` to 1 at `to`; either may be the greater. */
static inline double ease(double from, double to, double value)
{
    const double t = clamp01((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

static inline double fraction(double value)
{
    return value - floor(value);
}

/* A sine whose period is 1. */
static inline double wave(double turns)
{
    return sin(turns * TAU);
}

static inline double norm(double x, double y)
{
    return sqrt(x * x + y * y);
}

static inline Vec3 vec_scale(Vec3 v, double factor)
{
    return (Vec3){ v.x * factor, v.y * factor, v.z * factor };
}

/* from + direction * amount */
static inline Vec3 vec_step(Vec3 from, Vec3 direction, double amount)
{
    return (Vec3){ from.x + direction.x * amount, from.y + direction.y * amount,
                   from.z + direction.z * amount };
}

static inline Vec3 vec_mix(Vec3 from, Vec3 to, double amount)
{
    return vec_step(from, vec_step(to, from, -1), amount);
}

static inline double vec_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double vec_length(Vec3 v)
{
    return sqrt(vec_dot(v, v));
}
