/* A small software renderer. With no perspective, each face of a block and each sprite is a
 * parallelogram on the canvas, and drawing from far to near takes the place of a depth buffer. */
#pragma once
#include "client/render/sheet.h"
#include "shared/sim/world.h"

/* In pixels, with Y down. */
typedef struct Pixel {
    float x, y;
} Pixel;

/* The camera sees the faces toward +X, +Y and -Z. */
typedef struct Rasteriser {
    Image canvas; /* Owned. Finer than the finished picture. */
    Pixel origin;
    Pixel axes[AXIS_COUNT]; /* Where a step of one block leads. */
    float block_size;
} Rasteriser;

typedef struct Texture {
    const Sheet *sheet; /* NULL for a plain colour. */
    int32_t cell;
    Colour tint;
} Texture;

/* The size of a picture, in pixels. */
typedef struct PictureFormat {
    int32_t longer_side; /* At most, unless it is square. */
    int32_t margin;
    bool square;
} PictureFormat;

/* Frames a range of cells, and paints the sky. */
Rasteriser rasteriser_create(const World *world, CellRange range, PictureFormat format);
/* Returns the picture, and frees the rasteriser. */
Image rasteriser_finish(Rasteriser *rasteriser);

/* Of a cube as large as a block. */
void rasteriser_draw_face(Rasteriser *rasteriser, Vec3 centre, Axis axis, Texture texture);
/* A square that faces the camera, `size` times as large as a block. */
void rasteriser_draw_sprite(Rasteriser *rasteriser, Vec3 centre, float size, Texture texture);
