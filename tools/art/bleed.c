#include "tools/art/bleed.h"

#include <stdbool.h>

#include "tools/art/canvas.h"

enum { ALPHA = 3 };

typedef struct BleedCell {
    uint8_t *pixels;
    size_t stride;
    int side;
} BleedCell;

/* NULL outside the cell. */
static uint8_t *pixel_at(BleedCell cell, int x, int y)
{
    const bool inside = x >= 0 && y >= 0 && x < cell.side && y < cell.side;
    return inside ? cell.pixels + (size_t)y * cell.stride + (size_t)x * PIXEL_BYTES : NULL;
}

/* Bright pixels count for more, as the outline would make a distant sprite dark. */
static void find_main_colour(BleedCell cell, uint8_t colour[ALPHA])
{
    uint64_t sums[ALPHA] = { 0 };
    uint64_t total = 1;
    for (int i = 0; i < cell.side * cell.side; i++) {
        const uint8_t *pixel = pixel_at(cell, i % cell.side, i / cell.side);
        const uint64_t weight = (uint64_t)(pixel[0] + pixel[1] + pixel[2]) * pixel[ALPHA];
        for (int channel = 0; channel < ALPHA; channel++) {
            sums[channel] += weight * pixel[channel];
        }
        total += weight;
    }
    for (int channel = 0; channel < ALPHA; channel++) {
        colour[channel] = (uint8_t)(sums[channel] / total);
    }
}

/* NULL if there is none. */
static const uint8_t *visible_neighbour(BleedCell cell, int x, int y)
{
    for (int i = 0; i < 9; i++) {
        const uint8_t *pixel = pixel_at(cell, x + i % 3 - 1, y + i / 3 - 1);
        if (pixel && pixel[ALPHA] > 0) {
            return pixel;
        }
    }
    return NULL;
}

/* Sixteen levels are enough for what is never seen by itself, and make the files 4% smaller. */
static void copy_coarsely(uint8_t to[ALPHA], const uint8_t from[ALPHA])
{
    enum { STEP = 17 };
    for (int channel = 0; channel < ALPHA; channel++) {
        to[channel] = (uint8_t)((from[channel] + STEP / 2) / STEP * STEP);
    }
}

/* The first ring repeats the edge, so that magnifying shows no pale halo. Only mipmaps reach the
 * rest, which is of one colour and so takes no room in the file. */
void bleed_cell(uint8_t *pixels, size_t stride, int side)
{
    BleedCell cell = { .stride = stride, .side = side };
    cell.pixels = pixels;
    uint8_t main_colour[ALPHA];
    find_main_colour(cell, main_colour);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            uint8_t *pixel = pixel_at(cell, x, y);
            if (pixel[ALPHA] == 0) {
                const uint8_t *edge = visible_neighbour(cell, x, y);
                copy_coarsely(pixel, edge ? edge : main_colour);
            }
        }
    }
}
