#include "shared/formats/vwr_legacy_saws.h"

#include "shared/base/memory.h"

enum { ID_METAL = 78 };

typedef struct Blades {
    uint32_t raised, covered;
} Blades;

static bool has_room_above(const World *world, Cell cell)
{
    const BlockKind kind = world_kind(world, world_block(world, cell_above(cell, 1)));
    return cell.y < world->bounds.last.y &&
           (kind == BLOCK_AIR || kind == BLOCK_PROP || kind == BLOCK_WATER);
}

static bool put(Foreign *foreign, Cell cell, BlockId id)
{
    return foreign_store(foreign, cell_sub(cell, foreign->world->bounds.first), id);
}

bool vwr_raise_switch(Foreign *foreign, Cell cell, VwrTally *tally)
{
    const World *world = foreign->world;
    const BlockId id = world_block(world, cell);
    if (world_kind(world, id) != BLOCK_SWITCH || world_block(world, cell_above(cell, 1)) == id) {
        return true;
    }
    if (!has_room_above(world, cell)) {
        tally->stuck_switches++;
        return true;
    }
    tally->raised_switches++;
    return put(foreign, cell_above(cell, 1), id);
}

/* The same as the floor beside it. */
static BlockId floor_for(const World *world, Cell saw)
{
    static const Cell STEPS[] = { { .x = -1 }, { .z = -1 }, { .x = 1 }, { .z = 1 } };
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        const BlockId id = world_block(world, cell_add(saw, STEPS[i]));
        if (world_kind(world, id) == BLOCK_SOLID) {
            return id;
        }
    }
    return ID_METAL;
}

static bool raise_saw(Foreign *foreign, Cell cell, Blades *blades)
{
    const BlockId saw = world_block(foreign->world, cell);
    const bool room = has_room_above(foreign->world, cell);
    blades->raised += room;
    blades->covered += !room;
    return (!room || put(foreign, cell_above(cell, 1), saw)) &&
           put(foreign, cell, floor_for(foreign->world, cell));
}

/* From the top down, so that nothing is met again after it has been raised. */
static bool raise_in(Foreign *foreign, CellRange range, Blades *blades, VwrTally *tally)
{
    for (int32_t y = range.last.y; y >= range.first.y; y--) {
        CellRange layer = range;
        layer.first.y = layer.last.y = y;
        FOR_EACH_CELL (stored, layer) {
            const World *world = foreign->world;
            const BlockKind kind = world_kind(world, grid_get(&world->grid, stored));
            const Cell cell = cell_add(stored, world->bounds.first);
            if ((kind == BLOCK_SAW && !raise_saw(foreign, cell, blades)) ||
                (kind == BLOCK_SWITCH && !vwr_raise_switch(foreign, cell, tally))) {
                return false;
            }
        }
    }
    return true;
}

bool vwr_raise_saws(Foreign *foreign, VwrTally *tally)
{
    const Grid *grid = &foreign->world->grid;
    Blades blades = { 0 };
    for (uint32_t i = grid->chunk_count; i-- > 0;) {
        if (grid->chunks[i].cells &&
            !raise_in(foreign, grid_chunk_range(grid, i), &blades, tally)) {
            return false;
        }
    }
    warnings_tally(foreign->warnings, "old-style saw", blades.raised,
                   "split into a floor and a blade above it");
    warnings_tally(foreign->warnings, "old-style saw", blades.covered,
                   "made plain floor, with no room for a blade");
    return true;
}
