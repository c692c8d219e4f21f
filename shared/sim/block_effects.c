#include "shared/sim/block_effects.h"

#include "shared/sim/body_motion.h"
#include "shared/sim/powers.h"
#include "shared/sim/surroundings.h"

enum {
    TELEPORTER_REACH = 2,      /* Cells above the feet's. */
    HAZARD_POINT = LENGTH(91), /* Above the feet, under the original's contacts. */
};

/* A block within reach. */
typedef struct TouchedBlock {
    Cell cell;
    BlockId id;
    Cell face; /* For REACH_AGAINST: the step from the block toward the body. */
} TouchedBlock;

bool block_effects_can_flip(const Player *player)
{
    return (player->form == FORM_FOOT || player->form == FORM_HELICOPTER) &&
           player->power != POWER_POTION;
}

static bool switch_obeys(const Tick *tick, Cell cell)
{
    return block_effects_can_flip(tick->player) &&
           ticks_since(&tick->now, mechanism_slot(tick->now.world, cell)) >= SWITCH_TICKS;
}

bool block_effects_offer_flip(const Tick *tick)
{
    const World *world = tick->now.world;
    const CellRange overlapped = box_cells(tick_body(tick));
    FOR_EACH_CELL (cell, overlapped) {
        if (world_behaviour(world, world_block(world, cell))->effect == EFFECT_FLIP &&
            switch_obeys(tick, cell)) {
            return true;
        }
    }
    return false;
}

static void flip_switch(Tick *tick, const TouchedBlock *touch)
{
    const Slot slot = mechanism_slot(tick->now.world, touch->cell);
    if (tick->pressed & BUTTON_ACTION && switch_obeys(tick, touch->cell)) {
        const bool on = block_is_active(&tick->now, touch->cell, touch->id);
        progress_set(tick->progress, slot, on ? -tick->now.clock : tick->now.clock);
        tick_emit(tick, EVENT_SWITCH);
    }
}

static void unlock_door(Tick *tick, const TouchedBlock *touch)
{
    const Slot slot = mechanism_slot(tick->now.world, touch->cell);
    const int32_t key = 1 << clamp_i32(touch->id - ID_FIRST_KEY_DOOR, 0, KEY_COLOURS - 1);
    const int32_t held = tick->progress->values[SLOT_KEYS];
    if (held & key && ticks_since(&tick->now, slot) == NEVER) {
        tick_stamp(tick, slot);
        progress_set(tick->progress, SLOT_KEYS, held & ~key);
        tick_emit(tick, EVENT_DOOR);
    }
}

static void crumble_bridge(Tick *tick, const TouchedBlock *touch)
{
    const Slot slot = mechanism_slot(tick->now.world, touch->cell);
    if (touch->face.y > 0 && tick->player->on_ground &&
        ticks_since(&tick->now, slot) >= BRIDGE_READY_TICKS) {
        tick_stamp(tick, slot);
        tick_emit(tick, EVENT_CRUMBLE);
    }
}

/* The blades are on the side that it blows from. They break on whoever they hit. */
static void meet_fan(Tick *tick, const TouchedBlock *touch)
{
    if (cell_equal(touch->face, block_direction(touch->id))) {
        tick_stamp(tick, mechanism_slot(tick->now.world, touch->cell));
        tick->hit = true;
    }
}

static void flatten(Tick *tick)
{
    Player *player = tick->player;
    const bool was_riding = FORMS[player->form].vehicle;
    /* A walker whose body stays the same needs no room, even inside a block that has come back. */
    const bool same_body = player->form == FORM_FOOT && !tick_is_original(tick);
    if (tick_is_guarded(tick) || player->flattened > 0 ||
        !(same_body || body_change_form(tick, FORM_FLAT))) {
        return;
    }
    player->flattened = FLATTENED_TICKS;
    powers_end(player);
    tick_emit(tick, EVENT_FLATTEN);
    if (was_riding) {
        tick_emit(tick, EVENT_WRECK);
    }
}

static void apply(Tick *tick, const TouchedBlock *touch, Effect effect)
{
    if (effect == EFFECT_FLIP) {
        flip_switch(tick, touch); /* The one thing that is done to an inactive block. */
        return;
    }
    if (!block_is_active(&tick->now, touch->cell, touch->id)) {
        return;
    }
    switch (effect) {
    case EFFECT_HIT:
        tick->hit = true;
        break;
    case EFFECT_UNLOCK:
        unlock_door(tick, touch);
        break;
    case EFFECT_CRUMBLE:
        crumble_bridge(tick, touch);
        break;
    case EFFECT_SHRED:
        meet_fan(tick, touch);
        break;
    case EFFECT_FLATTEN:
        flatten(tick);
        break;
    default:
        break;
    }
}

static void apply_in_range(Tick *tick, Reach reach, CellRange range, Cell face)
{
    FOR_EACH_CELL (cell, range) {
        const BlockId id = world_block(tick->now.world, cell);
        const BlockBehaviour *behaviour = world_behaviour(tick->now.world, id);
        if (behaviour->reach == reach && !block_misses(tick, cell, behaviour)) {
            apply(tick, &(TouchedBlock){ cell, id, face }, behaviour->effect);
        }
    }
}

