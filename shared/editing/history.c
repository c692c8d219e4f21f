#include "shared/editing/history.h"

#include <string.h>

#include "shared/base/memory.h"

enum { AUTHOR_COST = 96, STEP_COST = 64, WORK_PER_VERSION = 8 };

History *history_create(Items *items, const Palette *palette)
{
    History *history = memory_new(1, sizeof *history);
    history->items = items;
    history->colours = memory_new(1, sizeof *history->colours);
    colour_table_init(history->colours, palette);
    return history;
}

void history_destroy(History *history)
{
    for (uint32_t i = 0; i < TILE_COUNT; i++) {
        tile_destroy(history->tiles[i]);
    }
    for (uint32_t id = 1; id <= history->author_count; id++) {
        author_destroy(history->authors[id]);
    }
    items_destroy(history->items);
    free(history->colours);
    free(history);
}

static uint64_t share_of_hash(uint32_t index, const Tile *tile)
{
    return tile ? hash_with(index, tile_hash(tile)) : 0;
}

static void total_items(History *history)
{
    history->totals.items_hash = items_hash(history->items);
    history->totals.items_cost = items_cost(history->items);
}

bool history_take_stock(History *history)
{
    bool known = true;
    for (uint32_t i = 0; i < TILE_COUNT; i++) {
        const Tile *tile = history->tiles[i];
        if (tile) {
            history->totals.tiles_hash += share_of_hash(i, tile);
            history->totals.tiles_cost += tile_cost(tile);
            known &= colour_table_count(history->colours, tile->shown, 1);
        }
    }
    for (uint32_t id = 1; id <= history->author_count; id++) {
        author_seal(history->authors[id]);
    }
    total_items(history);
    return known;
}

AuthorId history_find_author(const History *history, const AuthorKey *key)
{
    for (uint32_t id = 1; id <= history->author_count; id++) {
        if (memcmp(&history->authors[id]->key, key, sizeof *key) == 0) {
            return (AuthorId)id;
        }
    }
    return NOBODY;
}

uint64_t history_hash(const History *history)
{
    const Totals *totals = &history->totals;
    const Palette *palette = &history->colours->palette;
    uint64_t hash = hash_with(totals->tiles_hash + totals->last_step, totals->items_hash);
    for (uint32_t id = 1; id <= history->author_count; id++) {
        hash = hash_with(hash, history->authors[id]->hash);
    }
    for (uint32_t i = 0; i < palette->count; i++) {
        hash = hash_with(hash, palette->colours[i]);
    }
    return hash;
}

uint64_t history_cost(const History *history)
{
    uint64_t cost = history->totals.tiles_cost + history->totals.items_cost;
    for (uint32_t id = 1; id <= history->author_count; id++) {
        cost += AUTHOR_COST + (uint64_t)STEP_COST * history->authors[id]->step_count;
    }
    return cost;
}

Transaction transaction_begin(History *history)
{
    return (Transaction){ .history = history, .totals = history->totals };
}

void transaction_set_tile(Transaction *transaction, uint32_t index, Tile *tile)
{
    History *history = transaction->history;
    Tile *old = history->tiles[index];
    const uint32_t old_cost = tile_cost(old);
    const uint32_t cost = tile_cost(tile);
    transaction->tiles =
        memory_grow(transaction->tiles, transaction->tile_count, sizeof *transaction->tiles);
    transaction->tiles[transaction->tile_count++] =
        (ReplacedTile){ old, index, tile_shown(old) != tile_shown(tile) };
    transaction->work += ((uint64_t)old_cost + cost) / 4;
    history->tiles[index] = tile;
    history->totals.tiles_hash += share_of_hash(index, tile) - share_of_hash(index, old);
    history->totals.tiles_cost += (uint64_t)cost - old_cost;
}

