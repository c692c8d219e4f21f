#include "shared/solver/common/jump_arc.h"

#include <math.h>
#include <stdlib.h>

#include "shared/sim/trig.h"

/* Unlike its sines, libm's square root is correctly rounded, and so the same on every machine. */
static int32_t root(int64_t square)
{
    return (int32_t)sqrt((double)square);
}

int32_t length_of(int32_t a, int32_t b)
{
    return root((int64_t)a * a + (int64_t)b * b);
}

int32_t distance_between(Vec3 a, Vec3 b)
{
    return root(vec3_distance_squared(a, b));
}

int32_t level_distance(Vec3 a, Vec3 b)
{
    return length_of(a.x - b.x, a.z - b.z);
}

int32_t level_gap(Vec3 a, Vec3 b, int32_t slack)
{
    return length_of(max_i32(abs(a.x - b.x) - slack, 0), max_i32(abs(a.z - b.z) - slack, 0));
}

int32_t yaw_toward(Vec3 from, Vec3 to)
{
    const Vec3 way = vec3_sub(to, from);
    int32_t yaw = 0;
    for (int32_t step = 64 * DEGREE; step >= DEGREE; step /= 2) {
        const int32_t next = yaw + step;
        if (next <= 90 * DEGREE &&
            (int64_t)trig_sin(next) * abs(way.z) <= (int64_t)trig_cos(next) * abs(way.x)) {
            yaw = next;
        }
    }
    yaw = way.z < 0 ? FULL_TURN / 2 - yaw : yaw;
    return wrap_i32(way.x < 0 ? -yaw : yaw, FULL_TURN);
}

/* The ticks until the fall stops getting faster. */
static int32_t speeding_ticks(const Profile *profile, int32_t rise)
{
    return max_i32(rise + profile->fastest_fall, 0) / profile->gravity;
}

static int32_t height_after(const Profile *profile, int32_t rise, int32_t ticks)
{
    const int32_t curved = min_i32(ticks, speeding_ticks(profile, rise));
    return curved * rise - profile->gravity * curved * (curved + 1) / 2 -
           (ticks - curved) * profile->fastest_fall;
}

int32_t arc_ceiling(const Profile *profile, int32_t rise, int32_t ticks)
{
    return height_after(profile, rise, max_i32(ticks, rise / profile->gravity));
}

int32_t arc_ticks(const Profile *profile, int32_t rise, int32_t height)
{
    if (height > arc_ceiling(profile, rise, 0)) {
        return OUT_OF_REACH;
    }
    const int32_t curved = speeding_ticks(profile, rise);
    const int32_t beyond = height_after(profile, rise, curved) - height;
    if (beyond > 0) {
        return curved + 1 + beyond / profile->fastest_fall;
    }
    const int64_t speed = rise - profile->gravity / 2;
    const int64_t square = speed * speed - (int64_t)2 * profile->gravity * height;
    return max_i32((int32_t)speed + root(square > 0 ? square : 0), 0) / profile->gravity + 1;
}

int32_t standing_launch(const Profile *profile)
{
    return profile->jump + (profile->order == ORDER_FALL_THEN_WALK ? profile->gravity : 0);
}
