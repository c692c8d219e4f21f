/* The little of OpenGL that the game needs: a few programs, two textures, and buffers of quads. */
#pragma once
#include <gl_dialect.h>

#include "client/render/atlas.h"
#include "client/render/cutaway_cone.h"
#include "client/render/mesh.h"

/* Each is a fragment shader. Solid blocks have their own because `discard` is slow. */
typedef enum {
    PROGRAM_PLAIN,
    PROGRAM_SOLID,
    PROGRAM_CUTOUT,
    PROGRAM_SPRITE,
    PROGRAM_SHADOW,
    PROGRAM_PANEL,
    PROGRAM_CUTAWAY, /* For blocks of any kind that the cone cuts into. */
    PROGRAM_COUNT
} Program;

/* How quads meet what is already there. */
typedef enum {
    LAYER_OPAQUE,
    LAYER_EDGED,   /* Opaque, but for soft edges that are blended. */
    LAYER_SHEER,   /* Blended, and hiding nothing drawn later. */
    LAYER_BEHIND,  /* Opaque, and hiding nothing drawn later. */
    LAYER_OVERLAY, /* Blended over everything. */
    LAYER_COUNT,
} Layer;

/* What stays the same for many draws. */
typedef struct Lens {
    mat4s matrix;
    vec3s eye, right;
    Colour daylight; /* Multiplies all but the blocks that glow. */
    Colour fog;
    float fog_start, fog_end; /* Blocks from the eye. */
} Lens;

/* Quads on the graphics card. All zero is none. */
typedef struct QuadBuffer {
    GLuint array;
    GLuint vertices;
    uint32_t count;
} QuadBuffer;

typedef struct Gpu Gpu;

/* Needs a current context. Returns NULL if a shader is missing or wrong. */
Gpu *gpu_create(Error *error);
/* Once, before any drawing. Borrows the art, and copies its atlas. */
bool gpu_load_art(Gpu *gpu, const Art *art, const Atlas *atlas, Error *error);
void gpu_destroy(Gpu *gpu); /* Accepts NULL. */

/* Shows each block clip's frame for this step, from now on. */
void gpu_animate(Gpu *gpu, int64_t step);
void gpu_use(Gpu *gpu, Program program, Layer layer, const Lens *lens);
/* The same with PROGRAM_CUTAWAY. `strength` takes the place of the cone's own. */
void gpu_use_cutaway(Gpu *gpu, Layer layer, const Lens *lens, const CutawayCone *cone,
                     float strength);
/* The sprite program reads the atlas until it is told of another texture. 0 is the atlas again. */
void gpu_use_sprites(const Gpu *gpu, GLuint texture);
/* A new texture, left bound, that is filtered and does not repeat. */
GLuint gpu_new_texture(void);

/* Draws a mesh that is different in every frame. */
void gpu_draw(Gpu *gpu, const Mesh *mesh);

void quad_buffer_fill(QuadBuffer *buffer, const Mesh *mesh, GLenum usage);
void quad_buffer_draw(const QuadBuffer *buffer, Gpu *gpu);
void quad_buffer_draw_ranges(const QuadBuffer *buffer, Gpu *gpu, const QuadRange *ranges,
                             uint32_t count);
void quad_buffer_free(QuadBuffer *buffer);
