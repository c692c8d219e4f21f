/* A run of seats, to half a block. It refers to no baseline and to no receiver, so that one coding
 * serves everyone in a region, and it has no ids, so that a player takes under three bytes:
 *
 *   the first seat; how many; 0, or 1 and how many come before the run wraps to seat 0; the lap
 *   for each axis:  an origin, and the order of a code
 *   for each seat:  the coarse looks of whoever is there and in range, if anyone; and their place
 *                   from the origin, or from their lift's */
#pragma once
#include "shared/protocol/snapshot_crowd.h"

enum {
    FAR_UNIT = HALF_BLOCK / POSE_UNIT,
    MAX_FAR_SEATS = 160,
    MAX_LAP_TICKS = 2 * TICKS_PER_SECOND,
};

typedef struct FarRow {
    PlayerId id;
    bool present;
    Pose pose; /* Only if they are. */
} FarRow;

typedef struct FarTable {
    uint32_t lap; /* About how many ticks pass before these seats have their turn again. */
    uint32_t count;
    FarRow rows[MAX_FAR_SEATS]; /* Ids rise by one, and may go back to 0 once. */
} FarTable;

/* Writes as many rows as fit in `room` bits, and returns how many. With none, nothing is written.
 */
uint32_t far_table_write(BitWriter *writer, const FarTable *table, size_t room);
/* The reader fails if the table is malformed. */
void far_table_read(BitReader *reader, FarTable *table);
