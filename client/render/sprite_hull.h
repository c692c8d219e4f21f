/* The shape of a sprite's picture. A software renderer pays for every pixel of a quad, even a
 * transparent one. */
#pragma once
#include "client/render/image.h"

enum { MAX_CELL_SIZE = 512 };

/* The transparent strips round a cell's picture, as shares of its side. */
typedef struct Margins {
    float left, top, right, bottom;
} Margins;

/* In shares of the cell's side. */
typedef struct SpriteHull {
    int32_t size; /* That side, in pixels. */
    Margins margins;
    /* How far along its edges each corner of what those leave is transparent too. In a Quad's
     * order. */
    float bevels[4];
} SpriteHull;

/* Of the square of `size` pixels from `left` and `top`. It allows for filtering. */
SpriteHull sprite_hull_measure(const Image *image, int32_t left, int32_t top, int32_t size);

static inline Margins margins_mirrored(Margins margins)
{
    return (Margins){ margins.right, margins.top, margins.left, margins.bottom };
}
