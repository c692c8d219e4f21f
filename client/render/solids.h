/* Small shapes that are built anew in each frame: boxes at any angle, rods and rings. */
#pragma once
#include "client/render/draw_list.h"

/* Three edges, which are as X, Y and Z are to one another. */
typedef struct Solid {
    vec3s middle;
    vec3s right, up, forward;
} Solid;

/* Part of a flat ring, clockwise from `up`. */
typedef struct Arc {
    vec3s middle;
    vec3s right, up; /* One block long. */
    float radius, width;
    float share; /* Of the whole way round. */
} Arc;

static inline Solid solid_box(vec3s middle, vec3s size)
{
    return (Solid){ middle, xyz(size.x, 0, 0), xyz(0, size.y, 0), xyz(0, 0, size.z) };
}

/* Square in section. It reaches half its thickness past each end, so that rods make corners. */
Solid solid_rod(vec3s from, vec3s to, float thickness);
/* On level ground, or facing the camera in a side-on world, where the ground is only a line. */
Arc arc_about(const DrawList *list, vec3s floor, float radius, float width);

/* Adds the faces that look toward the eye, in sunlight. */
void solid_add(const DrawList *list, Mesh *mesh, Solid solid, Paint paint);
/* The same with no picture, for the sprites or the grilles, which stay bright at night. */
void solid_add_plain(const DrawList *list, Mesh *mesh, Solid solid, Colour colour);
void arc_add(DrawList *list, Arc arc, Colour colour);
/* A colour with no picture, for the meshes of sprites. */
Paint plain_paint(const Art *art, Colour colour);
