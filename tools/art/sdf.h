/* Signed distances to the primitive shapes. Lengths are in pixels of the finished cell. */
#pragma once
#include <stddef.h>

#include "tools/art/maths.h"

typedef enum {
    SHAPE_OVAL,  /* size: radii. taper narrows the top, as in an egg. */
    SHAPE_BOX,   /* size: half extents. */
    SHAPE_LIMB,  /* size: the far end. radius at the origin, tip at the far end. */
    SHAPE_DISC,  /* Faces z. radius; size.z: half thickness. */
    SHAPE_RING,  /* Faces z. radius, tip: the tube's radius; size.z: extra half depth. */
    SHAPE_PRISM, /* Faces z. corners times radius; size.z: half thickness. */
    SHAPE_SHARD, /* A six-sided crystal along y. radius; size.y: half length. */
} ShapeKind;

typedef struct SdfShape {
    ShapeKind kind;
    Vector size;
    double radius, tip, taper;
    double round; /* Radius of the edges of a box, disc or prism. */
    double gap;   /* Degrees left out of a ring on each side of its top. */
    const Vec2 *corners;
    size_t corner_count;
} SdfShape;

/* Negative inside. Close to the true distance near the surface, which is all that marching needs.
 */
double sdf_distance(const SdfShape *shape, Vector p);
/* Radius of a sphere about the origin that holds the shape. */
double sdf_reach(const SdfShape *shape);
