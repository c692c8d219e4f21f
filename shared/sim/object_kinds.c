#include "shared/sim/object_kinds.h"

#include "shared/sim/tick.h"

enum { STOMP_SPEED = SPEED(100), STOMP_BOUNCE = SPEED(600) };

static void pick_up(Tick *tick, uint32_t object, Event event)
{
    tick_stamp(tick, object_slot(object));
    tick_emit(tick, EVENT_PICKUP);
    tick_emit(tick, event);
}

static void touch_treasure(Tick *tick, uint32_t object)
{
    pick_up(tick, object, EVENT_TREASURE);
    progress_set(tick->progress, SLOT_TREASURES, tick->progress->values[SLOT_TREASURES] + 1);
}

static void touch_egg(Tick *tick, uint32_t object)
{
    if (tick->player->lives < MAX_LIVES) {
        pick_up(tick, object, EVENT_EGG);
        tick->player->lives++;
    }
}

static void touch_shield(Tick *tick, uint32_t object)
{
    pick_up(tick, object, EVENT_SHIELD);
    tick->player->shield = SHIELD_TICKS;
}

/* A second key of a colour stays where it is until the first is used. */
static void touch_key(Tick *tick, uint32_t object)
{
    const int32_t key = 1 << (tick->now.world->objects[object].kind - OBJECT_KEY_RED);
    const int32_t held = tick->progress->values[SLOT_KEYS];
    if (!(held & key)) {
        pick_up(tick, object, EVENT_KEY);
        progress_set(tick->progress, SLOT_KEYS, held | key);
    }
}

static void touch_checkpoint(Tick *tick, uint32_t object)
{
    tick_stamp(tick, object_slot(object));
    progress_set(tick->progress, SLOT_CHECKPOINT, (int32_t)object + 1);
    tick_emit(tick, EVENT_CHECKPOINT);
}

/* Only noted here: the tick's last treasure may come later in the world's order. */
static void touch_exit(Tick *tick, uint32_t object)
{
    (void)object;
    tick->at_exit = true;
}

static void touch_mine(Tick *tick, uint32_t object)
{
    (void)object;
    tick->hit = true;
}

static bool stomp(Tick *tick, uint32_t object)
{
    if (tick->fall_speed <= STOMP_SPEED) {
        return false;
    }
    tick_stamp(tick, object_slot(object));
    tick_emit(tick, EVENT_STOMP);
    tick->player->rise = STOMP_BOUNCE;
    tick->player->on_ground = false;
    tick->player->lift = 0;
    return true;
}

static void touch_enemy(Tick *tick, uint32_t object)
{
    tick->hit |= !stomp(tick, object);
}

static void touch_slime(Tick *tick, uint32_t object)
{
    const bool resting = route_is_resting(&tick->now.world->objects[object].route, tick->now.clock);
    tick->hit |= !stomp(tick, object) && resting;
}

const ObjectRule OBJECT_RULES[OBJECT_KIND_COUNT] = {
    [OBJECT_TREASURE] = { "treasure", touch_treasure, .original_id = 5 },
    [OBJECT_EGG] = { "egg", touch_egg, .original_id = 6 },
    [OBJECT_SHIELD] = { "shield", touch_shield, .original_id = 25 },
    [OBJECT_KEY_RED] = { "key-red", touch_key, .original_id = 49 },
    [OBJECT_KEY_GREEN] = { "key-green", touch_key, .original_id = 50 },
    [OBJECT_KEY_BLUE] = { "key-blue", touch_key, .original_id = 51 },
    [OBJECT_CHECKPOINT] = { "checkpoint", touch_checkpoint, .original_id = 0 },
    [OBJECT_EXIT] = { "exit", touch_exit, .original_id = 7 },
    [OBJECT_GOLD_KEY] = { "gold-key", touch_exit, .original_id = 21 },
    [OBJECT_LIFT] = { "lift", .deck = true, .original_id = 1 },
    [OBJECT_CONVEYOR] = { "conveyor", .deck = true, .belt = CONVEYOR_SPEED, .original_id = 47 },
    [OBJECT_MINE] = { "mine", touch_mine, .dangerous = true, .original_id = 2 },
    [OBJECT_HANGING_MINE] = { "hanging-mine", touch_mine, .dangerous = true, .original_id = 3 },
    [OBJECT_MOVING_MINE] = { "moving-mine", touch_mine, .dangerous = true, .speed = LENGTH(200),
                             .original_id = 16 },
    [OBJECT_BULLDOZER] = { "bulldozer", touch_enemy, .dangerous = true, .speed = LENGTH(67),
                           .original_id = 4 },
    [OBJECT_BIRD] = { "bird", touch_enemy, .dangerous = true, .speed = LENGTH(250),
                      .original_id = 20 },
    [OBJECT_FISH] = { "fish", touch_enemy, .dangerous = true, .speed = LENGTH(133),
                      .original_id = 17 },
    [OBJECT_SLIME] = { "slime", touch_slime, .dangerous = true, .speed = LENGTH(100),
                       .rest = DURATION(760), .original_id = 54 },
};

bool object_is_exit(const Object *object)
{
    return OBJECT_RULES[object->kind].touch == touch_exit;
}

bool world_has_exit(const World *world)
{
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (object_is_exit(&world->objects[i])) {
            return true;
        }
    }
    return false;
}

void objects_touch(Tick *tick)
{
    const World *world = tick->now.world;
    const Vec3 centre = body_centre(tick->profile, tick->player->position);
    ObjectSearch search = object_search(&world->index, tick->player->position);
    for (uint32_t index = 0; object_search_next(&search, &index);) {
        const Object *object = &world->objects[index];
        const ObjectRule *rule = &OBJECT_RULES[object->kind];
        const int64_t radius = rule->dangerous ? tick->profile->danger_radius : CONTACT_RADIUS;
        if (rule->touch && !object_is_spent(&tick->now, index) &&
            vec3_distance_squared(centre, route_position(&object->route, tick->now.clock)) <
                radius * radius) {
            rule->touch(tick, index);
        }
    }
}
