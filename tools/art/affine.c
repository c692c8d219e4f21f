#include "tools/art/affine.h"

static Vector cross(Vector a, Vector b)
{
    return (Vector){ a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x };
}

static void turn_towards(Vector *axis, Vector *next, double degrees)
{
    const double sine = wave(degrees / 360);
    const double cosine = wave(degrees / 360 + 0.25);
    const Vector turned = vec_step(vec_scale(*axis, cosine), *next, sine);
    *next = vec_step(vec_scale(*next, cosine), *axis, -sine);
    *axis = turned;
}

Affine affine_identity(void)
{
    return (Affine){ .x.x = 1, .y.y = 1, .z.z = 1 };
}

Affine affine_inverse(Affine frame)
{
    const Vector a = cross(frame.y, frame.z);
    const Vector b = cross(frame.z, frame.x);
    const Vector c = cross(frame.x, frame.y);
    const Affine adjugate = { .x = { a.x, b.x, c.x },
                              .y = { a.y, b.y, c.y },
                              .z = { a.z, b.z, c.z } };
    return affine_move(affine_zoom(adjugate, 1 / vec_dot(frame.x, a)), -frame.origin.x,
                       -frame.origin.y, -frame.origin.z);
}

Affine affine_move(Affine frame, double x, double y, double z)
{
    frame.origin = affine_apply(&frame, (Vector){ x, y, z });
    return frame;
}

Affine affine_scale(Affine frame, double x, double y, double z)
{
    return (Affine){ vec_scale(frame.x, x), vec_scale(frame.y, y), vec_scale(frame.z, z),
                     frame.origin };
}

Affine affine_zoom(Affine frame, double factor)
{
    return affine_scale(frame, factor, factor, factor);
}

Affine affine_pitch(Affine frame, double degrees)
{
    turn_towards(&frame.y, &frame.z, degrees);
    return frame;
}

Affine affine_yaw(Affine frame, double degrees)
{
    turn_towards(&frame.z, &frame.x, degrees);
    return frame;
}

Affine affine_roll(Affine frame, double degrees)
{
    turn_towards(&frame.x, &frame.y, degrees);
    return frame;
}
