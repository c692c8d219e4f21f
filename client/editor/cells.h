/* Arithmetic on boxes of cells. */
#pragma once
#include "shared/sim/units.h"

static inline CellRange cells_one(Cell cell)
{
    return (CellRange){ cell, cell };
}

/* From any two opposite corners. */
static inline CellRange cells_between(Cell a, Cell b)
{
    return (CellRange){ cell_of(min_i32(a.x, b.x), min_i32(a.y, b.y), min_i32(a.z, b.z)),
                        cell_of(max_i32(a.x, b.x), max_i32(a.y, b.y), max_i32(a.z, b.z)) };
}

static inline Cell cells_size(CellRange box)
{
    return cell_add(cell_sub(box.last, box.first), cell_of(1, 1, 1));
}

static inline CellRange cells_moved(CellRange box, Cell offset)
{
    return (CellRange){ cell_add(box.first, offset), cell_add(box.last, offset) };
}

/* The box's cell that is nearest to any other. */
static inline Cell cells_nearest(CellRange box, Cell cell)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        cell.at[axis] = clamp_i32(cell.at[axis], box.first.at[axis], box.last.at[axis]);
    }
    return cell;
}

static inline bool cells_hold(CellRange box, Cell cell)
{
    return cell_equal(cells_nearest(box, cell), cell);
}

static inline bool cells_contain(CellRange outer, CellRange inner)
{
    return cells_hold(outer, inner.first) && cells_hold(outer, inner.last);
}

static inline Cell cell_along(Cell cell, Way way, int32_t count)
{
    cell.at[way.axis] += way.side * count;
    return cell;
}

/* The least box that holds both. */
static inline CellRange cells_joined(CellRange a, CellRange b)
{
    return (CellRange){ cells_between(a.first, b.first).first, cells_between(a.last, b.last).last };
}

static inline CellRange cells_from(Cell first, Cell size)
{
    return (CellRange){ first, cell_sub(cell_add(first, size), cell_of(1, 1, 1)) };
}
