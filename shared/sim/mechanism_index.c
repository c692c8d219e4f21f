#include "shared/sim/mechanism_index.h"

#include <assert.h>
#include <stdlib.h>

#include "shared/base/memory.h"

#define UNGROUPED UINT32_MAX

static int compare_cells(const void *left, const void *right)
{
    const Cell a = ((const MechanismCell *)left)->cell;
    const Cell b = ((const MechanismCell *)right)->cell;
    if (a.y != b.y) {
        return a.y - b.y;
    }
    return a.z != b.z ? a.z - b.z : a.x - b.x;
}

static MechanismCell *find(const Mechanisms *mechanisms, Cell cell)
{
    const MechanismCell key = { .cell = cell };
    return bsearch(&key, mechanisms->cells, mechanisms->cell_count, sizeof key, compare_cells);
}

static void list_cells(Mechanisms *mechanisms, const Grid *grid, Cell origin,
                       const uint8_t *memories, const bool *marked)
{
    mechanisms->cells = memory_new(MAX_CHANGING_CELLS, sizeof *mechanisms->cells);
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        const Chunk *chunk = &grid->chunks[i];
        if ((marked && !marked[i]) || (!chunk->cells && memories[chunk->uniform] == MEMORY_NONE)) {
            continue;
        }
        const CellRange range = grid_chunk_range(grid, i);
        FOR_EACH_CELL (cell, range) {
            if (memories[grid_get(grid, cell)] != MEMORY_NONE) {
                assert(mechanisms->cell_count < MAX_CHANGING_CELLS);
                mechanisms->cells[mechanisms->cell_count++] =
                    (MechanismCell){ cell_add(cell, origin), UNGROUPED };
            }
        }
    }
    qsort(mechanisms->cells, mechanisms->cell_count, sizeof *mechanisms->cells, compare_cells);
}

/* Makes a mechanism of `seed` and of the cells like it that touch along the axes from `first_axis`
 * on. `members` is scratch space. */
static void flood(Mechanisms *mechanisms, const Grid *grid, Cell origin, MechanismCell *seed,
                  Axis first_axis, MechanismCell *members)
{
    const BlockId id = grid_get(grid, cell_sub(seed->cell, origin));
    uint32_t count = 0;
    seed->mechanism = mechanisms->count;
    members[count++] = *seed;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t side = 2 * first_axis; side < 2 * AXIS_COUNT; side++) {
            Cell cell = members[i].cell;
            cell.at[side / 2] += side % 2 ? 1 : -1;
            MechanismCell *other = find(mechanisms, cell);
            if (other && other->mechanism == UNGROUPED &&
                grid_get(grid, cell_sub(cell, origin)) == id) {
                other->mechanism = mechanisms->count;
                members[count++] = *other;
            }
        }
    }
    qsort(members, count, sizeof *members, compare_cells);
    mechanisms->items[mechanisms->count++] =
        (Mechanism){ .id = id, .middle = members[count / 2].cell };
}

static void link_partners(Mechanisms *mechanisms)
{
    for (uint32_t i = 0; i < mechanisms->count; i++) {
        uint32_t next = i;
        do {
            next = (next + 1) % mechanisms->count;
        } while (mechanisms->items[next].id != mechanisms->items[i].id);
        mechanisms->items[i].partner = next;
    }
}

void mechanisms_init(Mechanisms *mechanisms, const Grid *grid, Cell origin,
                     const uint8_t memories[BLOCK_ID_COUNT], const bool *marked, bool side_on)
{
    *mechanisms = (Mechanisms){ 0 };
    list_cells(mechanisms, grid, origin, memories, marked);
    mechanisms->items = memory_new(mechanisms->cell_count, sizeof *mechanisms->items);
    MechanismCell *members = memory_new(mechanisms->cell_count, sizeof *members);
    for (uint32_t i = 0; i < mechanisms->cell_count; i++) {
        MechanismCell *seed = &mechanisms->cells[i];
        if (seed->mechanism == UNGROUPED) {
            const BlockId id = grid_get(grid, cell_sub(seed->cell, origin));
            const Axis alone = side_on ? AXIS_Z : AXIS_COUNT;
            const bool joins = memories[id] == MEMORY_GROUP;
            flood(mechanisms, grid, origin, seed, joins ? AXIS_X : alone, members);
        }
    }
    free(members);
    link_partners(mechanisms);
}

void mechanisms_free(Mechanisms *mechanisms)
{
    free(mechanisms->items);
    free(mechanisms->cells);
    *mechanisms = (Mechanisms){ 0 };
}

uint32_t mechanism_at(const Mechanisms *mechanisms, Cell cell)
{
    const MechanismCell *found = find(mechanisms, cell);
    assert(found);
    return found->mechanism;
}
