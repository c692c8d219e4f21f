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

float line_of_sight_to_bounds(Bounds bounds, vec3s from, vec3s to)
{
    float enters = 0, leaves = 1;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT && enters <= leaves; axis++) {
        const float length = to.raw[axis] - from.raw[axis];
        const float low = bounds.low.raw[axis] - from.raw[axis];
        const float high = bounds.high.raw[axis] - from.raw[axis];
        if (length != 0) {
            enters = glm_max(enters, (length > 0 ? low : high) / length);
            leaves = glm_min(leaves, (length > 0 ? high : low) / length);
        } else if (low > 0 || high < 0) {
            return 1;
        }
    }
    return enters <= leaves ? enters : 1;
}

float line_of_sight_to_mesh(const Mesh *mesh, vec3s from, vec3s to)
{
    float nearest = 1;
    for (uint32_t i = 0; i < mesh->count; i++) {
        nearest = glm_min(nearest, line_of_sight_to_bounds(quad_bounds(&mesh->quads[i]), from, to));
    }
    return nearest;
}

CellWalk cell_walk_start(vec3s from, vec3s to)
{
    CellWalk walk = { .cell = cell_holding(from) };
    const vec3s to_middle = glms_vec3_sub(middle_of(walk.cell), from);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const float length = to.raw[axis] - from.raw[axis];
        walk.step.at[axis] = length < 0 ? -1 : 1;
        walk.spacing.raw[axis] = 1 / glm_max(fabsf(length), 1e-6F);
        walk.crossings.raw[axis] =
            (0.5F + (float)walk.step.at[axis] * to_middle.raw[axis]) * walk.spacing.raw[axis];
    }
    return walk;
}

void cell_walk_next(CellWalk *walk)
{
    const vec3s at = walk->crossings;
    const Axis level = at.x < at.z ? AXIS_X : AXIS_Z;
    const Axis axis = at.y < at.raw[level] ? AXIS_Y : level;
    walk->cell.at[axis] += walk->step.at[axis];
    walk->entered = at.raw[axis];
    walk->crossings.raw[axis] += walk->spacing.raw[axis];
}
