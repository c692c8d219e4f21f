#include "shared/editing/document.h"

#include <assert.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/editing/edit_interpreter.h"
#include "shared/editing/history_pack.h"
#include "shared/editing/item_text.h"
#include "shared/editing/projection.h"
#include "shared/editing/undo.h"
#include "shared/formats/world_text.h"

struct Document {
    History *history;
    Projection *projection;
    ScratchLayer layer;
    Transaction *tentative; /* The oldest is first. */
    uint32_t tentative_count;
};

/* Takes over the history, which may be NULL. */
static Document *document_of(History *history, Error *error)
{
    if (!history) {
        return NULL;
    }
    Document *document = memory_new(1, sizeof *document);
    document->history = history;
    document->projection = projection_create();
    scratch_layer_init(&document->layer);
    if (!projection_update(document->projection, history, error)) {
        document_destroy(document);
        return NULL;
    }
    return document;
}

static bool check_cost(const History *history, Error *error)
{
    return history_cost(history) <= MAX_DOCUMENT_BYTES ||
           FAIL(error,
                "the world is too intricate to build in: with its history it would pass the "
                "limit of %d MiB",
                MAX_DOCUMENT_BYTES >> 20);
}

Document *document_create(const World *world, Bytes source, Error *error)
{
    History *history = history_create(items_of_world(world, source), &world->palette);
    scratch_layer_settle_world(history, world);
    history_take_stock(history);
    if (!check_cost(history, error)) {
        history_destroy(history);
        return NULL;
    }
    return document_of(history, error);
}

Document *document_unpack(Bytes packed, Error *error)
{
    return document_of(history_unpack(packed, error), error);
}

void document_pack(const Document *document, Buffer *out)
{
    history_pack(document->history, out);
}

static void confirm_all(Document *document)
{
    while (document->tentative_count > 0) {
        transaction_keep(&document->tentative[--document->tentative_count]);
    }
}

void document_destroy(Document *document)
{
    if (!document) {
        return;
    }
    confirm_all(document);
    free(document->tentative);
    scratch_layer_free(&document->layer);
    projection_destroy(document->projection);
    history_destroy(document->history);
    free(document);
}

static bool show(Document *document, const Transaction *transaction, Error *error)
{
    projection_note(document->projection, transaction);
    return projection_update(document->projection, document->history, error);
}

/* `was_shown` is whether the projection may have seen the transaction. */
static void take_back(Document *document, Transaction *transaction, bool was_shown)
{
    if (was_shown) {
        projection_note(document->projection, transaction);
    }
    transaction_roll_back(transaction);
    Error impossible;
    if (!projection_update(document->projection, document->history, &impossible)) {
        abort(); /* It was a valid world before. */
    }
}

/* A gate that the edit has wholly painted over goes with it, and frees its signals. */
static bool remove_covered_gates(Document *document, Transaction *transaction, AuthorId author,
                                 Error *error)
{
    Projection *projection = document->projection;
    const Wiring *wiring = &projection->world->wiring;
    for (uint32_t i = 0; i < wiring->gate_count; i++) {
        if (projection->census.counts[ID_FIRST_GATE + i] == 0 &&
            ranges_overlap(wiring->gates[i].box, document->layer.painted)) {
            const Version removal = { .id = document_item_id(document, (ItemPlace){ ITEM_GATE, i }),
                                      .step = document->history->totals.last_step,
                                      .author = author };
            items_put(transaction_items(transaction), removal);
            projection->stale_items = transaction->items_shown = true;
        }
    }
    return projection_update(projection, document->history, error);
}

static bool apply_text(Document *document, Transaction *transaction, const Edit *edit,
                       EditOutcome *outcome, Error *error)
{
    if (edit->text.size > MAX_EDIT_BYTES) {
        return FAIL(error, "an edit holds at most %d KiB of text", MAX_EDIT_BYTES >> 10);
    }
    if (document->history->totals.last_step == UINT32_MAX) {
        return FAIL(error, "this world has had all the edits that it can: save it, and open that");
    }
    const AuthorId author = undo_begin_step(transaction, &edit->author);
    const uint32_t first_painted = transaction->tile_count;
    scratch_layer_begin(&document->layer, document->projection->world);
    if (!edit_read(transaction, &document->layer, author, edit->text, outcome, error) ||
        !transaction_recolour(transaction, error) || !show(document, transaction, error) ||
        !remove_covered_gates(document, transaction, author, error)) {
        return false;
    }
    undo_end_step(transaction, author, first_painted);
    return true;
}

/* Friends may have built in room that the author added, and then the world keeps its size. */
static bool revert(Document *document, Transaction *transaction, AuthorId author, Error *error)
{
    const ItemId id = item_id_of_setting(STATEMENT_SIZE, 0);
    const Version size = *items_find(document->history->items, id);
    if (!undo_revert(transaction, author, error) || !transaction_recolour(transaction, error)) {
        return false;
    }
    if (show(document, transaction, error)) {
        return true;
    }
    if (size.author != author) {
        return false;
    }
    items_put(transaction_items(transaction),
              (Version){ .id = id, .text = blob_hold(size.text), .kind = size.kind });
    return show(document, transaction, error);
}

