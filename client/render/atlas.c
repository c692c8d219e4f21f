#include "client/render/atlas.h"

#include <string.h>

enum { DISC_CELL = 64, DISC_MARGIN = 4, DISC_SIZE = DISC_CELL - 2 * DISC_MARGIN };

static int32_t discs_left(const Art *art)
{
    return art->object_sheet.image.width + art->blupi_sheet.image.width;
}

static int32_t atlas_height(const Art *art)
{
    const int32_t sheets = max_i32(art->object_sheet.image.height, art->blupi_sheet.image.height);
    return max_i32(sheets, DISC_COUNT * DISC_CELL);
}

static int32_t sheet_left(const Art *art, const Sheet *sheet)
{
    return sheet == &art->blupi_sheet ? art->object_sheet.image.width : 0;
}

static void paste(Image *atlas, const Art *art, const Sheet *sheet)
{
    for (int32_t y = 0; y < sheet->image.height; y++) {
        memcpy(image_at(atlas, sheet_left(art, sheet), y), image_at(&sheet->image, 0, y),
               (size_t)sheet->image.width * sizeof(Colour));
    }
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
    paste(&atlas, art, &art->object_sheet);
    paste(&atlas, art, &art->blupi_sheet);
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
    const int32_t size = sheet->cell_size;
    const int32_t x = sheet_left(art, sheet) + frame.cell % sheet->columns * size;
    const Patch patch = square_patch(art, x, frame.cell / sheet->columns * size, size);
    return frame.mirrored ? (Patch){ patch.right, patch.top, patch.left, patch.bottom } : patch;
}

Patch atlas_disc(const Art *art, Disc disc)
{
    return square_patch(art, discs_left(art) + DISC_MARGIN, (int32_t)disc * DISC_CELL + DISC_MARGIN,
                        DISC_SIZE);
}
