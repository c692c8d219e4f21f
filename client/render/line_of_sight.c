#include "client/render/line_of_sight.h"

#include "client/render/drawn_world.h"

static bool touches_wall(const Moment *moment, vec3s middle, float radius)
{
    const CellRange range = { cell_holding(glms_vec3_subs(middle, radius)),
                              cell_holding(glms_vec3_adds(middle, radius)) };
    FOR_EACH_CELL (cell, range) {
        if (drawn_world_is_wall(moment, cell)) {
            return true;
        }
    }
    return false;
}

float line_of_sight_reach(const Moment *moment, vec3s from, vec3s direction, float limit,
                          float radius)
{
    enum { HALVINGS = 6 };
    const int32_t steps = (int32_t)ceilf(limit / radius);
    bool out = !touches_wall(moment, from, radius);
    float free = 0;
    for (int32_t step = 1; step <= steps; step++) {
        float next = fminf((float)step * radius, limit);
        if (!touches_wall(moment, moved(from, direction, next), radius)) {
            out = true;
            free = next;
        } else if (out) {
            /* Whole steps would make a camera judder as it slides along a wall. */
            for (int32_t i = 0; i < HALVINGS; i++) {
                const float half = (free + next) / 2;
                *(touches_wall(moment, moved(from, direction, half), radius) ? &next : &free) =
                    half;
            }
            break;
        }
    }
    return free;
}

bool line_of_sight_is_clear(const Moment *moment, vec3s from, vec3s to)
{
    const int32_t steps = (int32_t)(2 * glms_vec3_distance(from, to));
    for (int32_t step = 1; step < steps; step++) {
        const vec3s point = glms_vec3_lerp(from, to, (float)step / (float)steps);
        if (drawn_world_is_wall(moment, cell_holding(point))) {
            return false;
        }
    }
    return true;
}
