#include "shared/sim/crate_group.h"

#include <stdlib.h>

void crate_group_add(CrateGroup *group, uint32_t place)
{
    const Mover *crate = group->crates[place];
    const Vec3 centre = group->centres[place];
    group->crates[place] = group->crates[group->count];
    group->centres[place] = group->centres[group->count];
    group->crates[group->count] = crate;
    group->centres[group->count++] = centre;
}

bool crate_group_has(const CrateGroup *group, const Mover *crate)
{
    for (uint32_t i = 0; i < group->count; i++) {
        if (group->crates[i] == crate) {
            return true;
        }
    }
    return false;
}

static bool joins(const CrateGroup *group, uint32_t member, uint32_t other, JoinRule rule, Way way)
{
    const Vec3 gap = vec3_sub(group->centres[other], group->centres[member]);
    if (abs(gap.x) > BLOCK || abs(gap.y) > BLOCK || abs(gap.z) > BLOCK) {
        return false;
    }
    if (rule == JOIN_AHEAD || rule == JOIN_ON_TOP) {
        const Box from = crate_group_box(group, member);
        const Box to = crate_group_box(group, other);
        return box_gap(from, (Way){ AXIS_Y, 1 }, to) == 0 ||
               (rule == JOIN_AHEAD && box_gap(from, way, to) == 0);
    }
    const Vec3 from_first = vec3_sub(group->centres[other], group->centres[0]);
    return from_first.y >= 0 && (rule == JOIN_TOUCHING || (abs(from_first.x) <= HALF_BLOCK &&
                                                           abs(from_first.z) <= HALF_BLOCK));
}

void crate_group_gather(CrateGroup *group, const Moment *moment, const Mover *first, JoinRule rule,
                        Way way)
{
    const MoverList *crates = &moment->world->movers.of[MOVER_CRATE];
    group->crates[0] = first;
    group->centres[0] = mover_position(moment, first);
    group->count = group->total = 1;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        if (crate != first && !mover_is_destroyed(moment, crate)) {
            group->crates[group->total] = crate;
            group->centres[group->total++] = mover_position(moment, crate);
        }
    }
    for (uint32_t member = 0; member < group->count; member++) {
        for (uint32_t other = group->count; other < group->total; other++) {
            if (joins(group, member, other, rule, way)) {
                crate_group_add(group, other);
            }
        }
    }
}
