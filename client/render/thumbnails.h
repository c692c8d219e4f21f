/* Small pictures of blocks, objects and signs for a palette, made of the world's own art. Lengths
 * are in pixels, from the top left. */
#pragma once
#include "client/render/gpu.h"
#include "client/render/view.h"

/* All zero is none. */
typedef struct Thumbnails {
    Mesh blocks, sprites; /* Owned. */
} Thumbnails;

typedef struct ThumbnailPlace {
    vec2s middle;
    float size;
} ThumbnailPlace;

/* Any id, even one that is invisible. `rgb` is for an id from ID_FIRST_COLOUR on. */
void thumbnails_add_block(Thumbnails *thumbnails, const Art *art, BlockId id, uint32_t rgb,
                          ThumbnailPlace place);
void thumbnails_add_object(Thumbnails *thumbnails, const Art *art, ObjectKind kind,
                           ThumbnailPlace place);
void thumbnails_add_sign(Thumbnails *thumbnails, const Art *art, ThumbnailPlace place);
/* Blupi. */
void thumbnails_add_spawn(Thumbnails *thumbnails, const Art *art, ThumbnailPlace place);
/* Draws what was added over all that is on the screen, and forgets it. */
void thumbnails_flush(Thumbnails *thumbnails, Gpu *gpu, Extent extent);
void thumbnails_free(Thumbnails *thumbnails);
