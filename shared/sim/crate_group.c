#include "shared/sim/crate_group.h"

#include <stdlib.h>

#include "shared/sim/crate_index.h"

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

/* `other` is the centre of a crate that touches the member. */
static bool joins(const CrateGroup *group, uint32_t member, Vec3 other, JoinRule rule, Way way)
{
    if (rule == JOIN_AHEAD || rule == JOIN_ON_TOP) {
        const Box from = crate_group_box(group, member);
        const Box to = cube_around(other, HALF_BLOCK);
        return box_gap(from, (Way){ AXIS_Y, 1 }, to) == 0 ||
               (rule == JOIN_AHEAD && box_gap(from, way, to) == 0);
    }
    const Vec3 from_first = vec3_sub(other, group->centres[0]);
    return from_first.y >= 0 && (rule == JOIN_TOUCHING || (abs(from_first.x) <= HALF_BLOCK &&
                                                           abs(from_first.z) <= HALF_BLOCK));
}

static void take(CrateGroup *group, CrateIndex *rest, const Mover *crates, uint32_t number)
{
    group->crates[group->total] = &crates[number];
    group->centres[group->total++] = rest->centres[number];
    crate_index_remove(rest, number);
}

void crate_group_gather(CrateGroup *group, const Moment *moment, const Mover *first, JoinRule rule,
                        Way way)
{
    const MoverList *crates = &moment->world->movers.of[MOVER_CRATE];
    CrateIndex rest;
    crate_index_init(&rest, moment);
    group->total = 0;
    take(group, &rest, crates->items, (uint32_t)(first - crates->items));
    for (uint32_t member = 0; member < group->total; member++) {
        uint16_t near[MAX_CRATES];
        const uint32_t count = crate_index_near(&rest, group->centres[member], near);
        for (uint32_t i = 0; i < count; i++) {
            if (joins(group, member, rest.centres[near[i]], rule, way)) {
                take(group, &rest, crates->items, near[i]);
            }
        }
    }
    group->count = group->total;
    for (uint32_t number = 0; number < crates->count; number++) {
        if (crate_index_has(&rest, number)) {
            take(group, &rest, crates->items, number);
        }
    }
}
