#include "shared/formats/foreign_context.h"

bool foreign_spend(Foreign *foreign, int64_t cells)
{
    foreign->cell_writes += cells;
    return foreign->cell_writes <= MAX_CELL_WRITES ||
           FAIL(foreign->error, "it writes more than the limit of %d cells", MAX_CELL_WRITES);
}

bool foreign_store(Foreign *foreign, Cell stored, BlockId id)
{
    Grid *grid = &foreign->world->grid;
    BlockId *cells = grid_open_chunk(grid, grid_chunk_index(grid, stored));
    if (!cells) {
        return FAIL(foreign->error, "its blocks take more than the limit of %d MiB", MAX_GRID_MIB);
    }
    cells[grid_index_in_chunk(stored)] = id;
    return true;
}
