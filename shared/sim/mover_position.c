#include "shared/sim/mover_position.h"

#include "shared/sim/object_kinds.h"
#include "shared/sim/signals.h"

/* A line's value is 3 * the steps from home at tick 0, plus its way modulo 3. Steps wrap around,
 * so that any clock fits. */
enum { WAYS = 3, STEPS = 1 << 20 };

static int32_t wrap_steps(int64_t steps)
{
    return (int32_t)((uint64_t)(steps + STEPS / 2) % STEPS) - STEPS / 2;
}

static int32_t steps_from_home(const Moment *moment, const Mover *mine, Axis axis)
{
    const int32_t line = mover_value(moment, mine, axis);
    const int32_t way = wrap_i32(line + 1, WAYS) - 1;
    return wrap_steps((line - way) / WAYS + (int64_t)way * moment->clock);
}

Vec3 mine_position(const Moment *moment, const Mover *mine)
{
    Vec3 centre = mine->home;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        centre.at[axis] += steps_from_home(moment, mine, axis) * MINE_SPEED;
    }
    return centre;
}

int32_t mine_line(const Moment *moment, const Mover *mine, Axis axis, int32_t way)
{
    const int64_t at_start = steps_from_home(moment, mine, axis) - (int64_t)way * moment->clock;
    return WAYS * wrap_steps(at_start) + way;
}

Vec3 object_position(const Moment *moment, uint32_t object)
{
    const World *world = moment->world;
    switch (OBJECT_RULES[world->objects[object].kind].mover) {
    case MOVER_CRATE:
        return mover_position(moment, object_mover(world, object));
    case MOVER_MINE:
        return mine_position(moment, object_mover(world, object));
    case MOVER_DYNAMITE:
        if (dynamite_is_lit(moment, object)) {
            return mover_position(moment, object_mover(world, object));
        }
        break;
    default:
        break;
    }
    return routed_position(moment, &world->objects[object], moment->clock);
}
