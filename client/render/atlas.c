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

/* From a sum whose weights come to 128. */
static uint8_t channel_of(int32_t sum)
{
    return (uint8_t)clamp_i32(sum / 128, 0, UINT8_MAX);
}

/* Doubles a line of pixels with a cubic filter. The strides are in pixels. */
static void double_line(Colour *to, size_t to_stride, const Colour *from, size_t from_stride,
                        int32_t count)
{
    for (int32_t i = 0; i < 2 * count; i++) {
        /* A new pixel is a quarter of the way from an old one to its neighbour. */
        static const int32_t WEIGHTS[] = { -16, 115, 35, -6 };
        const int32_t toward = i % 2 ? 1 : -1;
        int32_t r = 0, g = 0, b = 0, a = 0;
        for (int32_t tap = 0; tap < 4; tap++) {
            const int32_t index = clamp_i32(i / 2 + (tap - 1) * toward, 0, count - 1);
            const Colour pixel = from[(size_t)index * from_stride];
            r += WEIGHTS[tap] * pixel.r;
            g += WEIGHTS[tap] * pixel.g;
            b += WEIGHTS[tap] * pixel.b;
            a += WEIGHTS[tap] * pixel.a;
        }
        to[(size_t)i * to_stride] =
            (Colour){ channel_of(r), channel_of(g), channel_of(b), channel_of(a) };
    }
}

/* Cell by cell, so that none takes anything from its neighbours. */
static void paste_doubled(Image *atlas, int32_t left, const Sheet *sheet)
{
    const int32_t size = sheet->cell_size;
    Image tall = image_create(size, BLUPI_ZOOM * size);
    for (int32_t cell = 0; cell < sheet->cell_count; cell++) {
        for (int32_t x = 0; x < size; x++) {
            double_line(image_at(&tall, x, 0), (size_t)size, sheet_cell(sheet, cell) + x,
                        (size_t)sheet->image.width, size);
        }
        const int32_t x = left + cell % sheet->columns * tall.height;
        const int32_t top = cell / sheet->columns * tall.height;
        for (int32_t y = 0; y < tall.height; y++) {
            double_line(image_at(atlas, x, top + y), 1, image_at(&tall, 0, y), 1, size);
        }
    }
    image_free(&tall);
}

static void paint_disc(Image *atlas, int32_t left, Disc disc)
{
    const float middle = (DISC_CELL - 1) / 2.0F;
    const float blur = disc == DISC_SOFT ? DISC_SIZE / 4.0F : 1.5F;
    for (int32_t y = 0; y < DISC_CELL; y++) {
        for (int32_t x = 0; x < DISC_CELL; x++) {
            const float inset = DISC_SIZE / 2.0F - hypotf((float)x - middle, (float)y - middle);
            *image_at(atlas, left + x, (int32_t)disc * DISC_CELL + y) =
                colour_faded(WHITE, glm_smoothstep(0, blur, inset));
        }
    }
}

Image atlas_build(const Art *art)
{
    Image atlas = image_create(discs_left(art) + DISC_CELL, atlas_height(art));
    const Image *objects = &art->object_sheet.image;
    for (int32_t y = 0; y < objects->height; y++) {
        memcpy(image_at(&atlas, 0, y), image_at(objects, 0, y),
               (size_t)objects->width * sizeof(Colour));
    }
    paste_doubled(&atlas, objects->width, &art->blupi_sheet);
    paint_disc(&atlas, discs_left(art), DISC_SHARP);
    paint_disc(&atlas, discs_left(art), DISC_SOFT);
    return atlas;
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

Patch atlas_disc(const Art *art, Disc disc)
{
    return square_patch(art, discs_left(art) + DISC_MARGIN, (int32_t)disc * DISC_CELL + DISC_MARGIN,
                        DISC_SIZE);
}
