#include "shared/sim/object.h"

#include "shared/sim/trig.h"

int64_t route_trip_ticks(Vec3 from, Vec3 to, int32_t speed)
{
    /* Scaling under the root keeps the rounding exact. */
    const int64_t scaled =
        root_rounded_up(vec3_distance_squared(from, to) * TICKS_PER_SECOND * TICKS_PER_SECOND);
    return (scaled + speed - 1) / speed;
}

/* The leg that an object is on, and the ticks since that began. */
static Leg find_leg(const Route *route, int32_t clock, int32_t *elapsed)
{
    const int32_t legs[] = { route->first_rest, route->out, route->second_rest, route->back };
    Leg leg = LEG_FIRST_REST;
    *elapsed = 0;
    if (route->out > 0) {
        *elapsed = wrap_i32(clock + route->head_start, route_period(route));
        for (; leg < LEG_BACK && *elapsed >= legs[leg]; leg++) {
            *elapsed -= legs[leg];
        }
    }
    return leg;
}

Leg route_leg(const Route *route, int32_t clock)
{
    int32_t elapsed = 0;
    return find_leg(route, clock, &elapsed);
}

bool route_is_resting(const Route *route, int32_t clock)
{
    const Leg leg = route_leg(route, clock);
    return leg == LEG_FIRST_REST || leg == LEG_SECOND_REST;
}

static Vec3 part_way(Vec3 from, Vec3 to, int32_t elapsed, int32_t ticks)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        from.at[axis] += divide_rounded((int64_t)(to.at[axis] - from.at[axis]) * elapsed, ticks);
    }
    return from;
}

Vec3 route_position(const Route *route, int32_t clock)
{
    int32_t elapsed = 0;
    switch (find_leg(route, clock, &elapsed)) {
    case LEG_OUT:
        return part_way(route->from, route->to, elapsed, route->out);
    case LEG_SECOND_REST:
        return route->to;
    case LEG_BACK:
        return part_way(route->to, route->from, elapsed, route->back);
    case LEG_FIRST_REST:
        break;
    }
    return route->from;
}
