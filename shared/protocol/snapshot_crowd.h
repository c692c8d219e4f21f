/* The other players in a snapshot, as a string of bits:
 *
 *   the near table                                  those who are in every snapshot
 *   0, or 1, the age of its baseline, and the middle table      the next nearest, now and then
 *   0, or 1 and the far table (far_table.h)         a few of everyone, in turn
 *
 * The near and the middle table have one form, and each follows on from an earlier one of its kind:
 *
 *   for each player in the baseline, in its order:  1 and the change of pose; 01 if there is none;
 *                                                   or 00 if they are left out
 *   0, or 1 and two orders for codes, and then
 *     for each newcomer, by rising id:              the step from the last id, the looks, and the
 *                                                   place from the receiver's, or from their lift's
 *     a step of 0
 *
 * The players of a table are those kept and then the newcomers, in the order written. */
#pragma once
#include "shared/protocol/pose_code.h"
#include "shared/protocol/protocol.h"

enum {
    MAX_TABLE_PLAYERS = 80,
    AGE_BITS = 6,
    ORDER_BITS = 4,
    PLAYER_ID_BITS = 11,
    MIDDLE_TICKS = 6, /* Between two middle tables, unless snapshots are farther apart than half. */
};

typedef uint16_t PlayerId;

/* Who is in a table: all that its writer needs to remember of one. */
typedef struct TableIds {
    uint8_t count;
    uint8_t kept; /* The first so many were in its baseline too, */
    uint8_t age;  /* which was this many ticks older. */
    PlayerId ids[MAX_TABLE_PLAYERS];
} TableIds;

typedef struct TableRow {
    Pose pose;
    Pose earlier; /* That in the baseline, for one who was kept. */
} TableRow;

typedef struct CrowdTable {
    TableIds who;
    TableRow rows[MAX_TABLE_PLAYERS];
} CrowdTable;

/* The Heading.span of a row in a baseline of that age. */
static inline uint32_t table_heading_span(const TableIds *base, uint32_t row, uint32_t age)
{
    return row < base->kept && age + base->age < BASELINE_TICKS ? base->age : 0;
}

/* What newcomers' places are measured from, in POSE_UNIT. */
Vec3 table_origin(const Player *receiver);

/* Crowds are flatter than they are wide. */
static inline uint32_t table_height_order(uint32_t level_order)
{
    return level_order < 4 ? level_order : 4;
}

/* `base` is the table of `age` ticks earlier. With an age of 0 there is none, and it is ignored.
 * The reader fails if the table is malformed. */
void crowd_table_read(BitReader *reader, const CrowdTable *base, uint32_t age, Vec3 origin,
                      CrowdTable *table);
