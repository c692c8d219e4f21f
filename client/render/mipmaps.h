/* A picture and its halvings. The driver could make these, but a software one takes ten times as
 * long, and on the thread that the first frame waits for. */
#pragma once
#include "client/render/image.h"

enum { MAX_MIPMAPS = 10 };

/* All zero is none. */
typedef struct Mipmaps {
    Image levels[MAX_MIPMAPS]; /* The first is borrowed, and the rest are owned. */
    int32_t count;
} Mipmaps;

/* An odd last row or column is left out of the next level. */
Mipmaps mipmaps_of(const Image *image, int32_t count);
void mipmaps_free(Mipmaps *mipmaps);
