#include "shared/sim/shots.h"

#include "shared/sim/object_contact.h"
#include "shared/sim/signals.h"

enum { SHOT_HALF_WIDTH = LENGTH(25) / 2, SHOT_HALF_HEIGHT = LENGTH(14) };

/* Whether a gate was shut when the shot came to it. */
static bool met_a_shut_gate(const Moment *moment, const Gun *gun, int32_t age)
{
    const World *world = moment->world;
    const int32_t fired = moment->clock - age;
    Cell cell = cell_at(shot_position(gun, max_i32(gun->clear, 0)));
    for (; shot_ticks_to(gun, cell) <= age; cell.at[gun->way.axis] += gun->way.side) {
        const BlockId id = world_block(world, cell);
        if (world_kind(world, id) == BLOCK_GATE &&
            !gate_was_open(moment, wiring_gate(&world->wiring, id),
                           fired + shot_ticks_to(gun, cell))) {
            return true;
        }
    }
    return false;
}

bool shots_next(const Moment *moment, const Gun *gun, int32_t *age)
{
    const int32_t destroyed = moment->progress->values[object_slot(gun->object)];
    *age += 1 + wrap_i32(moment->clock - gun->phase - *age - 1, gun->period);
    for (; *age < gun->flight && *age <= moment->clock; *age += gun->period) {
        if ((destroyed == 0 || moment->clock - *age < destroyed) &&
            (*age < gun->clear || !met_a_shut_gate(moment, gun, *age))) {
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

/* Only those about as far along as the body are tried, as a long range may hold hundreds. */
static bool is_shot(const Moment *now, const Gun *gun, Box body)
{
    const Axis axis = gun->way.axis;
    const int32_t middle = (body.min.at[axis] + body.max.at[axis]) / 2;
    const int32_t along = gun->way.side * (middle - gun->muzzle.at[axis]);
    int32_t age = max_i32((along - OBJECT_REACH) / SHOT_SPEED, 0) - 1;
    while (shots_next(now, gun, &age) && age * SHOT_SPEED < along + OBJECT_REACH) {
        if (boxes_overlap(body, shot_box(gun, age))) {
            return true;
        }
    }
    return false;
}

void shots_meet_player(Tick *tick)
{
    const World *world = tick->now.world;
    const Box body = contact_body(tick);
    for (const Gun *gun = world->guns; gun < world->guns + world->gun_count; gun++) {
        tick->hit |=
            boxes_in_line(body, shot_box(gun, 0), gun->way.axis) && is_shot(&tick->now, gun, body);
    }
}
