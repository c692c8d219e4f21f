#include "tools/art/bleed.h"

#include <stdbool.h>
#include <string.h>

#include "tools/art/canvas.h"

enum { ALPHA = 3, OUTLINE_REACH = 2, MAX_PIXELS = CANVAS_MAX_SIDE * CANVAS_MAX_SIDE };

typedef struct BleedPixel {
    int x, y;
    const uint8_t *fill; /* The colour that it hands on outwards. */
} BleedPixel;

typedef struct Flood {
    uint8_t *pixels;
    size_t stride;
    int side;
    BleedPixel queue[MAX_PIXELS];
    size_t length;
    bool queued[CANVAS_MAX_SIDE][CANVAS_MAX_SIDE];
} Flood;

/* NULL outside the cell. */
static uint8_t *pixel_at(const Flood *flood, int x, int y)
{
    const bool inside = x >= 0 && y >= 0 && x < flood->side && y < flood->side;
    return inside ? flood->pixels + (size_t)y * flood->stride + (size_t)x * PIXEL_BYTES : NULL;
}

static int brightness(const uint8_t *pixel)
{
    return (pixel[0] + pixel[1] + pixel[2]) * pixel[ALPHA];
}

/* Looks past the outline, which would make a distant sprite dark if it were spread. */
static const uint8_t *brightest_near(const Flood *flood, int x, int y)
{
    const uint8_t *best = pixel_at(flood, x, y);
    for (int dy = -OUTLINE_REACH; dy <= OUTLINE_REACH; dy++) {
        for (int dx = -OUTLINE_REACH; dx <= OUTLINE_REACH; dx++) {
            const uint8_t *pixel = pixel_at(flood, x + dx, y + dy);
            best = pixel && brightness(pixel) > brightness(best) ? pixel : best;
        }
    }
    return best;
}

static void enqueue(Flood *flood, BleedPixel spot)
{
    flood->queued[spot.y][spot.x] = true;
    flood->queue[flood->length++] = spot;
}

static void spread(Flood *flood, BleedPixel from)
{
    /* The first ring repeats the edge itself, so that magnifying shows no pale halo. */
    const uint8_t *source = pixel_at(flood, from.x, from.y);
    const uint8_t *colour = source[ALPHA] > 0 ? source : from.fill;
    for (int i = 0; i < 9; i++) {
        const BleedPixel to = { from.x + i % 3 - 1, from.y + i / 3 - 1, from.fill };
        uint8_t *pixel = pixel_at(flood, to.x, to.y);
        if (pixel && !flood->queued[to.y][to.x]) {
            memcpy(pixel, colour, ALPHA);
            enqueue(flood, to);
        }
    }
}

void bleed_cell(uint8_t *pixels, size_t stride, int side)
{
    Flood flood = { .stride = stride, .side = side };
    flood.pixels = pixels;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            if (pixel_at(&flood, x, y)[ALPHA] > 0) {
                enqueue(&flood, (BleedPixel){ x, y, brightest_near(&flood, x, y) });
            }
        }
    }
    for (size_t i = 0; i < flood.length; i++) {
        spread(&flood, flood.queue[i]);
    }
}
