#include "shared/sim/shots.h"

#include "shared/sim/object_contact.h"

enum { SHOT_HALF_WIDTH = LENGTH(25) / 2, SHOT_HALF_HEIGHT = LENGTH(14) };

bool shots_next(const Moment *moment, const Gun *gun, int32_t *age)
{
    const int32_t destroyed = moment->progress->values[object_slot(gun->object)];
    *age = *age < 0 ? wrap_i32(moment->clock - gun->phase, gun->period) : *age + gun->period;
    for (; *age < gun->flight && *age <= moment->clock; *age += gun->period) {
        if (destroyed == 0 || moment->clock - *age < destroyed) {
            return true;
        }
    }
    return false;
}

static Box shot_box(const Gun *gun, int32_t age)
{
    return box_around(shot_position(gun, age),
                      vec3_of(SHOT_HALF_WIDTH, SHOT_HALF_HEIGHT, SHOT_HALF_WIDTH));
}

void shots_meet_player(Tick *tick)
{
    const World *world = tick->now.world;
    const Box body = contact_body(tick);
    for (const Gun *gun = world->guns; gun < world->guns + world->gun_count; gun++) {
        if (boxes_in_line(body, shot_box(gun, 0), gun->way.axis)) {
            for (int32_t age = -1; shots_next(&tick->now, gun, &age);) {
                tick->hit |= boxes_overlap(body, shot_box(gun, age));
            }
        }
    }
}
