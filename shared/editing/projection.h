/* The world that a history comes to. It is told what may have changed, and redoes only that. */
#pragma once
#include "shared/editing/history.h"

/* Indices, each listed once. */
typedef struct StaleList {
    uint16_t items[TILE_COUNT];
    bool listed[TILE_COUNT];
    uint32_t count;
} StaleList;

typedef struct Projection {
    World *world; /* Owned. */
    BlockCensus census;
    bool may_change[TILE_COUNT]; /* The census's. No world has more chunks than there are tiles. */
    Buffer ids[ITEM_KIND_COUNT]; /* An ItemId for each of the world's objects, signs and gates. */

    StaleList stale_tiles;
    StaleList stale_chunks;
    bool stale_items;
    bool unfinished;
    bool recoloured;

    uint32_t revision;
    uint32_t items_revision;
    uint32_t chunk_revisions[TILE_COUNT];
    uint64_t work; /* Only ever grows. */
} Projection;

/* With everything stale. */
Projection *projection_create(void);
void projection_destroy(Projection *projection);

/* Before or after it is rolled back, as well as when it is made. */
void projection_note(Projection *projection, const Transaction *transaction);
/* False if the history is not a valid world. The world must then not be used until an update from
 * one that is. */
bool projection_update(Projection *projection, const History *history, Error *error);
