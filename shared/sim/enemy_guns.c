#include "shared/sim/enemy_guns.h"

#include "shared/sim/object_kinds.h"

enum {
    FIRST_SHOT = DURATION(15), /* Ticks into a rest. */
    LAST_SHOT = DURATION(105),
    BARREL_HEIGHT = LENGTH(11),    /* Above a tank's centre. */
    SENTRY_PERIOD = DURATION(400), /* Of an enemy with no route, which rests all the time. */
};

uint32_t guns_of(const Object *object, uint32_t index, Gun guns[GUNS_PER_SHOOTER])
{
    const Weapon weapon = OBJECT_RULES[object->kind].weapon;
    const Route *route = &object->route;
    const bool sentry = route->out == 0;
    const int32_t second = route->first_rest + route->out;
    const int32_t period = sentry ? SENTRY_PERIOD : route_period(route);
    const Vec3 trip = vec3_sub(route->to, route->from);
    const Way out = trip.x == 0 && trip.z == 0 ? way_facing(object->yaw) : way_nearest(trip);
    const struct {
        Vec3 place;
        int32_t start, length;
        Way onward;
    } rests[] = {
        { route->from, 0, sentry ? period : route->first_rest, sentry ? out : way_opposite(out) },
        { route->to, second, sentry ? 0 : route->second_rest, out },
    };
    uint32_t count = 0;
    for (uint32_t i = 0; i < GUNS_PER_SHOOTER; i++) {
        const bool last = i % 2 == 1;
        const int32_t delay = last ? LAST_SHOT : FIRST_SHOT;
        if (delay > rests[i / 2].length || weapon == WEAPON_NONE ||
            (weapon == WEAPON_DROP && !last)) {
            continue;
        }
        const int32_t phase = wrap_i32(rests[i / 2].start + delay - route->head_start, period);
        Gun gun = { rests[i / 2].place, { AXIS_Y, -1 }, 0, period, phase, index, 0 };
        if (weapon == WEAPON_CANNON) {
            gun.muzzle.y += BARREL_HEIGHT;
            gun.way = last ? way_opposite(rests[i / 2].onward) : rests[i / 2].onward;
        }
        guns[count++] = gun;
    }
    return count;
}
