/* Writes a near or a middle table, as shared/protocol/snapshot_crowd.h lays them out. */
#pragma once
#include "server/replication/interest.h"
#include "server/replication/pose_history.h"

typedef struct TablePlan {
    const Neighbours *chosen; /* At most MAX_TABLE_PLAYERS. */
    const TableIds *base;     /* Not looked at with an age of 0. */
    uint32_t age;
    Vec3 origin;
    size_t limit; /* Of the writer's bits: at least table_least_bits more than it has. */
    bool *wanted; /* [seat]. Scratch, all false between tables. */
} TablePlan;

/* What a table takes if everyone is left out. */
static inline size_t table_least_bits(const TablePlan *plan)
{
    return 1 + (plan->age > 0 ? 2U * plan->base->count : 0);
}

/* Writes as many of the chosen as fit, and lists them in `sent`. */
void table_write(BitWriter *writer, PoseHistory *history, const TablePlan *plan, TableIds *sent);
