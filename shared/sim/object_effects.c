#include "shared/sim/object_effects.h"

#include "shared/sim/homing_mines.h"
#include "shared/sim/object_contact.h"
#include "shared/sim/powers.h"
#include "shared/sim/sensors.h"
#include "shared/sim/vehicles.h"

enum { STOMP_SPEED = SPEED(100), STOMP_BOUNCE = SPEED(600), SPARED_WITHIN = LENGTH(47) };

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
    tick->at_checkpoint = (uint16_t)(object + 1);
    if (!object_is_spent(&tick->now, object)) {
        tick_stamp(tick, object_slot(object));
        progress_set(tick->progress, SLOT_CHECKPOINT, tick->at_checkpoint);
        tick_emit(tick, EVENT_CHECKPOINT);
    }
}

static bool has_own_checkpoints(const Stage *stage)
{
    return stage->rules->own_checkpoints && stage->mode == MODE_COOP;
}

/* Once a tick, or two that stand together would take turns for ever. */
static void adopt_checkpoint(Tick *tick)
{
    if (tick->at_checkpoint != 0 && tick->at_checkpoint != tick->player->own_checkpoint &&
        has_own_checkpoints(tick->stage)) {
        tick->player->own_checkpoint = tick->at_checkpoint;
        tick_emit(tick, EVENT_CHECKPOINT);
    }
}

/* A wheel destroys a mine or an enemy. Under the original's contacts, so does a life. */
static void collide(Tick *tick, uint32_t object)
{
    if (FORMS[tick->player->form].rams) {
        tick_stamp(tick, object_slot(object));
        tick_emit(tick, EVENT_RAM);
        return;
    }
    tick->hit = true;
    if (tick_is_original(tick) && !tick_is_guarded(tick)) {
        tick_stamp(tick, object_slot(object));
    }
}

static void touch_mine(Tick *tick, uint32_t object, const ObjectRule *rule)
{
    Player *player = tick->player;
    tick->at_mine = true;
    if (player->form == FORM_BALLOON && rule->pops) {
        powers_deflate(tick);
        player->spared = true;
    } else if (FORMS[player->form].rams ||
               !(player->spared || (rule->lie == LIES_TOP && tick_is_crouching(tick)))) {
        collide(tick, object);
    }
}

static bool stomp(Tick *tick, uint32_t object)
{
    if (tick->fall_speed <= STOMP_SPEED || tick->player->form != FORM_FOOT) {
        return false;
    }
    tick_stamp(tick, object_slot(object));
    tick_emit(tick, EVENT_STOMP);
    tick->player->rise = STOMP_BOUNCE;
    tick->player->on_ground = false;
    tick->player->lift = 0;
    return true;
}

static void touch_slime(Tick *tick, uint32_t object)
{
    const bool resting = route_is_resting(&tick->now.world->objects[object].route, tick->now.clock);
    tick->hit |= !stomp(tick, object) && resting && tick->player->form != FORM_BALLOON;
}

static void touch(Tick *tick, uint32_t object, const ObjectRule *rule)
{
    switch (rule->touch) {
    case TOUCH_TREASURE:
        touch_treasure(tick, object);
        break;
    case TOUCH_EGG:
        touch_egg(tick, object);
        break;
    case TOUCH_SHIELD:
        touch_shield(tick, object);
        break;
    case TOUCH_KEY:
        touch_key(tick, object);
        break;
    case TOUCH_CHECKPOINT:
        touch_checkpoint(tick, object);
        break;
    case TOUCH_EXIT: /* Only noted: the tick's last treasure may come later in the world's order. */
        tick->at_exit = true;
        break;
    case TOUCH_MINE:
        touch_mine(tick, object, rule);
        break;
    case TOUCH_ENEMY:
        if (!stomp(tick, object)) {
            collide(tick, object);
        }
        break;
    case TOUCH_SLIME:
        touch_slime(tick, object);
        break;
    case TOUCH_STING:
        if (!tick_is_guarded(tick)) {
            powers_inflate(tick);
        }
        break;
    case TOUCH_INVERT:
        if (tick->player->power != POWER_POTION) {
            pick_up(tick, object, EVENT_INVERTER);
            powers_invert(tick);
        }
        break;
    case TOUCH_NONE:
        break;
    }
}

/* Nobody could stand and press a button beside a helicopter that is parked in the air. */
static bool boards_by_touch(const Tick *tick, const ObjectRule *rule, Vec3 centre)
{
    const Box beneath = cube_around(vec3_sub(centre, vec3_of(0, BLOCK, 0)), 1);
    return rule->form == FORM_HELICOPTER && !box_overlaps_solid(&tick->now, beneath) &&
           vehicle_can_board(tick, rule->form);
}

static void touch_homing_mines(Tick *tick)
{
    const MoverList *mines = &tick->now.world->movers.of[MOVER_MINE];
    const ObjectRule *rule = &OBJECT_RULES[OBJECT_HOMING_MINE];
    for (uint32_t i = 0; i < mines->count; i++) {
        const Mover *mine = &mines->items[i];
        if (mover_is_destroyed(&tick->now, mine)) {
            continue;
        }
        if (!mine_is_awake(&tick->now, mine)) {
            mine_notice_player(tick, mine);
        }
        const Vec3 centre =
            mine_is_awake(&tick->now, mine) ? mine_position(&tick->now, mine) : mine->home;
        if (in_contact(tick, rule, centre)) {
            touch_mine(tick, mine->object, rule);
        }
    }
}

static bool is_beside_own_vehicle(const Player *player)
{
    return player->parked.form != FORM_FOOT && player->form == FORM_FOOT &&
           vec3_distance_squared(player->position, player->parked.feet) <
               (int64_t)SPARED_WITHIN * SPARED_WITHIN;
}

static void touch_routed_objects(Tick *tick)
{
    const World *world = tick->now.world;
    ObjectSearch search = object_search(&world->index, tick->player->position);
    for (uint32_t index = 0; object_search_next(&search, &index);) {
        const Object *object = &world->objects[index];
        const ObjectRule *rule = &OBJECT_RULES[object->kind];
        if (object->kind == OBJECT_PLATE) {
            if (plate_gives_way(&tick->now, object, tick_body(tick))) {
                tick_emit(tick, EVENT_PLATE);
            }
            continue;
        }
        if (rule->deck || rule->mover != MOVER_NONE ||
            (rule->touch != TOUCH_CHECKPOINT && object_is_spent(&tick->now, index))) {
            continue;
        }
        const Vec3 centre = route_position(&object->route, tick->now.clock);
        if (!in_contact(tick, rule, centre)) {
            continue;
        }
        if (boards_by_touch(tick, rule, centre)) {
            vehicle_board(tick, rule->form);
        }
        touch(tick, index, rule);
    }
}

void objects_touch(Tick *tick)
{
    if (tick_nearby(tick) & NEAR_TOUCHABLE) {
        touch_routed_objects(tick);
    }
    adopt_checkpoint(tick);
    touch_homing_mines(tick);
    Player *player = tick->player;
    player->spared = player->spared && (tick->at_mine || is_beside_own_vehicle(player));
}
