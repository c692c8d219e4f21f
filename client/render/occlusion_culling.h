/* Finds the quads that would change no pixel, because they are off the screen or behind opaque
 * ones. They are most of a scene, and a software renderer pays for them too. Needs no OpenGL. */
#pragma once
#include "client/render/mesh.h"
#include "client/render/view.h"

typedef struct Occlusion Occlusion;

/* Where a quad's corners are, without its paint. */
typedef struct Corners {
    float x[4], y[4], z[4], aside[4];
} Corners;

typedef enum {
    QUAD_OPAQUE, /* It hides what is behind it. */
    QUAD_SHEER,  /* It hides nothing. */
    QUAD_SKY,    /* It is behind everything, wherever its corners are. */
} QuadOpacity;

Occlusion *occlusion_create(void);
void occlusion_destroy(Occlusion *occlusion); /* Accepts NULL. */

/* Starts a frame, with nothing hidden. Quads may then come in any order, but only the earlier hide
 * the later. */
void occlusion_begin(Occlusion *occlusion, const View *view);
Corners corners_of(const Quad *quad);
/* Whether the quad may show. One that does must be drawn, if it is opaque. */
bool occlusion_admits(Occlusion *occlusion, const Corners *corners, QuadOpacity opacity);
/* Leaves only the quads that may show, in their order. */
void occlusion_sift(Occlusion *occlusion, Mesh *mesh, QuadOpacity opacity);
