/* Ranges of cells that grow to hold what is found. */
#pragma once
#include "shared/sim/units.h"

static inline CellRange range_including(CellRange range, Cell cell)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        range.first.at[axis] = min_i32(range.first.at[axis], cell.at[axis]);
        range.last.at[axis] = max_i32(range.last.at[axis], cell.at[axis]);
    }
    return range;
}

static inline CellRange range_widened(CellRange range, int32_t cells)
{
    const Cell margin = cell_of(cells, cells, cells);
    return (CellRange){ cell_sub(range.first, margin), cell_add(range.last, margin) };
}

static inline bool range_has_cell(CellRange range, Cell cell)
{
    return cell.x >= range.first.x && cell.x <= range.last.x && cell.y >= range.first.y &&
           cell.y <= range.last.y && cell.z >= range.first.z && cell.z <= range.last.z;
}
