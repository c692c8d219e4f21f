/* The world as it stands on one tick. Collision, hazards and the renderer all ask here, so what
 * you see is what you hit. */
#pragma once
#include "shared/sim/progress.h"

enum {
    DOOR_TICKS = DURATION(250),
    SWITCH_TICKS = DURATION(50),
    SWITCH_RANGE = 20, /* Cells along X. */
    BRIDGE_HOLDS_TICKS = DURATION(80),
    BRIDGE_RETURNS_TICKS = BRIDGE_HOLDS_TICKS + DURATION(680),
    BRIDGE_READY_TICKS = DURATION(785),
    NEVER = INT32_MAX,
};

/* Borrows both. */
typedef struct Moment {
    const World *world;
    const Progress *progress;
    int32_t clock;
} Moment;

/* Whether a block is doing its work: a door shut, a saw running, a bridge holding, a switch on. */
bool block_is_active(const Moment *moment, Cell cell, BlockId id);
/* Ticks since a slot was set, or NEVER. */
int32_t ticks_since(const Moment *moment, Slot slot);
/* Whether an object has been collected or defeated; for a checkpoint, reached. */
bool object_is_spent(const Moment *moment, uint32_t object);
bool exit_is_open(const Moment *moment);

static inline bool cell_is_solid(const Moment *moment, Cell cell)
{
    const BlockId id = world_block(moment->world, cell);
    const Solidity solidity = world_behaviour(moment->world, id)->solidity;
    return solidity == SOLID_ALWAYS ||
           (solidity == SOLID_WHILE_ACTIVE && block_is_active(moment, cell, id));
}
