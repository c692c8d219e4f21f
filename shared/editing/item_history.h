/* The history of all that is not a block: objects, signs, gates, settings and shapes. Each item is
 * a stack of versions, as each cell is of marks, and a version is the text that a file would have.
 * Items keep the order in which they were made. */
#pragma once
#include "shared/editing/edit.h"
#include "shared/editing/tile_history.h"
#include "shared/formats/world_statement.h"

enum {
    ITEM_IS_SHAPE = STATEMENT_KIND_COUNT,
    MAX_SHAPES_BYTES = 256 << 10,
    /* Of removed items that only a revert could bring back. Those that the document began with are
     * always kept, and of the rest the newest. */
    MAX_REMOVED_BYTES = 1 << 20,
};

typedef struct Version {
    ItemId id;
    Blob *text;      /* NULL if the item was removed. */
    StepNumber step; /* 0 once it is settled. */
    AuthorId author;
    uint8_t kind; /* The text's StatementKind, or ITEM_IS_SHAPE. */
    bool undone;
} Version;

typedef struct Items {
    Version *versions; /* Owned. Each item's stand together, the oldest first. */
    uint32_t count;
} Items;

Items *items_copy(const Items *items);
void items_destroy(Items *items);

/* Puts a version on top of its item, and takes over its text. */
void items_put(Items *items, Version version);
/* The same, for the last item or a new one. */
void items_append(Items *items, Version version);

void items_set_undone(Items *items, StepNumber step, bool undone);
/* These three do as the tiles' functions do. */
void items_retire(Items *items, StepNumber step);
void items_revert(Items *items, AuthorId author);
void items_disown(Items *items, AuthorId author);

/* Goes through the items that are in the world, with `*at` from 0. NULL after the last. */
const Version *items_next(const Items *items, uint32_t *at);
/* NULL if it is not in the world. */
const Version *items_find(const Items *items, ItemId id);
/* Whether it is even remembered. */
bool items_know(const Items *items, ItemId id);
bool items_have_author(const Items *items, AuthorId author);

uint64_t items_hash(const Items *items);
uint32_t items_cost(const Items *items);
uint32_t version_cost(const Version *version);

/* Those that a document begins with are numbered from 1. */
ItemId item_id_by_author(const AuthorKey *key, uint32_t count);
/* Settings and shapes go by name, so that a later one takes the place of an earlier. */
ItemId item_id_of_setting(StatementKind kind, int32_t team);
ItemId item_id_of_shape(const char *name);