static bool carry_out(Document *document, Transaction *transaction, const Edit *edit,
                      EditOutcome *outcome, Error *error)
{
    const AuthorId author = history_find_author(document->history, &edit->author);
    if (edit->kind == EDIT_REVERT) {
        return revert(document, transaction, author, error);
    }
    if (edit->serial != 0 && edit->serial <= document_receipt(document, &edit->author).latest) {
        return FAIL(error,
                    "that edit was out of turn: is the same player building in another window?");
    }
    bool done = false;
    if (edit->kind == EDIT_APPLY) {
        done = apply_text(document, transaction, edit, outcome, error);
    } else if (edit->kind == EDIT_UNDO ? undo_last(transaction, author, error)
                                       : undo_redo(transaction, author, error)) {
        done = (transaction_recolour(transaction, error) && show(document, transaction, error)) ||
               FAIL(error, "that cannot be %s now: %s",
                    edit->kind == EDIT_UNDO ? "undone" : "redone", error->text);
    }
    if (done) {
        author_note_serial(
            transaction_author(transaction, history_find_author(document->history, &edit->author)),
            edit->serial);
    }
    return done;
}

bool document_try(Document *document, const Edit *edit, EditOutcome *outcome, Error *error)
{
    const Projection *projection = document->projection;
    const uint64_t work_before = projection->work;
    const uint32_t revision = projection->revision;
    EditOutcome result = { .last_item = NO_ITEM };
    Transaction transaction = transaction_begin(document->history);
    bool done = carry_out(document, &transaction, edit, &result, error);
    if (done) {
        transaction_seal(&transaction);
        done = edit->kind != EDIT_APPLY || check_cost(document->history, error);
    }
    const uint64_t work = transaction.work;
    if (done) {
        document->tentative =
            memory_grow(document->tentative, document->tentative_count, sizeof transaction);
        document->tentative[document->tentative_count++] = transaction;
    } else {
        take_back(document, &transaction, projection->revision != revision);
        result = (EditOutcome){ .last_item = NO_ITEM };
    }
    if (outcome) {
        *outcome = result;
        outcome->work = work + projection->work - work_before;
    }
    return done;
}

bool document_apply(Document *document, const Edit *edit, EditOutcome *outcome, Error *error)
{
    const bool done = document_try(document, edit, outcome, error);
    confirm_all(document);
    return done;
}

void document_roll_back(Document *document)
{
    assert(document->tentative_count > 0);
    take_back(document, &document->tentative[--document->tentative_count], true);
}

void document_confirm(Document *document)
{
    assert(document->tentative_count > 0);
    transaction_keep(document->tentative);
    memmove(document->tentative, document->tentative + 1,
            --document->tentative_count * sizeof(Transaction));
}

uint32_t document_tentative_count(const Document *document)
{
    return document->tentative_count;
}

uint64_t document_hash(const Document *document)
{
    return history_hash(document->history);
}

size_t document_bytes(const Document *document)
{
    return (size_t)history_cost(document->history);
}

/* NULL for a stranger. */
static const AuthorRecord *author_of(const Document *document, const AuthorKey *key)
{
    return document->history->authors[history_find_author(document->history, key)];
}

EditReceipt document_receipt(const Document *document, const AuthorKey *author)
{
    const AuthorRecord *known = author_of(document, author);
    return known ? known->receipt : (EditReceipt){ 0 };
}

uint32_t document_undo_count(const Document *document, const AuthorKey *author)
{
    const AuthorRecord *known = author_of(document, author);
    return known ? known->done : 0;
}

uint32_t document_redo_count(const Document *document, const AuthorKey *author)
{
    const AuthorRecord *known = author_of(document, author);
    return known ? known->step_count - known->done : 0;
}

const World *document_world(const Document *document)
{
    return document->projection->world;
}

World *document_bake(const Document *document)
{
    World *world = world_copy(document->projection->world);
    Error impossible;
    if (!world_finish_counted(world, &document->projection->census, &impossible)) {
        abort(); /* Its original was finished from the same. */
    }
    return world;
}

void document_write(const Document *document, Buffer *out)
{
    world_text_write(document->projection->world, out);
    items_write_shapes(document->history->items, "\n", out);
}

uint32_t document_revision(const Document *document)
{
    return document->projection->revision;
}

uint32_t document_chunk_revision(const Document *document, uint32_t chunk)
{
    return document->projection->chunk_revisions[chunk];
}

uint32_t document_items_revision(const Document *document)
{
    return document->projection->items_revision;
}

ItemId document_item_id(const Document *document, ItemPlace place)
{
    const Buffer *ids = &document->projection->ids[place.kind];
    return place.index < ids->size / sizeof(ItemId)
               ? ((const ItemId *)(const void *)ids->data)[place.index]
               : NO_ITEM;
}

bool document_find_item(const Document *document, ItemId id, ItemPlace *place)
{
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < document->projection->ids[kind].size / sizeof id; i++) {
            if (document_item_id(document, (ItemPlace){ kind, i }) == id) {
                *place = (ItemPlace){ kind, i };
                return true;
            }
        }
    }
    return false;
}

const char *document_item_statement(const Document *document, ItemId id)
{
    const Version *item = items_find(document->history->items, id);
    return item ? (const char *)item->text->data : NULL;
}
