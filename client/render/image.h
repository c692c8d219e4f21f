/* Pictures in memory, to and from PNG files. */
#pragma once
#include <stddef.h>

#include "client/render/colour.h"
#include "shared/base/error.h"

enum { MAX_IMAGE_SIDE = 4096 };

typedef struct Image {
    Colour *pixels; /* Owned. Row by row, from the top. */
    int32_t width;
    int32_t height;
} Image;

/* All transparent. */
Image image_create(int32_t width, int32_t height);
void image_free(Image *image);
/* Half as wide and high. It frees the original, which must be opaque. */
Image image_halved(Image *image);

bool image_load(Image *image, const char *path, Error *error);
bool image_save(const Image *image, const char *path, Error *error);

static inline Colour *image_at(const Image *image, int32_t x, int32_t y)
{
    return &image->pixels[(size_t)y * (size_t)image->width + (size_t)x];
}
