/* What the pointer is on, and where a drag takes it. */
#pragma once
#include "client/editor/catalogue.h"
#include "client/render/view.h"
#include "shared/sim/world.h"

/* The way that the pointer looks. */
typedef struct Ray {
    vec3s from;
    vec3s way; /* Of length 1. */
} Ray;

/* Which blocks stop a ray. */
typedef enum { STOP_AT_ANY, STOP_AT_SOLID, STOP_AT_SOLID_OR_WATER } RayStop;

/* Where the pointer lands when there is no block under it. */
typedef struct WorkingPlane {
    int32_t level; /* The Y of the cells on the working plane. */
    bool raised;   /* The plane also hides the blocks beyond it. */
    int32_t depth; /* Side-on: layers behind the players' own. */
} WorkingPlane;

typedef struct Aim {
    bool found;
    bool on_block; /* Or else on the working plane, or side-on in the air. */
    Cell block;    /* The one that is hit. With none, the same as `vacant`. */
    Cell vacant;   /* Where something new would go: next to that, or side-on in its place. */
    Way face;
    vec3s point;
    float distance; /* Blocks. */
} Aim;

static inline bool aim_is_from_above(const Aim *aim)
{
    return aim->face.axis == AXIS_Y && aim->face.side > 0;
}

/* An object, a sign or a gate by its place in the world's list, which holds until the next edit. */
typedef struct Target {
    PartKind kind; /* PART_BLOCK for none. */
    uint32_t index;
} Target;

/* Beyond the world's bounds, it is what is drawn there: a solid underside, or air. */
BlockId aim_block_in(const World *world, Cell cell);
Aim aim_at_blocks(const World *world, Ray ray, WorkingPlane plane, RayStop stop);
/* What is in front of, or is, the block that was hit. An object counts both where it is at `clock`
 * and where its route begins. */
Target aim_at_things(const World *world, Ray ray, const Aim *blocks, int32_t clock);

/* Where a ray meets the plane through `point` across an axis. False if that is out of sight. */
bool aim_on_plane(Ray ray, Axis axis, vec3s point, vec3s *met);
bool aim_touches_handle(Ray ray, vec3s handle);
/* How many blocks along an axis from `point` a move of the pointer comes to. */
int32_t aim_along_axis(const View *view, vec3s point, Axis axis, vec2s pixels);
