#include "shared/editing/undo.h"

enum { WORK_PER_SEARCH = 1 << 20, WORK_PER_VERSION = 4 };

static void set_undone(Transaction *transaction, const Step *step, bool undone)
{
    for (uint32_t i = 0; i < step_tile_count(step); i++) {
        const uint32_t index = step_tile(step, i);
        transaction_set_tile(
            transaction, index,
            tile_with_undone(transaction->history->tiles[index], step->number, undone));
    }
    if (step->has_items) {
        items_set_undone(transaction_items(transaction), step->number, undone);
        transaction->items_shown = true;
    }
}

bool undo_last(Transaction *transaction, AuthorId id, Error *error)
{
    if (id == NOBODY || transaction->history->authors[id]->done == 0) {
        return FAIL(error, "there is nothing to undo");
    }
    AuthorRecord *author = transaction_author(transaction, id);
    set_undone(transaction, &author->steps[--author->done], true);
    return true;
}

bool undo_redo(Transaction *transaction, AuthorId id, Error *error)
{
    const AuthorRecord *before = transaction->history->authors[id];
    if (id == NOBODY || before->done == before->step_count) {
        return FAIL(error, "there is nothing to redo");
    }
    AuthorRecord *author = transaction_author(transaction, id);
    set_undone(transaction, &author->steps[author->done++], false);
    return true;
}

/* Changes every tile that the author has had a hand in. Returns whether there was one. */
static bool alter_tiles_of(Transaction *transaction, AuthorId id,
                           Tile *(*changed)(const Tile *, AuthorId))
{
    const uint32_t before = transaction->tile_count;
    for (uint32_t i = 0; i < TILE_COUNT; i++) {
        if (tile_has_author(transaction->history->tiles[i], id)) {
            transaction_set_tile(transaction, i, changed(transaction->history->tiles[i], id));
        }
    }
    transaction->work += WORK_PER_SEARCH;
    return transaction->tile_count > before;
}

bool undo_revert(Transaction *transaction, AuthorId id, Error *error)
{
    const bool has_items = id != NOBODY && items_have_author(transaction->history->items, id);
    if ((id == NOBODY || !alter_tiles_of(transaction, id, tile_reverted)) && !has_items) {
        return FAIL(error, "that key has no edits to take back");
    }
    if (has_items) {
        items_revert(transaction_items(transaction), id);
        transaction->items_shown = true;
    }
    AuthorRecord *author = transaction_author(transaction, id);
    while (author->step_count > 0) {
        author_remove_step(author, author->step_count - 1);
    }
    author->last_step = 0; /* The first to give up its id. */
    return true;
}

static void retire(Transaction *transaction, AuthorRecord *author, uint32_t index)
{
    const Step *step = &author->steps[index];
    for (uint32_t i = 0; i < step_tile_count(step); i++) {
        const uint32_t tile = step_tile(step, i);
        transaction_set_tile(transaction, tile,
                             tile_retired(transaction->history->tiles[tile], step->number));
    }
    if (step->has_items) {
        items_retire(transaction_items(transaction), step->number);
        transaction->work += (uint64_t)WORK_PER_VERSION * transaction->history->items->count;
    }
    author->cost -= step->cost;
    author_remove_step(author, index);
}

/* The step farthest from the present: the oldest to undo, or else the last to redo. */
static void retire_farthest(Transaction *transaction, AuthorId id)
{
    AuthorRecord *author = transaction_author(transaction, id);
    retire(transaction, author, author->done > 0 ? 0 : author->step_count - 1);
}

static AuthorId evict_idlest(Transaction *transaction)
{
    const History *history = transaction->history;
    AuthorId idlest = 1;
    for (uint32_t id = 2; id <= history->author_count; id++) {
        if (history->authors[id]->last_step < history->authors[idlest]->last_step) {
            idlest = (AuthorId)id;
        }
    }
    while (history->authors[idlest]->step_count > 0) {
        retire_farthest(transaction, idlest);
    }
    alter_tiles_of(transaction, idlest, tile_disowned);
    items_disown(transaction_items(transaction), idlest);
    return idlest;
}

AuthorId undo_begin_step(Transaction *transaction, const AuthorKey *key)
{
    History *history = transaction->history;
    AuthorId id = history_find_author(history, key);
    if (id == NOBODY) {
        id = history->author_count < MAX_AUTHORS ? (AuthorId)(history->author_count + 1)
                                                 : evict_idlest(transaction);
        transaction_admit(transaction, id, key);
    }
    AuthorRecord *author = transaction_author(transaction, id);
    while (author->step_count > author->done) {
        retire(transaction, author, author->step_count - 1);
    }
    author->last_step = ++history->totals.last_step;
    return id;
}

static Step newest_step(const Transaction *transaction, uint32_t first_painted)
{
    const History *history = transaction->history;
    Step step = { .number = history->totals.last_step };
    Buffer tiles = { 0 };
    for (uint32_t i = first_painted; i < transaction->tile_count; i++) {
        const Tile *tile = history->tiles[transaction->tiles[i].index];
        store_u16(buffer_extend(&tiles, 2), (uint16_t)transaction->tiles[i].index);
        step.cost += coat_cost(&tile->coats[tile->coat_count - 1]);
    }
    step.tiles = blob_new(buffer_bytes(&tiles), 0);
    buffer_free(&tiles);
    for (uint32_t i = 0; transaction->items && i < history->items->count; i++) {
        if (history->items->versions[i].step == step.number) {
            step.has_items = true;
            step.cost += version_cost(&history->items->versions[i]);
        }
    }
    return step;
}

/* Who holds the most of what there is too much of, or NOBODY. It leaves room for one edit. */
static AuthorId greediest(const History *history)
{
    enum { EDITS, BYTES, MEASURES };
    static const uint64_t LIMITS[MEASURES] = { MAX_UNDO_EDITS - 1, MAX_UNDO_BYTES };
    for (uint32_t measure = EDITS; measure < MEASURES; measure++) {
        uint64_t total = 0;
        uint64_t most = 0;
        AuthorId holder = NOBODY;
        for (uint32_t id = 1; id <= history->author_count; id++) {
            const AuthorRecord *author = history->authors[id];
            const uint64_t held = measure == EDITS ? author->step_count : author->cost;
            total += held;
            holder = held > most ? (AuthorId)id : holder;
            most = held > most ? held : most;
        }
        if (total > LIMITS[measure]) {
            return holder;
        }
    }
    return NOBODY;
}

void undo_end_step(Transaction *transaction, AuthorId id, uint32_t first_painted)
{
    const Step step = newest_step(transaction, first_painted);
    AuthorRecord *author = transaction_author(transaction, id);
    if (author->step_count == UNDO_DEPTH) {
        retire_farthest(transaction, id);
    }
    for (AuthorId holder; (holder = greediest(transaction->history)) != NOBODY;) {
        retire_farthest(transaction, holder);
    }
    author->steps[author->step_count++] = step;
    author->done = author->step_count;
}