static CellRange spine_cells(const Tick *tick, Box body)
{
    CellRange spine = { cell_at(tick->player->position), cell_at(tick->player->position) };
    spine.last.y = layer_at(AXIS_Y, body.max.y - 1);
    if (tick_is_original(tick)) {
        spine.first.y = spine.last.y = layer_at(AXIS_Y, body.min.y + HAZARD_POINT);
    }
    return spine;
}

static void touch_faces(Tick *tick, Box body)
{
#pragma GCC unroll 6 /* With a constant axis, most faces are ruled out by one division. */
    for (uint32_t i = 0; i < 2 * AXIS_COUNT; i++) {
        const int32_t side = i % 2 ? 1 : -1;
        Cell face = cell_of(0, 0, 0);
        face.at[i / 2] = -side;
        CellRange against;
        if (box_face_cells(body, (Axis)(i / 2), side, &against)) {
            apply_in_range(tick, REACH_AGAINST, against, face);
        }
    }
}

static void touch_blocks(Tick *tick)
{
    const uint32_t near = tick->now.world->reaches & tick_nearby(tick);
    if (!(near & (1U << REACH_OVERLAP | 1U << REACH_SPINE | 1U << REACH_AGAINST))) {
        return;
    }
    /* Both as they are now, though a block may change the body's form. */
    const Box body = tick_body(tick);
    const CellRange spine = spine_cells(tick, body);
    const Cell none = cell_of(0, 0, 0);
    if (near & 1U << REACH_OVERLAP) {
        apply_in_range(tick, REACH_OVERLAP, box_cells(body), none);
    }
    if (near & 1U << REACH_SPINE) {
        apply_in_range(tick, REACH_SPINE, spine, none);
    }
    if (near & 1U << REACH_AGAINST) {
        touch_faces(tick, body);
    }
}

static void breathe(Tick *tick)
{
    Player *player = tick->player;
    const bool holding = tick_may_reach(tick, REACH_CENTRE) && head_is_under_water(tick) &&
                         player->form != FORM_BALLOON;
    if (holding && player->power == POWER_POTION) {
        return;
    }
    player->breath = holding ? max_i32(player->breath - 1, 0) : BREATH_TICKS;
    if (player->breath == LOW_BREATH_TICKS) {
        tick_emit(tick, EVENT_LOW_BREATH);
    }
    tick->hit |= player->breath == 0;
}

/* The teleporter that hangs over the feet with nothing solid between, if it has a partner. */
static bool find_teleporter(const Tick *tick, Cell *found)
{
    const World *world = tick->now.world;
    Cell cell = cell_at(tick->player->position);
    for (int32_t i = 0; i < TELEPORTER_REACH; i++) {
        cell.y++;
        if (world_behaviour(world, world_block(world, cell))->effect == EFFECT_TELEPORT) {
            const uint32_t here = mechanism_at(&world->mechanisms, cell);
            *found = cell;
            return world->mechanisms.items[here].partner != here;
        }
        if (cell_is_solid(&tick->now, cell)) {
            break;
        }
    }
    return false;
}

/* The lowest place in reach of the partner where the body fits. The two may hang at different
 * heights over their floors. */
static bool find_arrival(const Tick *tick, Cell teleporter, Vec3 *arrival)
{
    const World *world = tick->now.world;
    const Mechanism *items = world->mechanisms.items;
    const Mechanism *partner = &items[items[mechanism_at(&world->mechanisms, teleporter)].partner];
    Cell under = partner->middle;
    while (world_block(world, under) == partner->id) {
        under.y--;
    }
    bool found = false;
    for (int32_t i = 0; i < TELEPORTER_REACH && !cell_is_solid(&tick->now, under); i++, under.y--) {
        Vec3 feet = cell_floor(under);
        feet.z = world->view == VIEW_SIDE ? tick->player->position.z : feet.z;
        if (!box_overlaps_solid(&tick->now, body_box(tick->body, feet))) {
            *arrival = feet;
            found = true;
        }
    }
    return found;
}

static void wait_for_teleport(Tick *tick)
{
    Player *player = tick->player;
    Cell teleporter;
    if (!tick_may_reach(tick, REACH_OVERHEAD) || player->form != FORM_FOOT ||
        !find_teleporter(tick, &teleporter)) {
        player->teleport = 0;
        return;
    }
    if (player->teleport == JUST_TELEPORTED) {
        return;
    }
    player->teleport = min_i32(player->teleport + 1, TELEPORT_TICKS);
    Vec3 arrival;
    if (player->teleport == TELEPORT_TICKS && find_arrival(tick, teleporter, &arrival)) {
        player->position = arrival;
        player->rise = 0;
        player->teleport = JUST_TELEPORTED;
        player->warps++;
        body_find_support(tick);
        medium_sense(tick);
        tick_emit(tick, EVENT_TELEPORT);
    }
}

void block_effects_apply(Tick *tick)
{
    tick->hit |= effect_underfoot(tick) == EFFECT_HIT;
    touch_blocks(tick);
    breathe(tick);
    wait_for_teleport(tick);
}
