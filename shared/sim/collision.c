#include "shared/sim/collision.h"

static inline bool any_solid(const Moment *moment, CellRange range)
{
    FOR_EACH_CELL (cell, range) {
        if (cell_is_solid(moment, cell)) {
            return true;
        }
    }
    return false;
}

bool box_overlaps_solid(const Moment *moment, Box box)
{
    return any_solid(moment, box_cells(box));
}

int32_t box_sweep(const Moment *moment, Box box, Axis axis, int32_t distance)
{
    const int32_t side = distance > 0 ? 1 : -1;
    const int32_t face = side > 0 ? box.max.at[axis] : box.min.at[axis];
    const int32_t inside = side > 0 ? face - 1 : face; /* The last unit that is in the box. */
    const int32_t last = layer_at(axis, inside + distance);
    for (int32_t layer = layer_at(axis, inside); layer != last;) {
        layer += side;
        CellRange cells = box_cells(box);
        cells.first.at[axis] = cells.last.at[axis] = layer;
        if (any_solid(moment, cells)) {
            return layer_start(axis, side > 0 ? layer : layer + 1) - face;
        }
    }
    return distance;
}

bool box_face_cells(Box box, Axis axis, int32_t side, CellRange *cells)
{
    const int32_t face = side > 0 ? box.max.at[axis] : box.min.at[axis];
    const int32_t layer = layer_at(axis, face);
    if (layer_start(axis, layer) != face) {
        return false;
    }
    *cells = box_cells(box);
    cells->first.at[axis] = cells->last.at[axis] = side > 0 ? layer : layer - 1;
    return true;
}
