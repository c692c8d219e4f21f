/* One cell while it is drawn, at several samples to the pixel. */
#pragma once
#include <stddef.h>

#include "tools/art/colour.h"

enum {
    CANVAS_SAMPLES = 3, /* Along each side of a pixel. */
    CANVAS_MAX_SIDE = 96,
    CANVAS_MAX_SPAN = CANVAS_MAX_SIDE * CANVAS_SAMPLES,
    PIXEL_BYTES = 4,
};

typedef struct ArtCanvas {
    int side; /* In pixels. */
    Rgba samples[CANVAS_MAX_SPAN][CANVAS_MAX_SPAN];
} ArtCanvas;

/* The middle of a row or column of samples, in pixels. */
static inline double canvas_position(int sample)
{
    return (sample + 0.5) / CANVAS_SAMPLES;
}

/* Lights the top and left edges and shades the other two, so that neighbouring blocks differ. */
void canvas_bevel(ArtCanvas *canvas, double strength);
/* Writes RGBA bytes with straight alpha, rows `stride` bytes apart. */
void canvas_resolve(const ArtCanvas *canvas, uint8_t *pixels, size_t stride);
