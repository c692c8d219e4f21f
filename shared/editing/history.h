/* All that replicas of a document have in common. It is altered only within a transaction, which
 * puts new parts in the place of old ones and keeps the old, so that a rollback just puts them
 * back. */
#pragma once
#include "shared/editing/author_undo.h"
#include "shared/editing/colour_table.h"
#include "shared/editing/item_history.h"

/* Kept up to date as parts are replaced. */
typedef struct Totals {
    StepNumber last_step;
    uint64_t tiles_hash; /* A sum, so that each tile's share can be taken out again. */
    uint64_t tiles_cost;
    uint64_t items_hash;
    uint64_t items_cost;
} Totals;

typedef struct History {
    Tile *tiles[TILE_COUNT];
    AuthorRecord *authors[1 + MAX_AUTHORS]; /* By AuthorId, and so NULL at NOBODY. */
    uint32_t author_count;                  /* They have the ids from 1 on. */
    Items *items;
    ColourTable *colours;
    Totals totals;
} History;

typedef struct ReplacedTile {
    Tile *old;
    uint32_t index;
    bool repainted; /* Whether it may look different now. */
} ReplacedTile;

typedef struct ReplacedAuthor {
    AuthorRecord *old; /* NULL for a newcomer. */
    AuthorId id;
} ReplacedAuthor;

/* It owns the old parts. */
typedef struct Transaction {
    History *history;
    Totals totals;
    ReplacedTile *tiles;
    ReplacedAuthor *authors;
    uint32_t tile_count, author_count;
    Items *items; /* These two are NULL unless they were replaced. */
    ColourTable *colours;
    bool items_shown; /* Whether the items may look different now. */
    uint64_t work;
} Transaction;

/* With no tiles or authors. It takes over the items. */
History *history_create(Items *items, const Palette *palette);
void history_destroy(History *history);
/* After its parts were filled in directly. False if a colour is not in the palette. */
bool history_take_stock(History *history);

/* NOBODY for a stranger. */
AuthorId history_find_author(const History *history, const AuthorKey *key);
uint64_t history_hash(const History *history);
uint64_t history_cost(const History *history);

Transaction transaction_begin(History *history);
/* Takes over the tile. */
void transaction_set_tile(Transaction *transaction, uint32_t index, Tile *tile);
/* These return a part that may be altered until the transaction ends. */
Items *transaction_items(Transaction *transaction);
AuthorRecord *transaction_author(Transaction *transaction, AuthorId id);
/* Gives an id, the next or one in use, to a new key. */
void transaction_admit(Transaction *transaction, AuthorId id, const AuthorKey *key);
/* Once, when all is repainted: frees the colours that no longer show, and admits the new. */
bool transaction_recolour(Transaction *transaction, Error *error);
/* Brings the totals up to date. */
void transaction_seal(Transaction *transaction);

/* One of these ends a transaction. Only the latest can be rolled back. */
void transaction_keep(Transaction *transaction);
void transaction_roll_back(Transaction *transaction);
