/* Coordinate frames. x points right, y up and z towards the viewer; angles are in degrees. */
#pragma once
#include "tools/art/maths.h"

typedef struct Affine {
    Vector x, y, z, origin;
} Affine;

Affine affine_identity(void);
Affine affine_inverse(Affine frame);

/* Each returns a child of `frame`, changed along the frame's own axes. */
Affine affine_move(Affine frame, double x, double y, double z);
Affine affine_scale(Affine frame, double x, double y, double z);
Affine affine_zoom(Affine frame, double factor);
Affine affine_pitch(Affine frame, double degrees); /* Tips the top towards +z. */
Affine affine_yaw(Affine frame, double degrees);   /* Turns +z towards +x. */
Affine affine_roll(Affine frame, double degrees);  /* Turns +x towards +y. */

static inline Vector affine_apply(const Affine *frame, Vector p)
{
    return vec_step(vec_step(vec_step(frame->origin, frame->x, p.x), frame->y, p.y), frame->z, p.z);
}
