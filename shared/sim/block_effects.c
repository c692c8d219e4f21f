#include "shared/sim/block_effects.h"

#include "shared/sim/movement.h"
#include "shared/sim/surroundings.h"

/* A block within reach. */
typedef struct Touch {
    Cell cell;
    BlockId id;
    Cell face; /* For REACH_AGAINST: the step from the block toward the body. */
} Touch;

static void flip_switch(Tick *tick, const Touch *touch)
{
    const Slot slot = mechanism_slot(tick->now.world, touch->cell);
    if (tick->pressed & BUTTON_ACTION && ticks_since(&tick->now, slot) >= SWITCH_TICKS) {
        const bool on = block_is_active(&tick->now, touch->cell, touch->id);
        progress_set(tick->progress, slot, on ? -tick->now.clock : tick->now.clock);
        tick_emit(tick, EVENT_SWITCH);
    }
}

static void unlock_door(Tick *tick, const Touch *touch)
{
    const Slot slot = mechanism_slot(tick->now.world, touch->cell);
    const int32_t key = 1 << (touch->id - ID_FIRST_KEY_DOOR);
    const int32_t held = tick->progress->values[SLOT_KEYS];
    if (held & key && ticks_since(&tick->now, slot) == NEVER) {
        tick_stamp(tick, slot);
        progress_set(tick->progress, SLOT_KEYS, held & ~key);
        tick_emit(tick, EVENT_DOOR);
    }
}

static void crumble_bridge(Tick *tick, const Touch *touch)
{
    const Slot slot = mechanism_slot(tick->now.world, touch->cell);
    if (touch->face.y > 0 && tick->player->on_ground &&
        ticks_since(&tick->now, slot) >= BRIDGE_READY_TICKS) {
        tick_stamp(tick, slot);
        tick_emit(tick, EVENT_CRUMBLE);
    }
}

/* The blades are on the side that it blows from. They break on whoever they hit. */
static void meet_fan(Tick *tick, const Touch *touch)
{
    if (cell_equal(touch->face, block_direction(touch->id))) {
        tick_stamp(tick, mechanism_slot(tick->now.world, touch->cell));
        tick->hit = true;
    }
}

static void flatten(Tick *tick)
{
    if (!tick_is_guarded(tick) && tick->player->flattened == 0) {
        tick->player->flattened = FLATTENED_TICKS;
        tick_emit(tick, EVENT_FLATTEN);
    }
}

static void apply(Tick *tick, const Touch *touch, Effect effect)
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
    if (!tick_may_reach(tick, reach)) {
        return;
    }
    FOR_EACH_CELL (cell, range) {
        const Touch touch = { cell, world_block(tick->now.world, cell), face };
        const BlockBehaviour *behaviour = world_behaviour(tick->now.world, touch.id);
        if (behaviour->reach == reach) {
            apply(tick, &touch, behaviour->effect);
        }
    }
}

static void touch_blocks(Tick *tick)
{
    const Box body = tick_body(tick);
    const Cell none = cell_of(0, 0, 0);
    const CellRange overlapped = box_cells(body);
    CellRange spine = { cell_at(tick->player->position), cell_at(tick->player->position) };
    spine.last.y = overlapped.last.y;
    apply_in_range(tick, REACH_OVERLAP, overlapped, none);
    apply_in_range(tick, REACH_SPINE, spine, none);
    for (uint32_t i = 0; tick_may_reach(tick, REACH_AGAINST) && i < 2 * AXIS_COUNT; i++) {
        const int32_t side = i % 2 ? 1 : -1;
        Cell face = none;
        face.at[i / 2] = -side;
        CellRange against;
        if (box_face_cells(body, (Axis)(i / 2), side, &against)) {
            apply_in_range(tick, REACH_AGAINST, against, face);
        }
    }
}

static void breathe(Tick *tick)
{
    Player *player = tick->player;
    player->breath = head_is_under_water(tick) ? max_i32(player->breath - 1, 0) : BREATH_TICKS;
    if (player->breath == LOW_BREATH_TICKS) {
        tick_emit(tick, EVENT_LOW_BREATH);
    }
    tick->hit |= player->breath == 0;
}

/* Finds where the teleporter overhead leads. False if there is none, or it has no partner. */
static bool find_arrival(const Tick *tick, Vec3 *arrival)
{
    const World *world = tick->now.world;
    const Vec3 feet = tick->player->position;
    for (int32_t height = 1; tick_may_reach(tick, REACH_OVERHEAD) && height <= 2; height++) {
        const Cell cell = cell_add(cell_at(feet), cell_of(0, height, 0));
        if (world_behaviour(world, world_block(world, cell))->effect == EFFECT_TELEPORT) {
            const uint32_t here = mechanism_at(&world->mechanisms, cell);
            const uint32_t there = world->mechanisms.items[here].partner;
            *arrival = cell_floor(world->mechanisms.items[there].middle);
            arrival->y -= height * BLOCK;
            arrival->z = world->view == VIEW_SIDE ? feet.z : arrival->z;
            return there != here;
        }
    }
    return false;
}

static void wait_for_teleport(Tick *tick)
{
    Player *player = tick->player;
    Vec3 arrival;
    if (!find_arrival(tick, &arrival)) {
        player->teleport = 0;
        return;
    }
    if (player->teleport == JUST_TELEPORTED) {
        return;
    }
    player->teleport = min_i32(player->teleport + 1, TELEPORT_TICKS);
    if (player->teleport == TELEPORT_TICKS &&
        !box_overlaps_solid(&tick->now, body_box(tick->profile, arrival))) {
        player->position = arrival;
        player->rise = 0;
        player->teleport = JUST_TELEPORTED;
        player->warps++;
        movement_find_support(tick);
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
