/* What the records of a draft's journal hold. The first has a checkpoint, and each later one the
 * edits that were synced together. docs/editing.md has the format. */
#pragma once
#include "server/editing/file_name.h"
#include "shared/editing/document.h"
#include "shared/formats/packed_world.h"
#include "shared/protocol/build_messages.h"

#define DRAFTS_PLACE "drafts/"
#define DRAFT_ENDING ".draft"

enum { MAX_BATCH_EDITS = 64, MAX_DRAFT_BYTES = 4 * MAX_DOCUMENT_BYTES };

/* What is known of a draft besides its document. */
typedef struct DraftLabel {
    uint32_t id; /* Tells this work from any other. Never 0. */
    char title[WORLD_NAME_BYTES];
    char saved_as[LIBRARY_NAME_BYTES]; /* Empty if it never was. */
    EditSequence saved_at;
    Path source; /* Empty if it was begun from no file. */
    uint8_t source_hash[WORLD_HASH_BYTES];
} DraftLabel;

/* So that someone can be named long after they have left. */
typedef struct Author {
    AuthorKey key;
    char name[NAME_BYTES];
    int64_t edits;
} Author;

typedef struct Authors {
    Author items[MAX_AUTHORS]; /* The latest last. */
    uint32_t count;
} Authors;

typedef struct SignedEdit {
    Edit edit;
    char name[NAME_BYTES]; /* Its author's at the time. */
} SignedEdit;

typedef struct DraftRecord {
    EditSequence sequence; /* Of the last edit that it holds. */
    uint32_t edit_count;
    SignedEdit edits[MAX_BATCH_EDITS];

    /* These two are borrowed. Reading needs both, and fills in those that the record has. */
    DraftLabel *label; /* NULL if it has not changed. */
    Authors *authors;  /* Only in a checkpoint, which has a label too, */
    Bytes pack;        /* and this. */
} DraftRecord;

void draft_record_write(DraftRecord *record, Buffer *out);
/* What it reads is borrowed from `bytes`. */
bool draft_record_read(DraftRecord *record, Unpacker *unpacker, Bytes bytes);

/* Counts an edit that has been confirmed. */
void authors_note(Authors *authors, const SignedEdit *edit);
