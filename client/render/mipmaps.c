#include "client/render/mipmaps.h"

static uint8_t mean_of(uint8_t a, uint8_t b, uint8_t c, uint8_t d)
{
    return (uint8_t)((a + b + c + d + 2) / 4);
}

static void halve_rows(Colour *restrict to, const Colour *upper, const Colour *lower, size_t count)
{
    for (size_t x = 0; x < count; x++) {
        const Colour *a = &upper[2 * x], *b = &lower[2 * x];
        to[x].r = mean_of(a[0].r, a[1].r, b[0].r, b[1].r);
        to[x].g = mean_of(a[0].g, a[1].g, b[0].g, b[1].g);
        to[x].b = mean_of(a[0].b, a[1].b, b[0].b, b[1].b);
        to[x].a = mean_of(a[0].a, a[1].a, b[0].a, b[1].a);
    }
}

Mipmaps mipmaps_of(const Image *image, int32_t count)
{
    Mipmaps mipmaps = { { *image }, count };
    for (int32_t level = 1; level < count; level++) {
        const Image *whole = &mipmaps.levels[level - 1];
        const Image half = image_create(whole->width / 2, whole->height / 2);
        for (int32_t y = 0; y < half.height; y++) {
            halve_rows(image_at(&half, 0, y), image_at(whole, 0, 2 * y),
                       image_at(whole, 0, 2 * y + 1), (size_t)half.width);
        }
        mipmaps.levels[level] = half;
    }
    return mipmaps;
}

void mipmaps_free(Mipmaps *mipmaps)
{
    for (int32_t level = 1; level < mipmaps->count; level++) {
        image_free(&mipmaps->levels[level]);
    }
    *mipmaps = (Mipmaps){ 0 };
}
