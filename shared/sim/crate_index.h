/* Finds the crates next to a crate, so that the cost of a heap does not grow with its square.
 *
 * As in the object index, each axis is cut into slabs with a bit for each crate. But crates move,
 * so this one is made on the stack when it is needed, and its few slabs repeat through the world.
 */
#pragma once
#include "shared/sim/mover_position.h"

enum { CRATE_SLABS = 32, CRATE_WORDS = MAX_CRATES / 64 };

/* A crate's number is its place among the world's crates. */
typedef struct CrateIndex {
    uint32_t words;                                      /* In use. */
    uint64_t bits[CRATE_WORDS][AXIS_COUNT][CRATE_SLABS]; /* By number. */
    Vec3 centres[MAX_CRATES];                            /* The same. */
} CrateIndex;

/* With each crate that is not destroyed, where it is at this moment. */
void crate_index_init(CrateIndex *index, const Moment *moment);
bool crate_index_has(const CrateIndex *index, uint32_t number);
void crate_index_remove(CrateIndex *index, uint32_t number);
/* Lists all whose centres are within a block of this one on every axis, and returns how many. */
uint32_t crate_index_near(const CrateIndex *index, Vec3 centre, uint16_t numbers[MAX_CRATES]);
