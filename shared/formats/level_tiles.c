#include "shared/formats/level_tiles.h"

#include <stdlib.h>

#include "shared/base/memory.h"

/* Here a Cell's X is a column and its Y a row. */
static const Cell SIDES[] = { { .x = -1 }, { .x = 1 }, { .y = -1 }, { .y = 1 } };

typedef struct TileNote {
    uint16_t pile;    /* That the crate here belongs to, from 1. */
    uint16_t rim;     /* The latest pile that this open tile touches, even at a corner. */
    uint16_t reached; /* The latest pile whose rim was walked through here. */
} TileNote;

typedef struct Yard {
    Tiles *tiles;
    const World *world;
    TileNote notes[LEVEL_SIDE][LEVEL_SIDE];
    uint16_t pile;
    Cell crates[LEVEL_SIDE * LEVEL_SIDE]; /* Of that pile. */
    uint32_t crate_count;
    Cell queue[LEVEL_SIDE * LEVEL_SIDE];
} Yard;

void tiles_sink_lava(Tiles *tiles, const World *world)
{
    for (int32_t column = 0; column < LEVEL_SIDE; column++) {
        for (int32_t row = LEVEL_SIDE - 2; row >= 0; row--) {
            Tile *tile = &tiles->at[column][row];
            if (tile->id == ID_LAVA && world_kind(world, tile[1].id) == BLOCK_SOLID) {
                tile->id = ID_AIR;
                tile[1].id = ID_LAVA;
            }
        }
    }
}

/* NULL outside the level. */
static TileNote *note_at(Yard *yard, Cell cell)
{
    const bool inside = cell.x >= 0 && cell.x < LEVEL_SIDE && cell.y >= 0 && cell.y < LEVEL_SIDE;
    return inside ? &yard->notes[cell.x][cell.y] : NULL;
}

/* Crates that touch move as one in the original. */
static void gather_pile(Yard *yard, Cell seed)
{
    note_at(yard, seed)->pile = ++yard->pile;
    yard->crates[0] = seed;
    yard->crate_count = 1;
    for (uint32_t i = 0; i < yard->crate_count; i++) {
        for (size_t side = 0; side < COUNT_OF(SIDES); side++) {
            const Cell cell = cell_add(yard->crates[i], SIDES[side]);
            TileNote *note = note_at(yard, cell);
            if (note && note->pile == 0 && yard->tiles->at[cell.x][cell.y].crate) {
                note->pile = yard->pile;
                yard->crates[yard->crate_count++] = cell;
            }
        }
    }
}

static void mark_rim(Yard *yard)
{
    const CellRange around = { cell_of(-1, -1, 0), cell_of(1, 1, 0) };
    for (uint32_t i = 0; i < yard->crate_count; i++) {
        FOR_EACH_CELL (step, around) {
            const Cell cell = cell_add(yard->crates[i], step);
            TileNote *note = note_at(yard, cell);
            const Tile *tile = note ? &yard->tiles->at[cell.x][cell.y] : NULL;
            if (tile && !tile->crate &&
                world_behaviour(yard->world, tile->id)->solidity != SOLID_ALWAYS) {
                note->rim = yard->pile;
            }
        }
    }
}

/* Says whether the cell is on a part of the rim that has not been walked, and marks it walked. */
static bool enter_rim(Yard *yard, Cell cell)
{
    TileNote *note = note_at(yard, cell);
    const bool fresh = note && note->rim == yard->pile && note->reached != yard->pile;
    if (fresh) {
        note->reached = yard->pile;
    }
    return fresh;
}

static void walk_rim(Yard *yard, Cell start)
{
    yard->queue[0] = start;
    for (uint32_t i = 0, count = 1; i < count; i++) {
        for (size_t side = 0; side < COUNT_OF(SIDES); side++) {
            const Cell cell = cell_add(yard->queue[i], SIDES[side]);
            if (enter_rim(yard, cell)) {
                yard->queue[count++] = cell;
            }
        }
    }
}

/* A pile closes a passage if the open space that touches it is in several pieces. */
static bool closes_passage(Yard *yard)
{
    mark_rim(yard);
    uint32_t pieces = 0;
    for (uint32_t i = 0; i < yard->crate_count; i++) {
        for (size_t side = 0; side < COUNT_OF(SIDES); side++) {
            const Cell cell = cell_add(yard->crates[i], SIDES[side]);
            if (enter_rim(yard, cell)) {
                walk_rim(yard, cell);
                pieces++;
            }
        }
    }
    return pieces > 1;
}

uint32_t tiles_set_back_crates(Tiles *tiles, const World *world)
{
    Yard *yard = memory_new(1, sizeof *yard);
    yard->tiles = tiles;
    yard->world = world;
    uint32_t count = 0;
    const CellRange level = { cell_of(0, 0, 0), cell_of(LEVEL_SIDE - 1, LEVEL_SIDE - 1, 0) };
    FOR_EACH_CELL (cell, level) {
        if (!tiles->at[cell.x][cell.y].crate || note_at(yard, cell)->pile != 0) {
            continue;
        }
        gather_pile(yard, cell);
        const bool in_the_way = closes_passage(yard);
        for (uint32_t i = 0; in_the_way && i < yard->crate_count; i++, count++) {
            tiles->at[yard->crates[i].x][yard->crates[i].y].set_back = true;
        }
    }
    free(yard);
    return count;
}
