#include "shared/sim/dynamite.h"

#include "shared/sim/body_motion.h"

enum { TAKING_TICKS = DURATION(90), LIGHTING_TICKS = DURATION(130), NOBODY = -1 };

/* The index comes from a server or a file. */
static bool carries_dynamite(const World *world, const Player *player)
{
    const uint32_t object = player->dynamite - 1U;
    return object < world->object_count && world->objects[object].kind == OBJECT_DYNAMITE;
}

void dynamite_take(Tick *tick, uint32_t object)
{
    progress_set(tick->progress, object_slot(object), -tick->now.clock);
    tick->player->dynamite = (uint16_t)(object + 1);
    tick->player->busy = TAKING_TICKS;
    tick_emit(tick, EVENT_PICKUP);
    tick_emit(tick, EVENT_DYNAMITE);
}

bool dynamite_can_light(const Tick *tick)
{
    return carries_dynamite(tick->now.world, tick->player) && body_is_on_firm_ground(tick);
}

void dynamite_light(Tick *tick)
{
    Player *player = tick->player;
    const Mover *stick = object_mover(tick->now.world, player->dynamite - 1U);
    const Vec3 centre = vec3_add(player->position, vec3_of(0, HALF_BLOCK, 0));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        progress_update(tick->progress, mover_slot(stick, axis),
                        centre.at[axis] - stick->home.at[axis]);
    }
    progress_update(tick->progress, mover_slot(stick, MOVER_STATE), player->seat);
    tick_stamp(tick, object_slot(stick->object));
    player->dynamite = 0;
    player->busy = LIGHTING_TICKS;
    tick_emit(tick, EVENT_FUSE);
}

void dynamite_give_back(const World *world, Progress *progress, Player *player)
{
    if (carries_dynamite(world, player)) {
        progress_set(progress, object_slot(player->dynamite - 1U), 0);
    }
    player->dynamite = 0;
}

void dynamite_disown(const Moment *now, Progress *progress, uint32_t seat)
{
    const MoverList *sticks = &now->world->movers.of[MOVER_DYNAMITE];
    for (const Mover *stick = sticks->items; stick < sticks->items + sticks->count; stick++) {
        if (dynamite_is_lit(now, stick->object) &&
            mover_value(now, stick, MOVER_STATE) == (int32_t)seat) {
            progress_set(progress, mover_slot(stick, MOVER_STATE), NOBODY);
        }
    }
}