Items *transaction_items(Transaction *transaction)
{
    History *history = transaction->history;
    if (!transaction->items) {
        transaction->items = history->items;
        history->items = items_copy(transaction->items);
        transaction->work += (uint64_t)WORK_PER_VERSION * history->items->count;
    }
    return history->items;
}

static void replace_author(Transaction *transaction, AuthorId id, AuthorRecord *author)
{
    transaction->authors =
        memory_grow(transaction->authors, transaction->author_count, sizeof *transaction->authors);
    transaction->authors[transaction->author_count++] =
        (ReplacedAuthor){ transaction->history->authors[id], id };
    transaction->history->authors[id] = author;
}

AuthorRecord *transaction_author(Transaction *transaction, AuthorId id)
{
    bool replaced = false;
    for (uint32_t i = 0; i < transaction->author_count; i++) {
        replaced |= transaction->authors[i].id == id;
    }
    if (!replaced) {
        replace_author(transaction, id, author_copy(transaction->history->authors[id]));
    }
    return transaction->history->authors[id];
}

void transaction_admit(Transaction *transaction, AuthorId id, const AuthorKey *key)
{
    transaction->history->author_count += id > transaction->history->author_count;
    replace_author(transaction, id, author_new(key, 1));
}

bool transaction_recolour(Transaction *transaction, Error *error)
{
    History *history = transaction->history;
    const Blob **lacking = NULL;
    size_t lacking_count = 0;
    for (uint32_t i = 0; i < transaction->tile_count; i++) {
        const Blob *before = tile_shown(transaction->tiles[i].old);
        const Blob *after = tile_shown(history->tiles[transaction->tiles[i].index]);
        if (!transaction->tiles[i].repainted ||
            !(runs_have_colour(before) || runs_have_colour(after))) {
            continue;
        }
        if (!transaction->colours) {
            transaction->colours = history->colours;
            history->colours = memory_new(1, sizeof *history->colours);
            *history->colours = *transaction->colours;
        }
        colour_table_count(history->colours, before, -1);
        if (!colour_table_count(history->colours, after, 1)) {
            lacking = memory_grow((void *)lacking, lacking_count, sizeof(Blob *));
            lacking[lacking_count++] = after;
        }
    }
    const bool admitted = colour_table_admit(history->colours, lacking, lacking_count, error);
    free((void *)lacking);
    return admitted;
}

void transaction_seal(Transaction *transaction)
{
    for (uint32_t i = 0; i < transaction->author_count; i++) {
        author_seal(transaction->history->authors[transaction->authors[i].id]);
    }
    if (transaction->items) {
        total_items(transaction->history);
    }
}

void transaction_keep(Transaction *transaction)
{
    for (uint32_t i = 0; i < transaction->tile_count; i++) {
        tile_destroy(transaction->tiles[i].old);
    }
    for (uint32_t i = 0; i < transaction->author_count; i++) {
        author_destroy(transaction->authors[i].old);
    }
    if (transaction->items) {
        items_destroy(transaction->items);
    }
    free(transaction->colours);
    free(transaction->tiles);
    free(transaction->authors);
}

void transaction_roll_back(Transaction *transaction)
{
    History *history = transaction->history;
    while (transaction->tile_count > 0) {
        const ReplacedTile *replaced = &transaction->tiles[--transaction->tile_count];
        tile_destroy(history->tiles[replaced->index]);
        history->tiles[replaced->index] = replaced->old;
    }
    while (transaction->author_count > 0) {
        const ReplacedAuthor *replaced = &transaction->authors[--transaction->author_count];
        author_destroy(history->authors[replaced->id]);
        history->authors[replaced->id] = replaced->old;
        history->author_count -= !replaced->old;
    }
    if (transaction->items) {
        items_destroy(history->items);
        history->items = transaction->items;
    }
    if (transaction->colours) {
        free(history->colours);
        history->colours = transaction->colours;
    }
    history->totals = transaction->totals;
    free(transaction->tiles);
    free(transaction->authors);
}
