/* A document that is kept on the disk: no edit is confirmed until its journal has it. Every call
 * may wait for the disk, so a game makes them on a worker. */
#pragma once
#include "server/editing/draft_source.h"
#include "shared/platform/log.h"

typedef struct Draft Draft;

typedef struct DraftConfig {
    const char *data_dir; /* Borrowed. With NULL, nothing is kept. */
    Log log;
} DraftConfig;

/* How things stand, for another thread to show. */
typedef struct DraftState {
    uint32_t id;
    char name[LIBRARY_NAME_BYTES];
    char title[WORLD_NAME_BYTES];
    char saved_as[LIBRARY_NAME_BYTES];
    EditSequence sequence;
    bool unsaved;
} DraftState;

/* An edit on its way through draft_apply, which fills in all but the first field. */
typedef struct EditAttempt {
    SignedEdit signed_edit;
    bool confirmed;
    bool disk_failed;
    Error error; /* Unless it was confirmed. */
    EditOutcome outcome;
    EditSequence sequence;
    uint32_t check;
} EditAttempt;

/* Takes up the draft of that name, or else begins it from the source, which it copies. NULL if it
 * is damaged, newer than us or in use, and then its file is left as it is. */
Draft *draft_open(const DraftConfig *config, const char *name, const DraftSource *source,
                  Error *error);
/* Accepts NULL. */
void draft_close(Draft *draft);

/* Settles the first few, with one sync for them all, and returns how many: at least one. */
uint32_t draft_apply(Draft *draft, EditAttempt *const *attempts, uint32_t count);
/* Writes a checkpoint if the journal has grown long, or slow to take up. */
void draft_tidy(Draft *draft);
/* Into the library. */
bool draft_save(Draft *draft, const char *name, Path *path, Error *error);
/* Begins again from the source as it now is. */
bool draft_discard(Draft *draft, Error *error);

DraftState draft_state(const Draft *draft);
const Document *draft_document(const Draft *draft);
const Authors *draft_authors(const Draft *draft);
