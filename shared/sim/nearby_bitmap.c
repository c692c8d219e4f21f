#include "shared/sim/nearby_bitmap.h"

#include <assert.h>

#include "shared/base/memory.h"
#include "shared/sim/box.h"
#include "shared/sim/object_index.h"
#include "shared/sim/object_kinds.h"

enum {
    WIDEST_REACH = HALF_BLOCK,    /* From the feet to a block that acts on them: a crate's side. */
    HIGHEST_REACH = 2 * BLOCK,    /* The same, upward: REACH_OVERHEAD. */
    TALL_BODY_SLACK = LENGTH(10), /* The tallest body's top is a little past OBJECT_REACH. */
    STRIP_CELLS = 4,              /* Marked as one, to bound the work in a world full of hazards. */
};

static_assert(NEAR_TOUCHABLE <= UINT16_MAX, "a tile has room for every bit");

/* How many tiles hold the coordinates from one to another, with none counted twice. */
static uint32_t tiles_between(int32_t from, int32_t to, uint32_t period)
{
    const uint32_t start = nearby_tile_at(from) << NEARBY_TILE_BITS;
    const uint32_t count = (((uint32_t)to - start) >> NEARBY_TILE_BITS) + 1;
    return count < period ? count : period;
}

/* For feet anywhere in the box, or on a face of it. */
static void mark(NearbyMap *map, Box feet, uint32_t bits)
{
    const uint32_t high = tiles_between(feet.min.y, feet.max.y, NEARBY_TILES_UP);
    const uint32_t deep = tiles_between(feet.min.z, feet.max.z, NEARBY_TILES_ACROSS);
    const uint32_t wide = tiles_between(feet.min.x, feet.max.x, NEARBY_TILES_ACROSS);
    for (uint32_t y = 0; y < high; y++) {
        for (uint32_t z = 0; z < deep; z++) {
            uint16_t *row = map->tiles[(nearby_tile_at(feet.min.y) + y) % NEARBY_TILES_UP]
                                      [(nearby_tile_at(feet.min.z) + z) % NEARBY_TILES_ACROSS];
            for (uint32_t x = 0; x < wide; x++) {
                row[(nearby_tile_at(feet.min.x) + x) % NEARBY_TILES_ACROSS] |= (uint16_t)bits;
            }
        }
    }
}

static inline void mark_cells(NearbyMap *map, CellRange cells, uint32_t bits)
{
    enum { ASIDE = HALF_BLOCK + WIDEST_REACH };
    if (bits != 0) {
        mark(map,
             (Box){ vec3_sub(cell_floor(cells.first), vec3_of(ASIDE, HIGHEST_REACH, ASIDE)),
                    vec3_add(cell_floor(cells.last), vec3_of(ASIDE, BLOCK, ASIDE)) },
             bits);
    }
}

static uint32_t block_bits(BlockKind kind)
{
    const Reach reach = BLOCK_BEHAVIOURS[kind].reach;
    return (reach == REACH_NONE ? 0 : 1U << reach) | (kind == BLOCK_GATE ? NEAR_GATE : 0);
}

static void survey_chunk(NearbyMap *map, const Chunk *chunk, CellRange stored, Cell origin,
                         const uint16_t bits_of_id[BLOCK_ID_COUNT])
{
    if (!chunk->cells) {
        mark_cells(map, range_moved(stored, origin), bits_of_id[chunk->uniform]);
        return;
    }
    FOR_EACH_CELL (cell, stored) {
        const Cell first = cell;
        const BlockId *ids = &chunk->cells[grid_index_in_chunk(first)];
        cell.x = min_i32(first.x + STRIP_CELLS - 1, stored.last.x); /* And on from there. */
        uint32_t bits = 0;
        for (int32_t i = 0; i <= cell.x - first.x; i++) {
            bits |= bits_of_id[ids[i]];
        }
        mark_cells(map, range_moved((CellRange){ first, cell }, origin), bits);
    }
}

static void survey_object(NearbyMap *map, const Object *object)
{
    const ObjectRule *rule = &OBJECT_RULES[object->kind];
    if (rule->mover == MOVER_NONE) {
        const uint32_t plate = object->kind == OBJECT_PLATE ? NEAR_PLATE : 0;
        mark(map, box_grown(object_surrounds(object), TALL_BODY_SLACK),
             rule->deck ? NEAR_DECK : NEAR_TOUCHABLE | plate);
    }
}

NearbyMap *nearby_survey(const Grid *grid, Cell origin, const uint8_t kinds[BLOCK_ID_COUNT],
                         const Object *objects, uint32_t object_count)
{
    NearbyMap *map = memory_new(1, sizeof *map);
    uint16_t bits_of_id[BLOCK_ID_COUNT];
    for (uint32_t id = 0; id < BLOCK_ID_COUNT; id++) {
        bits_of_id[id] = (uint16_t)block_bits((BlockKind)kinds[id]);
    }
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        survey_chunk(map, &grid->chunks[i], grid_chunk_range(grid, i), origin, bits_of_id);
    }
    for (uint32_t i = 0; i < object_count; i++) {
        survey_object(map, &objects[i]);
    }
    return map;
}
