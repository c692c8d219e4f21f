/* A world that several authors change. It is a deterministic state machine: replicas that are given
 * the same edits in the same order have the same hash, and refuse the same ones. Every state is a
 * valid world.
 *
 * Edits lie on one another like coats of paint. To undo one makes it clear, and to redo it gives it
 * its colour again where it lies, so neither can touch what a friend has put on top.
 *
 * One thread at a time may use a document. Documents share nothing. */
#pragma once
#include "shared/editing/edit.h"
#include "shared/editing/history_limits.h"
#include "shared/sim/world.h"

typedef struct Document Document;

/* `source` is the file that the world was read from, for its shapes, and may be empty or of another
 * format. Nothing is borrowed. NULL if the world is too intricate. */
Document *document_create(const World *world, Bytes source, Error *error);
void document_destroy(Document *document); /* Accepts NULL. */

/* Whole or not at all: a refusal changes nothing. `outcome` may be NULL. It confirms any edits that
 * were only tried. */
bool document_apply(Document *document, const Edit *edit, EditOutcome *outcome, Error *error);
/* The same, but an edit that is accepted stays tentative. Any number may be. */
bool document_try(Document *document, const Edit *edit, EditOutcome *outcome, Error *error);
/* Takes back the NEWEST tentative edit exactly, history and all. */
void document_roll_back(Document *document);
/* Makes the OLDEST tentative edit final. */
void document_confirm(Document *document);
uint32_t document_tentative_count(const Document *document);

/* Of the world and its history, on any machine. It finds accidents, not forgeries. */
uint64_t document_hash(const Document *document);
/* Near enough the memory that it takes, beside its world's. */
size_t document_bytes(const Document *document);
/* Zero for a stranger. A revert leaves it as it is. */
EditReceipt document_receipt(const Document *document, const AuthorKey *author);
uint32_t document_undo_count(const Document *document, const AuthorKey *author);
uint32_t document_redo_count(const Document *document, const AuthorKey *author);

/* Appends all of it, tentative edits too: compressed, with a version and a checksum. */
void document_pack(const Document *document, Buffer *out);
/* Trusts nothing. NULL if the bytes are not a whole and valid document. */
Document *document_unpack(Bytes packed, Error *error);

/* A finished world, always up to date, and free to ask for. Its address lasts as long as the
 * document, but what it points to only until the next edit or rollback, even a refused one. */
const World *document_world(const Document *document);
/* A finished copy to play in, which the caller destroys. */
World *document_bake(const Document *document);
/* Appends a `.world` file, with the shapes. */
void document_write(const Document *document, Buffer *out);

/* Revisions only ever grow, on a rollback too, and are each replica's own. */
uint32_t document_revision(const Document *document); /* Of anything in the world. */
/* By the grid's index. A change of size renews them all. */
uint32_t document_chunk_revision(const Document *document, uint32_t chunk);
/* Of all but the blocks: objects, signs, gates, mechanisms, colours and settings. */
uint32_t document_items_revision(const Document *document);

/* Where an item is for now, among the world's objects, signs or gates. */
typedef struct ItemPlace {
    ItemKind kind;
    uint32_t index;
} ItemPlace;

ItemId document_item_id(const Document *document, ItemPlace place);
/* False if it is not in the world. */
bool document_find_item(const Document *document, ItemId id, ItemPlace *place);
/* One line with its line end, or NULL. It lasts until the next edit or rollback. */
const char *document_item_statement(const Document *document, ItemId id);
