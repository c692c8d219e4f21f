#include "shared/sim/world_moment.h"

#include <stdlib.h>

int32_t ticks_since(const Moment *moment, Slot slot)
{
    const int32_t stamp = abs(moment->progress->values[slot]);
    return stamp == 0 ? NEVER : max_i32(moment->clock, stamp) - stamp;
}

bool object_is_spent(const Moment *moment, uint32_t object)
{
    const int32_t stamp = moment->progress->values[object_slot(object)];
    if (stamp == 0) {
        return false;
    }
    const int32_t age = ticks_since(moment, object_slot(object));
    if (moment->world->objects[object].kind == OBJECT_DYNAMITE) {
        return stamp < 0 || age < LAST_BLAST_TICKS + RESTOCK_TICKS;
    }
    return stamp > 0 || age < RESTOCK_TICKS;
}

bool dynamite_is_lit(const Moment *moment, uint32_t object)
{
    return moment->progress->values[object_slot(object)] > 0 &&
           ticks_since(moment, object_slot(object)) <= LAST_BLAST_TICKS;
}

bool exit_is_open(const Moment *moment)
{
    return moment->progress->values[SLOT_TREASURES] >= moment->world->treasure_count;
}

static int32_t stamp_at(const Moment *moment, Cell cell)
{
    return moment->progress->values[mechanism_slot(moment->world, cell)];
}

bool block_is_blasted(const Moment *moment, Cell cell)
{
    return moment->world->kind_counts[OBJECT_DYNAMITE] > 0 && stamp_at(moment, cell) != 0;
}

/* A saw obeys whichever switch in its row was flipped last, so it needs no memory of its own. */
static bool saw_is_running(const Moment *moment, Cell saw, BlockId id)
{
    int32_t latest = 0;
    for (Cell cell = cell_of(saw.x - SWITCH_RANGE, saw.y, saw.z); cell.x <= saw.x + SWITCH_RANGE;
         cell.x++) {
        if (world_kind(moment->world, world_block(moment->world, cell)) == BLOCK_SWITCH) {
            const int32_t stamp = stamp_at(moment, cell);
            latest = abs(stamp) > abs(latest) ? stamp : latest;
        }
    }
    return latest == 0 ? id == ID_SAW_RUNNING : latest > 0;
}

/* Wind dies with the fan at the head of its line. With no fan there, it blows for ever. */
static bool wind_is_blowing(const Moment *moment, Cell cell, BlockId wind)
{
    const Cell direction = block_direction(wind);
    BlockId id = wind;
    while (id == wind) {
        cell = cell_sub(cell, direction);
        id = world_block(moment->world, cell);
    }
    return world_kind(moment->world, id) != BLOCK_FAN ||
           !cell_equal(block_direction(id), direction) || stamp_at(moment, cell) == 0;
}

bool block_is_active(const Moment *moment, Cell cell, BlockId id)
{
    const World *world = moment->world;
    const BlockBehaviour *behaviour = world_behaviour(world, id);
    if (behaviour->period > 0 && wrap_i32(moment->clock, behaviour->period) >= behaviour->active) {
        return false;
    }
    switch (world_kind(world, id)) {
    case BLOCK_LIGHTNING:
        return wrap_i32(moment->clock, 2 * TICKS_PER_FRAME) < TICKS_PER_FRAME;
    case BLOCK_SAW:
        return !block_is_blasted(moment, cell) && saw_is_running(moment, cell, id);
    case BLOCK_DRIP:
        return !block_is_blasted(moment, cell);
    case BLOCK_WIND:
        return wind_is_blowing(moment, cell, id);
    case BLOCK_FAN:
        return stamp_at(moment, cell) == 0;
    case BLOCK_SWITCH: {
        const int32_t stamp = stamp_at(moment, cell);
        return stamp == 0 ? id == ID_SWITCH_ON : stamp > 0;
    }
    case BLOCK_BRIDGE: {
        const int32_t age = ticks_since(moment, mechanism_slot(world, cell));
        return age < BRIDGE_HOLDS_TICKS || age >= BRIDGE_RETURNS_TICKS;
    }
    case BLOCK_KEY_DOOR: {
        const int32_t age = ticks_since(moment, mechanism_slot(world, cell));
        /* In the original, its sliding is only a picture. */
        return age == NEVER || (age < DOOR_TICKS && world->contacts != CONTACTS_ORIGINAL);
    }
    case BLOCK_TREASURE_DOOR:
        return moment->progress->values[SLOT_TREASURES] < treasure_door_price(id);
    case BLOCK_GATE:
        return !gate_is_open(moment, wiring_gate(&world->wiring, id));
    default:
        return true;
    }
}
