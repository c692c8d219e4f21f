/* The hole through which the camera sees its subject: a cone from the eye, which stops at the
 * subject and at the level of their feet, so that the floor and what lies ahead are left whole. */
#pragma once
#include "client/render/mesh.h"

/* Lengths are in blocks. All zero is none. */
typedef struct CutawayCone {
    vec3s eye, target; /* The ends of the cone's axis, */
    float eye_radius;  /* and its radius at each. */
    float target_radius;
    vec3s ahead;    /* Level, and of length 1. */
    float end;      /* How far along that, from the world's origin, the cut stops, */
    float overhang; /* or this much farther, */
    float roof;     /* above this height. */
    float floor;    /* Nothing below this height is cut. */
    float strength; /* From 0 to 1, for solid things. It is 0 while none is in the way. */
} CutawayCone;

static inline bool cutaway_cone_exists(const CutawayCone *cone)
{
    return cone->target_radius > 0;
}

/* How much is cut away at a point, at full strength: from 0 to 1, which is all of it.
 * cutaway.frag works out the same for each pixel. */
float cutaway_cone_cut(const CutawayCone *cone, vec3s point);
/* The least of that at a quad's corners, and so near enough anywhere on it. */
float cutaway_cone_least_cut(const CutawayCone *cone, const Quad *quad);
/* Whether anything within the bounds may be cut. */
bool cutaway_cone_touches(const CutawayCone *cone, Bounds bounds);
/* Holds all that is cut. */
Bounds cutaway_cone_bounds(const CutawayCone *cone);

/* The surfaces that bound it. A point is within if it is inside the first three, and either of
 * the others. */
typedef enum { BORDER_FLOOR, BORDER_OVERHANG, BORDER_SIDE, BORDER_END, BORDER_ROOF } CutawayBorder;

/* Blocks by which a point is inside one of them. Outside, it is negative. */
float cutaway_cone_inset(const CutawayCone *cone, CutawayBorder border, vec3s point);
