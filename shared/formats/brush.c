#include "shared/formats/brush.h"

#include "shared/base/random.h"

enum { ONE = 1 << 14 };

/* Where a cell's centre is along the box, from -ONE to ONE. */
static int64_t across(const CellRange *box, Cell cell, Axis axis)
{
    const int32_t first = box->first.at[axis];
    const int32_t last = box->last.at[axis];
    return (int64_t)(2 * cell.at[axis] - first - last) * ONE / (last - first + 1);
}

static bool is_in_shape(const Brush *brush, Cell cell)
{
    const int64_t x = across(&brush->box, cell, AXIS_X);
    const int64_t y = across(&brush->box, cell, AXIS_Y);
    const int64_t z = across(&brush->box, cell, AXIS_Z);
    const int64_t layers = brush->box.last.y - brush->box.first.y + 1;
    int64_t radius = ONE;
    switch (brush->shape) {
    case BRUSH_BALL:
        return x * x + y * y + z * z <= radius * radius;
    case BRUSH_CONE:
        radius = radius * (brush->box.last.y - cell.y + 1) / layers;
        break;
    case BRUSH_ISLAND:
        radius = radius * (cell.y - brush->box.first.y + 1) / layers;
        break;
    case BRUSH_CYLINDER:
        break;
    default:
        return true;
    }
    return x * x + z * z <= radius * radius;
}

bool brush_covers(const Brush *brush, Cell cell)
{
    Random dice = { (uint64_t)(uint16_t)cell.x << 48 | (uint64_t)(uint16_t)cell.y << 32 |
                    (uint64_t)(uint16_t)cell.z << 16 | brush->block };
    return is_in_shape(brush, cell) && random_percent(&dice, brush->percent);
}

static bool is_picked(const World *world, const Brush *brush, Cell cell)
{
    const Cell below = cell_sub(cell, cell_of(0, 1, 0));
    return (brush->replacing == ANY_BLOCK || world_block(world, cell) == brush->replacing) &&
           (brush->on == ANY_BLOCK || world_block(world, below) == brush->on) &&
           brush_covers(brush, cell);
}

/* Along X, a run of cells at a time, as a fill costs much the same whatever its length. */
static bool paint_row(World *world, const Brush *brush, Cell cell, Error *error)
{
    for (; cell.x <= brush->box.last.x; cell.x++) {
        const Cell first = cell;
        while (cell.x <= brush->box.last.x && is_picked(world, brush, cell)) {
            cell.x++;
        }
        const CellRange run = { first, cell_sub(cell, cell_of(1, 0, 0)) };
        if (cell.x > first.x && !world_fill(world, run, brush->block, error)) {
            return false;
        }
    }
    return true;
}

bool brush_paint(World *world, const Brush *brush, Error *error)
{
    if (brush->shape == BRUSH_BOX && brush->replacing == ANY_BLOCK && brush->on == ANY_BLOCK &&
        brush->percent == 100) {
        return world_fill(world, brush->box, brush->block, error);
    }
    if (!world_check_range(world, brush->box, error)) {
        return false;
    }
    CellRange row_starts = brush->box;
    row_starts.last.x = row_starts.first.x;
    FOR_EACH_CELL (start, row_starts) {
        if (!paint_row(world, brush, start, error)) {
            return false;
        }
    }
    return true;
}
