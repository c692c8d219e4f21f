#include "shared/sim/collision.h"

static inline __attribute__((always_inline)) bool any_solid(const Moment *moment,
                                                            const CellRange *range)
{
    for (int32_t y = range->first.y; y <= range->last.y; y++) {
        for (int32_t z = range->first.z; z <= range->last.z; z++) {
            for (int32_t x = range->first.x; x <= range->last.x; x++) {
                if (cell_is_solid(moment, cell_of(x, y, z))) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool box_overlaps_blocks(const Moment *moment, Box box)
{
    const CellRange cells = box_cells(box);
    return any_solid(moment, &cells);
}

bool box_overlaps_crates(const Moment *moment, Box box)
{
    const MoverList *crates = &moment->world->movers.of[MOVER_CRATE];
    for (uint32_t i = 0; i < crates->count; i++) {
        const Mover *crate = &crates->items[i];
        if (crate_is_near(moment, crate, box.min.x, box.max.x) &&
            boxes_overlap(box, crate_box(moment, crate))) {
            return true;
        }
    }
    return false;
}

bool box_overlaps_solid(const Moment *moment, Box box)
{
    return box_overlaps_blocks(moment, box) || box_overlaps_crates(moment, box);
}

int32_t box_sweep_crates(const Moment *moment, const Box *box, Axis axis, int32_t distance)
{
    const MoverList *crates = &moment->world->movers.of[MOVER_CRATE];
    const Way way = { axis, distance > 0 ? 1 : -1 };
    const int32_t reach = axis == AXIS_X ? abs(distance) : 0;
    int32_t free = abs(distance);
    for (uint32_t i = 0; i < crates->count; i++) {
        const Mover *crate = &crates->items[i];
        if (crate_is_near(moment, crate, box->min.x - reach, box->max.x + reach)) {
            free = min_i32(free, box_gap(*box, way, crate_box(moment, crate)));
        }
    }
    return way.side * free;
}

static inline __attribute__((always_inline)) int32_t
sweep_layers(const Moment *moment, const Box *box, Axis axis, int32_t distance)
{
    const int32_t side = distance > 0 ? 1 : -1;
    const int32_t inside = box_leading_unit(box, axis, distance);
    const int32_t last = layer_at(axis, inside + distance);
    CellRange cells = box_cells(*box);
    for (int32_t layer = layer_at(axis, inside); layer != last;) {
        layer += side;
        cells.first.at[axis] = cells.last.at[axis] = layer;
        if (any_solid(moment, &cells)) {
            return side > 0 ? layer_start(axis, layer) - 1 - inside
                            : layer_start(axis, layer + 1) - inside;
        }
    }
    return distance;
}

/* With a constant axis, the cells stay in registers and one of the three loops goes. */
int32_t box_sweep_layers(const Moment *moment, const Box *box, Axis axis, int32_t distance)
{
    switch (axis) {
    case AXIS_X:
        return sweep_layers(moment, box, AXIS_X, distance);
    case AXIS_Y:
        return sweep_layers(moment, box, AXIS_Y, distance);
    default:
        return sweep_layers(moment, box, AXIS_Z, distance);
    }
}

/* Most boxes stand on plain ground, which one cell is enough to show. */
int32_t box_sweep_down(const Moment *moment, const Box *box, int32_t distance)
{
    const Cell under = cell_at(vec3_sub(box->min, vec3_of(0, 1, 0)));
    const bool stands = box->min.y == layer_start(AXIS_Y, under.y + 1) &&
                        block_is_always_solid(moment, world_block(moment->world, under));
    return stands ? 0 : box_sweep_layers(moment, box, AXIS_Y, distance);
}

bool box_end_is_held(const Moment *moment, Box box, Way way, int32_t length)
{
    if (way.side > 0) {
        box.min.at[way.axis] = box.max.at[way.axis] - length;
    } else {
        box.max.at[way.axis] = box.min.at[way.axis] + length;
    }
    return box_sweep(moment, box, AXIS_Y, -1) == 0;
}
