#include "shared/formats/brush_shapes.h"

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
    if (brush->shape == BRUSH_BOX) {
        return true;
    }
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
    default:
        break;
    }
    return x * x + z * z <= radius * radius;
}

static bool is_in_share(const Brush *brush, Cell cell)
{
    Random dice = { (uint64_t)(uint16_t)cell.x << 48 | (uint64_t)(uint16_t)cell.y << 32 |
                    (uint64_t)(uint16_t)cell.z << 16 | brush->block };
    return brush->percent == 100 || random_percent(&dice, brush->percent);
}

bool brush_covers(const Brush *brush, Cell cell)
{
    return is_in_shape(brush, cell) && is_in_share(brush, cell);
}

static bool is_picked(const BrushTarget *surface, const Brush *brush, Cell cell)
{
    const Cell below = cell_sub(cell, cell_of(0, 1, 0));
    return (brush->replacing == ANY_BLOCK ||
            surface->block(surface->context, cell) == brush->replacing) &&
           (brush->on == ANY_BLOCK || surface->block(surface->context, below) == brush->on) &&
           is_in_share(brush, cell);
}

/* The cells at each end of a row that are outside the shape, which is convex and symmetrical. */
static int32_t row_margin(const Brush *brush, Cell start)
{
    int32_t least = 0;
    int32_t most = (brush->box.last.x - start.x) / 2 + 1;
    while (least < most) {
        const int32_t middle = (least + most) / 2;
        if (is_in_shape(brush, cell_add(start, cell_of(middle, 0, 0)))) {
            most = middle;
        } else {
            least = middle + 1;
        }
    }
    return least;
}

/* Along X, a run of cells at a time, as a fill costs much the same whatever its length. */
static bool paint_row(const BrushTarget *surface, const Brush *brush, Cell cell, Error *error)
{
    const int32_t margin = row_margin(brush, cell);
    const int32_t last = brush->box.last.x - margin;
    for (cell.x += margin; cell.x <= last; cell.x++) {
        const Cell first = cell;
        while (cell.x <= last && is_picked(surface, brush, cell)) {
            cell.x++;
        }
        const CellRange run = { first, cell_sub(cell, cell_of(1, 0, 0)) };
        if (cell.x > first.x && !surface->fill(surface->context, run, brush->block, error)) {
            return false;
        }
    }
    return true;
}

bool brush_is_plain(const Brush *brush)
{
    return brush->shape == BRUSH_BOX && brush->replacing == ANY_BLOCK && brush->on == ANY_BLOCK &&
           brush->percent == 100;
}

bool brush_paint_on(const BrushTarget *surface, const Brush *brush, Error *error)
{
    if (!bounds_check_range(surface->bounds, brush->box, error)) {
        return false;
    }
    if (brush_is_plain(brush)) {
        return surface->fill(surface->context, brush->box, brush->block, error);
    }
    CellRange row_starts = brush->box;
    row_starts.last.x = row_starts.first.x;
    FOR_EACH_CELL (start, row_starts) {
        if (!paint_row(surface, brush, start, error)) {
            return false;
        }
    }
    return true;
}

static BlockId block_in_world(const void *world, Cell cell)
{
    return world_block(world, cell);
}

static bool fill_in_world(void *world, CellRange range, BlockId id, Error *error)
{
    return world_fill(world, range, id, error);
}

bool brush_paint(World *world, const Brush *brush, Error *error)
{
    return brush_paint_on(&(BrushTarget){ world->bounds, block_in_world, fill_in_world, world },
                          brush, error);
}
