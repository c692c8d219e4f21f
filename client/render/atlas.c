#include "client/render/atlas.h"

#include <string.h>

enum { DISC_CELL = 64, DISC_MARGIN = 8, DISC_SIZE = DISC_CELL - 2 * DISC_MARGIN };

/* Blupi is shown much larger than his sheet has him. The card would enlarge him bilinearly, which
 * blurs, so the first doubling is done here with a sharper filter. */
enum { BLUPI_ZOOM = 2 };

static int32_t discs_left(const Art *art)
{
    return art->object_sheet.image.width + BLUPI_ZOOM * art->blupi_sheet.image.width;
}

static int32_t atlas_height(const Art *art)
{
    const int32_t sheets =
        max_i32(art->object_sheet.image.height, BLUPI_ZOOM * art->blupi_sheet.image.height);
    return max_i32(sheets, DISC_COUNT * DISC_CELL);
}

/* Each new pixel is a quarter of the way from an old one, in `own`, to its neighbour, in `next`.
 * This is a cubic filter, written in bytes and 16-bit sums so that the compiler vectorises it. */
static void blend_line(Colour *restrict to, const Colour *behind, const Colour *own,
                       const Colour *next, const Colour *beyond, int32_t count)
{
    enum { WHOLE = 128, BIAS = 44 }; /* The weights' sum, and what keeps a sum above zero. */
    const uint8_t *a = (const uint8_t *)behind, *b = (const uint8_t *)own;
    const uint8_t *c = (const uint8_t *)next, *d = (const uint8_t *)beyond;
    uint8_t *channels = (uint8_t *)to;
    for (size_t i = 0; i < (size_t)count * sizeof *to; i++) {
        const uint16_t sum =
            (uint16_t)(BIAS * WHOLE - 16 * a[i] + 115 * b[i] + 35 * c[i] - 6 * d[i]);
        const int16_t value = (int16_t)(sum / WHOLE - BIAS);
        channels[i] = (uint8_t)(value < 0 ? 0 : value > UINT8_MAX ? UINT8_MAX : value);
    }
}

static void widen_line(Colour *to, const Colour *from, int32_t count)
{
    Colour padded[MAX_CELL_SIZE + 4], lefts[MAX_CELL_SIZE], rights[MAX_CELL_SIZE];
    Colour *own = padded + 2;
    memcpy(own, from, (size_t)count * sizeof *from);
    own[-2] = own[-1] = from[0];
    own[count] = own[count + 1] = from[count - 1];
    blend_line(lefts, own + 1, own, own - 1, own - 2, count);
    blend_line(rights, own - 1, own, own + 1, own + 2, count);
    for (int32_t i = 0; i < count; i++) {
        *to++ = lefts[i];
        *to++ = rights[i];
    }
}

static const Colour *nearest_row(const Image *image, int32_t y)
{
    return image_at(image, 0, clamp_i32(y, 0, image->height - 1));
}

/* A row of cells at a time, and no cell takes anything from its neighbours. */
static Image double_sheet(const Sheet *sheet)
{
    const Image *image = &sheet->image;
    const int32_t size = sheet->cell_size;
    const Image doubled = image_create(BLUPI_ZOOM * image->width, BLUPI_ZOOM * image->height);
    Image wide = image_create(doubled.width, size);
    for (int32_t top = 0; top < image->height; top += size) {
        for (int32_t y = 0; y < size; y++) {
            for (int32_t x = 0; x < image->width; x += size) {
                widen_line(image_at(&wide, BLUPI_ZOOM * x, y), image_at(image, x, top + y), size);
            }
        }
        for (int32_t y = 0; y < BLUPI_ZOOM * size; y++) {
            const int32_t own = y / BLUPI_ZOOM, toward = y % BLUPI_ZOOM ? 1 : -1;
            blend_line(image_at(&doubled, 0, BLUPI_ZOOM * top + y),
                       nearest_row(&wide, own - toward), nearest_row(&wide, own),
                       nearest_row(&wide, own + toward), nearest_row(&wide, own + 2 * toward),
                       wide.width);
        }
    }
    image_free(&wide);
    return doubled;
}

static void paint_disc(Image *discs, DiscEdge edge)
{
    const float middle = (DISC_CELL - 1) / 2.0F;
    const float blur = edge == DISC_SOFT ? DISC_SIZE / 4.0F : 1.5F;
    for (int32_t y = 0; y < DISC_CELL; y++) {
        for (int32_t x = 0; x < DISC_CELL; x++) {
            const float inset = DISC_SIZE / 2.0F - hypotf((float)x - middle, (float)y - middle);
            *image_at(discs, x, (int32_t)edge * DISC_CELL + y) =
                colour_faded(WHITE, glm_smoothstep(0, blur, inset));
        }
    }
}

Atlas atlas_build(const Art *art)
{
    const Image *objects = &art->object_sheet.image;
    const Image doubled = double_sheet(&art->blupi_sheet);
    Image discs = image_create(DISC_CELL, atlas_height(art));
    paint_disc(&discs, DISC_SHARP);
    paint_disc(&discs, DISC_SOFT);
    return (Atlas){
        .width = discs_left(art) + DISC_CELL,
        .height = atlas_height(art),
        .strips = {
            { 0, 0, mipmaps_of(objects, ATLAS_LEVELS) },
            { objects->width, 0, mipmaps_of(&doubled, 1) },
            { objects->width, 1, mipmaps_of(&art->blupi_sheet.image, ATLAS_LEVELS - 1) },
            { discs_left(art), 0, mipmaps_of(&discs, ATLAS_LEVELS) },
        },
        .doubled_blupi = doubled,
        .discs = discs,
    };
}

void atlas_free(Atlas *atlas)
{
    for (int32_t i = 0; i < ATLAS_STRIPS; i++) {
        mipmaps_free(&atlas->strips[i].mipmaps);
    }
    image_free(&atlas->doubled_blupi);
    image_free(&atlas->discs);
}

/* Stops half a pixel short, so that filtering takes nothing from the next cell. */
static Patch square_patch(const Art *art, int32_t x, int32_t y, int32_t size)
{
    const float width = (float)(discs_left(art) + DISC_CELL);
    const float height = (float)atlas_height(art);
    return (Patch){ ((float)x + 0.5F) / width, ((float)y + 0.5F) / height,
                    ((float)(x + size) - 0.5F) / width, ((float)(y + size) - 0.5F) / height };
}

Patch atlas_frame(const Art *art, const Sheet *sheet, Frame frame)
{
    const bool blupi = sheet == &art->blupi_sheet;
    const int32_t size = sheet->cell_size * (blupi ? BLUPI_ZOOM : 1);
    const int32_t x =
        (blupi ? art->object_sheet.image.width : 0) + frame.cell % sheet->columns * size;
    const Patch patch = square_patch(art, x, frame.cell / sheet->columns * size, size);
    return frame.mirrored ? (Patch){ patch.right, patch.top, patch.left, patch.bottom } : patch;
}

Patch atlas_disc(const Art *art, DiscEdge edge)
{
    return square_patch(art, discs_left(art) + DISC_MARGIN, (int32_t)edge * DISC_CELL + DISC_MARGIN,
                        DISC_SIZE);
}
