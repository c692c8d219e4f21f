#include "shared/solver/explorer/loose_crates.h"

#include "shared/sim/crate_group.h"

bool crate_is_wedged(const Moment *now, const Mover *crate, Way way)
{
    CrateGroup group;
    crate_group_gather(&group, now, crate, JOIN_AHEAD, way);
    for (uint32_t i = 0; i < group.count; i++) {
        if (box_sweep_blocks(now, crate_group_box(&group, i), way.axis, way.side) == 0) {
            return true;
        }
    }
    return false;
}

bool any_crate_is_loose(const Moment *now)
{
    const MoverList *crates = &now->world->movers.of[MOVER_CRATE];
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        if (mover_is_destroyed(now, crate) ||
            box_sweep_blocks(now, crate_box(now, crate), AXIS_Y, -1) != 0) {
            continue;
        }
        for (int32_t quarter = 0; quarter < LEVEL_WAYS; quarter++) {
            if (!crate_is_wedged(now, crate, way_of_quarter(quarter))) {
                return true;
            }
        }
    }
    return false;
}
