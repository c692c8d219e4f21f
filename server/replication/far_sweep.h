/* Gives every seat its turn in a far table. One cursor strides through the seats for all clients,
 * each of whom is sent those that it has passed since their last snapshot. So on one tick most are
 * sent the same seats, and those in one region the very same bits, which are coded once. */
#pragma once
#include "server/replication/pose_history.h"
#include "shared/protocol/far_table.h"

enum { INTEREST_RADIUS = 48 }; /* Blocks. Everyone within it has a turn, and some beyond. */

typedef struct CodedRegion CodedRegion;

typedef struct FarSweep {
    const Round *round;
    const PoseHistory *history;
    uint32_t span;   /* Of the seats that are swept. It shrinks only when a lap ends. */
    uint32_t cursor; /* The next seat. */
    uint32_t stride; /* Seats that it moves at a time. */
    CodedRegion *regions;
} FarSweep;

/* Borrows the history. */
void far_sweep_init(FarSweep *sweep, const PoseHistory *history);
void far_sweep_free(FarSweep *sweep);
/* Once a tick, after the history's capture. No seat from `span` on is taken. */
void far_sweep_advance(FarSweep *sweep, const Round *round, uint32_t span);

/* Writes the flag, and a table for someone at `centre`, of the seats from `*next` on. It moves that
 * past those that fit, with the writer at `limit` bits at most, which must leave room for the flag.
 */
void far_sweep_write(FarSweep *sweep, BitWriter *writer, size_t limit, Vec3 centre, uint32_t *next);
