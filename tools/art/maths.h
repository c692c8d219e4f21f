/* Scalar and vector helpers, inline because the ray marcher spends its time in them. */
#pragma once
#include <math.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define TAU (2 * M_PI)

typedef struct Vec2 {
    double x, y;
} Vec2;

typedef struct Vector {
    double x, y, z;
} Vector;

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

static inline Vector vec_scale(Vector v, double factor)
{
    return (Vector){ v.x * factor, v.y * factor, v.z * factor };
}

/* from + direction * amount */
static inline Vector vec_step(Vector from, Vector direction, double amount)
{
    return (Vector){ from.x + direction.x * amount, from.y + direction.y * amount,
                     from.z + direction.z * amount };
}

static inline Vector vec_mix(Vector from, Vector to, double amount)
{
    return vec_step(from, vec_step(to, from, -1), amount);
}

static inline double vec_dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double vec_length(Vector v)
{
    return sqrt(vec_dot(v, v));
}
