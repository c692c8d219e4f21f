/* What may be within reach of feet that are at a point. In most places nothing is, and one look
 * here saves a tick its searches among the blocks and the objects.
 *
 * Space is cut into tiles a little over two blocks wide, each with a bit for each kind of thing.
 * The tiles repeat through a large world, so the map has one size and no edges. A bit that is set
 * promises nothing: only one that is clear does. */
#pragma once
#include "shared/sim/grid.h"
#include "shared/sim/object.h"

/* The bits below these are 1 << Reach, for the blocks that act from there. */
typedef enum {
    NEAR_GATE = 1 << REACH_COUNT,
    NEAR_PLATE = NEAR_GATE << 1,
    NEAR_DECK = NEAR_GATE << 2,
    NEAR_TOUCHABLE = NEAR_GATE << 3, /* An object that keeps to its route, and is not a deck. */
} NearbyBit;

enum { NEARBY_TILE_BITS = 14, NEARBY_TILES_ACROSS = 64, NEARBY_TILES_UP = 16 };

typedef struct NearbyMap {
    uint16_t tiles[NEARBY_TILES_UP][NEARBY_TILES_ACROSS][NEARBY_TILES_ACROSS]; /* [y][z][x] */
} NearbyMap;

/* Goes through every block and object. `origin` is the grid's first cell, and `kinds` has the
 * BlockKind of each id. The caller frees the map. */
NearbyMap *nearby_survey(const Grid *grid, Cell origin, const uint8_t kinds[BLOCK_ID_COUNT],
                         const Object *objects, uint32_t object_count);

static inline uint32_t nearby_tile_at(int32_t coordinate)
{
    return (uint32_t)coordinate >> NEARBY_TILE_BITS;
}

/* For any body, or for a crate by the middle of its underside. With no map, anything may be near.
 */
static inline uint32_t nearby_at(const NearbyMap *map, Vec3 feet)
{
    if (!map) {
        return UINT32_MAX;
    }
    return map->tiles[nearby_tile_at(feet.y) % NEARBY_TILES_UP]
                     [nearby_tile_at(feet.z) % NEARBY_TILES_ACROSS]
                     [nearby_tile_at(feet.x) % NEARBY_TILES_ACROSS];
}
