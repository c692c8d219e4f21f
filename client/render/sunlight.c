#include "client/render/sunlight.h"

#include <stdlib.h>

#include "client/render/coordinates.h"
#include "shared/base/memory.h"

enum { SLANT = 3 }; /* Cells that a ray falls for each that it goes along X and along Z. */

/* The height on the ray through a cell in storage coordinates, or NULL if that misses the world. */
static int16_t *ray_through(const Sunlight *sunlight, Cell stored)
{
    const int32_t x = stored.x + stored.y / SLANT;
    const int32_t z = stored.z + stored.y / SLANT;
    const bool inside = x >= 0 && z >= 0 && x < sunlight->width && z < sunlight->depth;
    return inside ? &sunlight->heights[z * sunlight->width + x] : NULL;
}

void sunlight_init(Sunlight *sunlight, const World *world, const Art *art)
{
    const Grid *grid = &world->grid;
    *sunlight = (Sunlight){
        .origin = world->bounds.first,
        .width = grid->size.x + grid->size.y / SLANT,
        .depth = grid->size.z + grid->size.y / SLANT,
    };
    if (world->view == VIEW_SIDE) {
        return; /* A cross-section is lit from the front. */
    }
    sunlight->heights =
        memory_new((size_t)sunlight->width * (size_t)sunlight->depth, sizeof(int16_t));
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        if (!grid->chunks[i].cells &&
            art_shape(art, world, grid->chunks[i].uniform) != SHAPE_CUBE) {
            continue;
        }
        const CellRange range = grid_chunk_range(grid, i);
        FOR_EACH_CELL (cell, range) {
            int16_t *height = ray_through(sunlight, cell);
            if (height && art_shape(art, world, grid_get(grid, cell)) == SHAPE_CUBE) {
                *height = (int16_t)max_i32(*height, cell.y);
            }
        }
    }
}

void sunlight_free(Sunlight *sunlight)
{
    free(sunlight->heights);
    *sunlight = (Sunlight){ 0 };
}

bool sunlight_reaches(const Sunlight *sunlight, Cell cell)
{
    const Cell stored = cell_sub(cell, sunlight->origin);
    const int16_t *height = sunlight->heights ? ray_through(sunlight, stored) : NULL;
    return !height || stored.y >= *height;
}

Cell sunlight_along(Cell stored, int32_t height)
{
    const int32_t shift = stored.y / SLANT - height / SLANT;
    return cell_of(stored.x + shift, height, stored.z + shift);
}

static bool casts_shadow(const World *world, const Art *art, Cell stored)
{
    return stored.x < world->grid.size.x && stored.z < world->grid.size.z &&
           art_shape(art, world, grid_get(&world->grid, stored)) == SHAPE_CUBE;
}

SunSpan sunlight_follow(Sunlight *sunlight, const World *world, const Art *art, Cell stored)
{
    int16_t *height = sunlight->heights ? ray_through(sunlight, stored) : NULL;
    if (!height || stored.y < *height) {
        return (SunSpan){ 0 };
    }
    const int32_t before = *height;
    if (casts_shadow(world, art, stored)) {
        *height = (int16_t)stored.y;
    }
    while (stored.y == before && *height > 0 &&
           !casts_shadow(world, art, sunlight_along(stored, *height))) {
        --*height;
    }
    return (SunSpan){ min_i32(before, *height), max_i32(before, *height) };
}

Colour sunlight_colour(Sky sky)
{
    const Colour glow = colour_mix(colour_of(sky.zenith), colour_of(sky.horizon), 0.6F);
    const float brightness =
        (0.3F * (float)glow.r + 0.5F * (float)glow.g + 0.2F * (float)glow.b) / 255;
    const float night = glm_clamp_zo((0.75F - brightness) / 0.35F);
    /* The sky's hue at full strength, so that it tints without dimming. */
    const float gain = 255 / (float)max_i32(max_i32(glow.r, glow.g), max_i32(glow.b, 1));
    const Colour hue = { (uint8_t)(gain * (float)glow.r), (uint8_t)(gain * (float)glow.g),
                         (uint8_t)(gain * (float)glow.b), 255 };
    return colour_mix(colour_mix(WHITE, hue, 0.5F * sqrtf(night)), BLACK, 0.26F * night);
}
