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
    LAST_BLAST_TICKS = DURATION(345), /* After the fuse is lit. */
    RESTOCK_TICKS = DURATION(500),    /* From a blast until what it took is back. */
    NEVER = INT32_MAX,
};

/* Borrows both. */
typedef struct Moment {
    const World *world;
    const Progress *progress;
    int32_t clock;
    BlockId passes; /* A solid that the body in question goes through, or ID_AIR. */
} Moment;

static inline Moment moment_of(const World *world, const Progress *progress, int32_t clock)
{
    return (Moment){ world, progress, clock, ID_AIR };
}

/* Whether a block is doing its work: a door shut, a saw running, a bridge holding, a switch on. */
bool block_is_active(const Moment *moment, Cell cell, BlockId id);
/* Ticks since a slot was set, or NEVER. */
int32_t ticks_since(const Moment *moment, Slot slot);
/* Of a block with MEMORY_BLAST. */
bool block_is_blasted(const Moment *moment, Cell cell);
/* Whether an object has been collected or destroyed, and is not back; for a checkpoint, reached. */
bool object_is_spent(const Moment *moment, uint32_t object);
/* From the lighting of its fuse to its last blast. */
bool dynamite_is_lit(const Moment *moment, uint32_t object);
bool exit_is_open(const Moment *moment);

/* A gate stays open without its signals while a player or a crate is in it. */
static inline bool gate_is_open(const Moment *moment, const SignalGate *gate)
{
    const int32_t *slots = moment->progress->values + gate->first_slot;
    return slots[GATE_OPENED] > slots[GATE_SHUT];
}

static inline bool block_is_always_solid(const Moment *moment, BlockId id)
{
    return world_behaviour(moment->world, id)->solidity == SOLID_ALWAYS && id != moment->passes;
}

static inline __attribute__((always_inline)) bool cell_is_solid(const Moment *moment, Cell cell)
{
    const BlockId id = world_block(moment->world, cell);
    return block_is_always_solid(moment, id) ||
           (world_behaviour(moment->world, id)->solidity == SOLID_WHILE_ACTIVE &&
            block_is_active(moment, cell, id));
}
