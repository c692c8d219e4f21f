#include "client/render/sunlight.h"

#include <stdlib.h>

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
        if (!grid->chunks[i].cells && art->blocks[grid->chunks[i].uniform].shape != SHAPE_CUBE) {
            continue;
        }
        const CellRange range = grid_chunk_range(grid, i);
        FOR_EACH_CELL (cell, range) {
            int16_t *height = ray_through(sunlight, cell);
            if (height && art->blocks[grid_get(grid, cell)].shape == SHAPE_CUBE) {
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
