#include "shared/solver/explorer/nearest_misses.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/box.h"
#include "shared/sim/trig.h"
#include "shared/solver/explorer/goal_flood.h"

void nearest_misses_init(NearestMisses *misses, const World *world)
{
    *misses = (NearestMisses){ 0 };
    for (uint32_t i = 0; i < world->object_count; i++) {
        const TouchEffect touch = OBJECT_RULES[world->objects[i].kind].touch;
        if (touch == TOUCH_TREASURE || touch == TOUCH_KEY || touch == TOUCH_EXIT ||
            wiring_sender(&world->wiring, &world->objects[i])) {
            misses->items = memory_grow(misses->items, misses->count, sizeof(NearestMiss));
            misses->items[misses->count++] = (NearestMiss){ i, .distance_squared = INT64_MAX };
        }
    }
}

void nearest_misses_free(NearestMisses *misses)
{
    free(misses->items);
}

void nearest_misses_update(NearestMisses *misses, const Moment *now, Body body, Vec3 feet)
{
    for (uint32_t i = 0; i < misses->count; i++) {
        NearestMiss *miss = &misses->items[i];
        const Vec3 centre = route_position(&now->world->objects[miss->object].route, now->clock);
        const int64_t distance_squared =
            object_is_spent(now, miss->object)
                ? 0
                : vec3_distance_squared(body_centre(body, feet), centre) + 1;
        if (distance_squared < miss->distance_squared) {
            *miss = (NearestMiss){ miss->object, distance_squared, feet };
        }
    }
}

bool nearest_misses_next(const NearestMisses *misses, const Moment *best, uint32_t *cursor,
                         SolverTarget *target)
{
    while (*cursor < misses->count) {
        const NearestMiss *miss = &misses->items[(*cursor)++];
        const Object *object = &best->world->objects[miss->object];
        const bool taken = miss->distance_squared == 0;
        const bool spare_key = taken && OBJECT_RULES[object->kind].touch == TOUCH_KEY;
        /* A plate or a lever is worth naming only if it was never reached. */
        const bool known_sender =
            object->wire != 0 && miss->distance_squared < (int64_t)BLOCK * BLOCK;
        if (object_is_wanted(best, miss->object) && !spare_key && !known_sender) {
            /* Within CONTACT_RADIUS says that it was touched, which a box may not have been. */
            const int32_t distance = (int32_t)root_rounded_up(miss->distance_squared);
            const bool touched = taken || (object_is_exit(object) && distance < HALF_BLOCK);
            *target = (SolverTarget){ OBJECT_RULES[object->kind].name,
                                      vec3_sub(object->route.from, vec3_of(0, HALF_BLOCK, 0)),
                                      touched ? 0 : max_i32(distance, CONTACT_RADIUS), miss->feet };
            return true;
        }
    }
    return false;
}
