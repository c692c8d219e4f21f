/* What the tools ask of ranges of cells, beyond what the grid and the renderer do. */
#pragma once
#include "client/render/cell_ranges.h"
#include "shared/sim/grid.h"

static inline CellRange range_of_cell(Cell cell)
{
    return (CellRange){ cell, cell };
}

static inline CellRange range_of_size(Cell first, Cell size)
{
    return (CellRange){ first, cell_sub(cell_add(first, size), cell_of(1, 1, 1)) };
}

static inline Cell range_size(CellRange range)
{
    return cell_add(cell_sub(range.last, range.first), cell_of(1, 1, 1));
}

/* The range's cell that is nearest to any other. */
static inline Cell range_nearest(CellRange range, Cell cell)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        cell.at[axis] = clamp_i32(cell.at[axis], range.first.at[axis], range.last.at[axis]);
    }
    return cell;
}

static inline bool range_contains(CellRange outer, CellRange inner)
{
    return range_has_cell(outer, inner.first) && range_has_cell(outer, inner.last);
}

static inline Cell cell_along(Cell cell, Way way, int32_t count)
{
    cell.at[way.axis] += way.side * count;
    return cell;
}
