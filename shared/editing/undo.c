#include "shared/editing/undo.h"

enum { WORK_PER_SEARCH = 1 << 20, WORK_PER_VERSION = 4 };

static void set_undone(Change *change, const Step *step, bool undone)
{
    for (uint32_t i = 0; i < step_tile_count(step); i++) {
        const uint32_t index = step_tile(step, i);
        change_tile(change, index,
                    tile_with_undone(change->history->tiles[index], step->number, undone));
    }
    if (step->has_items) {
        items_set_undone(change_items(change), step->number, undone);
        change->items_shown = true;
    }
}

bool undo_last(Change *change, AuthorId id, Error *error)
{
    if (id == NOBODY || change->history->authors[id]->done == 0) {
        return FAIL(error, "there is nothing to undo");
    }
    Author *author = change_author(change, id);
    set_undone(change, &author->steps[--author->done], true);
    return true;
}

bool undo_redo(Change *change, AuthorId id, Error *error)
{
    const Author *before = change->history->authors[id];
    if (id == NOBODY || before->done == before->step_count) {
        return FAIL(error, "there is nothing to redo");
    }
    Author *author = change_author(change, id);
    set_undone(change, &author->steps[author->done++], false);
    return true;
}

/* Changes every tile that the author has had a hand in. Returns whether there was one. */
static bool change_tiles_of(Change *change, AuthorId id, Tile *(*changed)(const Tile *, AuthorId))
{
    const uint32_t before = change->tile_count;
    for (uint32_t i = 0; i < TILE_COUNT; i++) {
        if (tile_has_author(change->history->tiles[i], id)) {
            change_tile(change, i, changed(change->history->tiles[i], id));
        }
    }
    change->work += WORK_PER_SEARCH;
    return change->tile_count > before;
}

bool undo_revert(Change *change, AuthorId id, Error *error)
{
    const bool has_items = id != NOBODY && items_have_author(change->history->items, id);
    if ((id == NOBODY || !change_tiles_of(change, id, tile_reverted)) && !has_items) {
        return FAIL(error, "that key has no edits to take back");
    }
    if (has_items) {
        items_revert(change_items(change), id);
        change->items_shown = true;
    }
    Author *author = change_author(change, id);
    while (author->step_count > 0) {
        author_remove_step(author, author->step_count - 1);
    }
    author->last_step = 0; /* The first to give up its id. */
    return true;
}

static void retire(Change *change, Author *author, uint32_t index)
{
    const Step *step = &author->steps[index];
    for (uint32_t i = 0; i < step_tile_count(step); i++) {
        const uint32_t tile = step_tile(step, i);
        change_tile(change, tile, tile_retired(change->history->tiles[tile], step->number));
    }
    if (step->has_items) {
        items_retire(change_items(change), step->number);
        change->work += (uint64_t)WORK_PER_VERSION * change->history->items->count;
    }
    author->cost -= step->cost;
    author_remove_step(author, index);
}

/* The step farthest from the present: the oldest to undo, or else the last to redo. */
static void retire_farthest(Change *change, AuthorId id)
{
    Author *author = change_author(change, id);
    retire(change, author, author->done > 0 ? 0 : author->step_count - 1);
}

static AuthorId evict_idlest(Change *change)
{
    const History *history = change->history;
    AuthorId idlest = 1;
    for (uint32_t id = 2; id <= history->author_count; id++) {
        if (history->authors[id]->last_step < history->authors[idlest]->last_step) {
            idlest = (AuthorId)id;
        }
    }
    while (history->authors[idlest]->step_count > 0) {
        retire_farthest(change, idlest);
    }
    change_tiles_of(change, idlest, tile_disowned);
    items_disown(change_items(change), idlest);
    return idlest;
}

AuthorId undo_begin_step(Change *change, const AuthorKey *key)
{
    History *history = change->history;
    AuthorId id = history_find_author(history, key);
    if (id == NOBODY) {
        id = history->author_count < MAX_AUTHORS ? (AuthorId)(history->author_count + 1)
                                                 : evict_idlest(change);
        change_to_newcomer(change, id, key);
    }
    Author *author = change_author(change, id);
    while (author->step_count > author->done) {
        retire(change, author, author->step_count - 1);
    }
    author->last_step = ++history->totals.last_step;
    return id;
}

static Step newest_step(const Change *change, uint32_t first_painted)
{
    const History *history = change->history;
    Step step = { .number = history->totals.last_step };
    Buffer tiles = { 0 };
    for (uint32_t i = first_painted; i < change->tile_count; i++) {
        const Tile *tile = history->tiles[change->tiles[i].index];
        store_u16(buffer_extend(&tiles, 2), (uint16_t)change->tiles[i].index);
        step.cost += coat_cost(&tile->coats[tile->coat_count - 1]);
    }
    step.tiles = blob_new(buffer_bytes(&tiles), 0);
    buffer_free(&tiles);
    for (uint32_t i = 0; change->items && i < history->items->count; i++) {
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
            const Author *author = history->authors[id];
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

void undo_end_step(Change *change, AuthorId id, uint32_t first_painted)
{
    const Step step = newest_step(change, first_painted);
    Author *author = change_author(change, id);
    if (author->step_count == UNDO_DEPTH) {
        retire_farthest(change, id);
    }
    for (AuthorId holder; (holder = greediest(change->history)) != NOBODY;) {
        retire_farthest(change, holder);
    }
    author->steps[author->step_count++] = step;
    author->done = author->step_count;
}
