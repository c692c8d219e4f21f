#include "client/render/sprite_hull.h"

#include "shared/sim/units.h"

enum { BLUR = 1 }; /* Filtering spreads a picture by this many pixels. */

/* Pixels from `first` up to `end`. */
typedef struct Stretch {
    int32_t first, end;
} Stretch;

typedef struct PixelBox {
    Stretch across, down;
} PixelBox;

static int32_t length_of(Stretch stretch)
{
    return max_i32(stretch.end - stretch.first, 0);
}

static Stretch shown_part(const Colour *row, int32_t size)
{
    Stretch part = { 0, size };
    while (part.first < size && row[part.first].a == 0) {
        part.first++;
    }
    while (part.end > part.first && row[part.end - 1].a == 0) {
        part.end--;
    }
    return part;
}

static Margins margins_round(PixelBox box, int32_t size)
{
    const float side = (float)size;
    return (Margins){ (float)box.across.first / side, (float)box.down.first / side,
                      (float)(size - box.across.end) / side, (float)(size - box.down.end) / side };
}

/* It always holds the cell's middle. */
static PixelBox box_round(const Stretch *shown, int32_t size)
{
    const Stretch middle = { size / 2, size - size / 2 };
    PixelBox box = { middle, middle };
    for (int32_t y = 0; y < size; y++) {
        if (length_of(shown[y]) > 0) {
            box.across.first = clamp_i32(shown[y].first - BLUR, 0, box.across.first);
            box.across.end = clamp_i32(shown[y].end + BLUR, box.across.end, size);
            box.down.first = clamp_i32(y - BLUR, 0, box.down.first);
            box.down.end = clamp_i32(y + 1 + BLUR, box.down.end, size);
        }
    }
    return box;
}

static float bevel_of(const Stretch *shown, PixelBox box, int32_t corner, int32_t size)
{
    /* Two must not overlap. */
    int32_t bevel = min_i32(length_of(box.across), length_of(box.down)) / 2;
    for (int32_t y = box.down.first; y < box.down.end; y++) {
        const int32_t across = corner == 1 || corner == 2 ? box.across.end - shown[y].end
                                                          : shown[y].first - box.across.first;
        const int32_t down = corner >= 2 ? y - box.down.first : box.down.end - 1 - y;
        if (length_of(shown[y]) > 0) {
            bevel = clamp_i32(across + down - 2 * BLUR, 0, bevel);
        }
    }
    return (float)bevel / (float)size;
}

SpriteHull sprite_hull_measure(const Image *image, int32_t left, int32_t top, int32_t size)
{
    Stretch shown[MAX_CELL_SIZE] = { 0 };
    for (int32_t y = 0; y < size; y++) {
        shown[y] = shown_part(image_at(image, left, top + y), size);
    }
    const PixelBox box = box_round(shown, size);
    SpriteHull hull = { .size = size, .margins = margins_round(box, size) };
    for (int32_t corner = 0; corner < 4; corner++) {
        hull.bevels[corner] = bevel_of(shown, box, corner, size);
    }
    return hull;
}
