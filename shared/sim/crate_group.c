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

/* Whether a crate that is `gap` from another lies against its face on that side. */
static inline bool is_flush(Vec3 gap, Way way)
{
    return gap.at[way.axis] == way.side * BLOCK &&
           abs(gap.at[(way.axis + 1) % AXIS_COUNT]) < BLOCK &&
           abs(gap.at[(way.axis + 2) % AXIS_COUNT]) < BLOCK;
}

/* `other` is the centre of a crate that touches the member. */
static bool joins(const CrateGroup *group, uint32_t member, Vec3 other, JoinRule rule, Way way)
{
    if (rule == JOIN_AHEAD || rule == JOIN_ON_TOP) {
        const Vec3 gap = vec3_sub(other, group->centres[member]);
        return is_flush(gap, (Way){ AXIS_Y, 1 }) || (rule == JOIN_AHEAD && is_flush(gap, way));
    }
    const Vec3 from_first = vec3_sub(other, group->centres[0]);
    return from_first.y >= 0 && (rule == JOIN_TOUCHING || (abs(from_first.x) <= HALF_BLOCK &&
                                                           abs(from_first.z) <= HALF_BLOCK));
}

static void take(CrateGroup *group, CrateIndex *rest, const Mover *crates, uint32_t number)
{
    group->crates[group->total] = &crates[number];
    group->centres[group->total++] = rest->centres[number];
    crate_set_remove(&rest->present, number);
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
        CrateSearch search = crate_search(&rest, group->centres[member]);
        for (uint32_t near = 0; crate_search_next(&search, &near);) {
            if (joins(group, member, rest.centres[near], rule, way)) {
                take(group, &rest, crates->items, near);
            }
        }
    }
    group->count = group->total;
    for (uint32_t number = 0; number < crates->count; number++) {
        if (crate_set_has(&rest.present, number)) {
            take(group, &rest, crates->items, number);
        }
    }
}
