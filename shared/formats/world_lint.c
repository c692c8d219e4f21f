#include "shared/formats/world_lint.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/object_lint.h"
#include "shared/sim/object_kinds.h"
#include "shared/sim/world_moment.h"

/* A switch and a saw reach each other equally far. */
static bool row_has(const World *world, Cell middle, BlockKind kind)
{
    for (int32_t x = middle.x - SWITCH_RANGE; x <= middle.x + SWITCH_RANGE; x++) {
        if (world_kind(world, world_block(world, cell_of(x, middle.y, middle.z))) == kind) {
            return true;
        }
    }
    return false;
}

static bool reaches_a_saw(const World *world, Cell cell)
{
    return row_has(world, cell, BLOCK_SAW);
}

static bool has_wind(const World *world, Cell cell)
{
    const Cell way = block_direction(world_block(world, cell));
    const BlockId ahead = world_block(world, cell_add(cell, way));
    return world_kind(world, ahead) == BLOCK_WIND && cell_equal(block_direction(ahead), way);
}

static bool has_partner(const World *world, Cell cell)
{
    const uint32_t index = mechanism_at(&world->mechanisms, cell);
    return world->mechanisms.items[index].partner != index;
}

static bool has_room_below(const World *world, Cell cell)
{
    const BlockId below = world_block(world, cell_sub(cell, cell_of(0, 1, 0)));
    return world_behaviour(world, below)->solidity != SOLID_ALWAYS;
}

/* A mechanism is sound if any of its cells has what it needs. */
typedef struct Need {
    BlockKind kind;
    bool (*is_met)(const World *world, Cell cell);
    const char *name, *fault;
} Need;

static const Need NEEDS[] = {
    { BLOCK_SWITCH, reaches_a_saw, "switch",
      "controlling nothing, with no saw in range along X at the same Y and Z" },
    { BLOCK_FAN, has_wind, "fan", "blowing nothing, with no wind of its direction in front" },
    { BLOCK_TELEPORTER, has_partner, "teleporter", "leading nowhere, with no other of its number" },
    { BLOCK_TELEPORTER, has_room_below, "teleporter", "with no room to stand under it" },
};

static void check_need(const World *world, const Need *need, Warnings *warnings)
{
    const Mechanisms *mechanisms = &world->mechanisms;
    bool *met = memory_new(mechanisms->count, sizeof *met);
    for (uint32_t i = 0; i < mechanisms->cell_count; i++) {
        const MechanismCell *part = &mechanisms->cells[i];
        met[part->mechanism] |= world_kind(world, world_block(world, part->cell)) != need->kind ||
                                need->is_met(world, part->cell);
    }
    Places tally = { 0 };
    for (uint32_t i = 0; i < mechanisms->count; i++) {
        places_add(&tally, mechanisms->items[i].middle, !met[i]);
    }
    warnings_places(warnings, need->name, tally, need->fault);
    free(met);
}

static void check_keys(const World *world, int32_t colour, Warnings *warnings)
{
    const ObjectKind key = (ObjectKind)(OBJECT_KEY_RED + colour);
    const BlockId door = (BlockId)(ID_FIRST_KEY_DOOR + colour);
    Places keys = { 0 };
    Places doors = { 0 };
    for (uint32_t i = 0; i < world->object_count; i++) {
        places_add(&keys, cell_at(world->objects[i].route.from), world->objects[i].kind == key);
    }
    for (uint32_t i = 0; i < world->mechanisms.count; i++) {
        places_add(&doors, world->mechanisms.items[i].middle,
                   world->mechanisms.items[i].id == door);
    }
    if (doors.count == 0) {
        warnings_places(warnings, OBJECT_RULES[key].name, keys, "with no door of that colour");
    } else if (keys.count < doors.count) {
        warnings_places(warnings, block_name(door), doors,
                        keys.count == 0 ? "with no key of that colour"
                                        : "with fewer keys than that, and a key opens only one");
    }
}

/* A running saw needs no switch: it is a plain hazard. */
static bool is_stopped_saw(const World *world, BlockId id)
{
    return world_kind(world, id) == BLOCK_SAW && id != ID_SAW_RUNNING;
}

static bool is_too_dear(const World *world, BlockId id)
{
    return world_kind(world, id) == BLOCK_TREASURE_DOOR &&
           treasure_door_price(id) > world->treasure_count;
}

/* Of blocks with no memory, of which there may be millions: few of their rows have a switch. */
static void check_blocks(const World *world, Warnings *warnings)
{
    const Grid *grid = &world->grid;
    bool *switched = memory_new((size_t)grid->size.y * (size_t)grid->size.z, sizeof *switched);
    for (uint32_t i = 0; i < world->mechanisms.cell_count; i++) {
        const Cell cell = cell_sub(world->mechanisms.cells[i].cell, world->bounds.first);
        switched[cell.y * grid->size.z + cell.z] |=
            world_kind(world, grid_get(grid, cell)) == BLOCK_SWITCH;
    }
    Places saws = { 0 };
    Places doors = { 0 };
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        const Chunk *chunk = &grid->chunks[i];
        if (!chunk->cells && !is_stopped_saw(world, chunk->uniform) &&
            !is_too_dear(world, chunk->uniform)) {
            continue;
        }
        const CellRange range = grid_chunk_range(grid, i);
        FOR_EACH_CELL (stored, range) {
            const BlockId id = grid_get(grid, stored);
            const Cell cell = cell_add(stored, world->bounds.first);
            if (is_too_dear(world, id)) {
                places_add(&doors, cell, 1);
            } else if (is_stopped_saw(world, id)) {
                places_add(&saws, cell,
                           !switched[stored.y * grid->size.z + stored.z] ||
                               !row_has(world, cell, BLOCK_SWITCH));
            }
        }
    }
    warnings_places(warnings, "saw-stopped", saws,
                    "never to run, with no switch in range along X at the same Y and Z");
    warnings_places(warnings, "door-treasure", doors,
                    "asking for more treasures than the world has");
    free(switched);
}

void world_lint(const World *world, Warnings *warnings)
{
    for (size_t i = 0; i < COUNT_OF(NEEDS); i++) {
        check_need(world, &NEEDS[i], warnings);
    }
    for (int32_t colour = 0; colour < KEY_COLOURS; colour++) {
        check_keys(world, colour, warnings);
    }
    check_blocks(world, warnings);
    object_lint(world, warnings);
}
