/* Boxes of whole cells. A range is empty if its last corner is before its first on some axis. */
#pragma once
#include "shared/sim/units.h"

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

static inline bool range_is_empty(CellRange range)
{
    return range.last.x < range.first.x || range.last.y < range.first.y ||
           range.last.z < range.first.z;
}

static inline int64_t range_volume(CellRange range)
{
    const Cell size = range_size(range);
    return range_is_empty(range) ? 0 : (int64_t)size.x * size.y * size.z;
}

static inline bool range_equal(CellRange a, CellRange b)
{
    return cell_equal(a.first, b.first) && cell_equal(a.last, b.last);
}

static inline bool range_has_cell(CellRange range, Cell cell)
{
    return cell.x >= range.first.x && cell.x <= range.last.x && cell.y >= range.first.y &&
           cell.y <= range.last.y && cell.z >= range.first.z && cell.z <= range.last.z;
}

static inline bool range_contains(CellRange outer, CellRange inner)
{
    return range_has_cell(outer, inner.first) && range_has_cell(outer, inner.last);
}

/* The range's cell that is nearest to any other. */
static inline Cell range_nearest(CellRange range, Cell cell)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        cell.at[axis] = clamp_i32(cell.at[axis], range.first.at[axis], range.last.at[axis]);
    }
    return cell;
}

static inline CellRange range_moved(CellRange range, Cell by)
{
    return (CellRange){ cell_add(range.first, by), cell_add(range.last, by) };
}

static inline CellRange range_widened(CellRange range, int32_t cells)
{
    const Cell margin = cell_of(cells, cells, cells);
    return (CellRange){ cell_sub(range.first, margin), cell_add(range.last, margin) };
}

/* The least range that reaches the corners of both. */
static inline CellRange range_union(CellRange a, CellRange b)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        a.first.at[axis] = min_i32(a.first.at[axis], b.first.at[axis]);
        a.last.at[axis] = max_i32(a.last.at[axis], b.last.at[axis]);
    }
    return a;
}

static inline CellRange range_including(CellRange range, Cell cell)
{
    return range_union(range, range_of_cell(cell));
}

/* From any two opposite corners. */
static inline CellRange range_between(Cell a, Cell b)
{
    return range_including(range_of_cell(a), b);
}

static inline CellRange range_intersection(CellRange a, CellRange b)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        a.first.at[axis] = max_i32(a.first.at[axis], b.first.at[axis]);
        a.last.at[axis] = min_i32(a.last.at[axis], b.last.at[axis]);
    }
    return a;
}

static inline bool ranges_overlap(CellRange a, CellRange b)
{
    return !range_is_empty(range_intersection(a, b));
}
