/* Keeps a draft on a thread of its own, so that no edit and no disk can make a tick late. Jobs are
 * done, and come back, in the order in which they were posted. */
#pragma once
#include "server/editing/draft.h"

typedef enum {
    DRAFT_OPEN, /* In place of any other. */
    DRAFT_CLOSE,
    DRAFT_EDIT,
    DRAFT_PACK,
    DRAFT_BAKE,
    DRAFT_SAVE,
    DRAFT_DISCARD,
    DRAFT_LIST_AUTHORS,
    DRAFT_LOAD_SAVED, /* Reads a world of the library. It needs no draft. */
} DraftJobKind;

/* It belongs to the worker from its posting until it is taken back. */
typedef struct DraftJob {
    DraftJobKind kind;
    uint32_t draft_id; /* If not 0, it fails on any other. */
    /* The draft to open, or else it is named after its source. The world to save or to load. For a
     * revert with no key, the author. */
    char name[LIBRARY_NAME_BYTES];
    bool forced;         /* To discard what is not saved. */
    bool from_library;   /* To open the draft of the saved world of that name. */
    DraftSource *source; /* Owned. To open, and once loaded or baked: what `world` is. */
    EditAttempt attempt;
    Buffer bytes; /* Owned. The edit's text, or when done a pack or a list of Author. */

    bool done; /* If not, attempt.error says why. */
    DraftState state;
    World *world; /* Owned. */
} DraftJob;

/* Frees what it owns. */
void draft_job_clear(DraftJob *job);

typedef struct DraftWorker DraftWorker;

/* A `threadless` one works within draft_worker_take. */
DraftWorker *draft_worker_create(const DraftConfig *config, bool threadless);
/* Every job must have been taken back. */
void draft_worker_destroy(DraftWorker *worker);

/* It takes any number: the poster keeps the bound. */
void draft_worker_post(DraftWorker *worker, DraftJob *job);
/* The oldest job that is over, or NULL. */
DraftJob *draft_worker_take(DraftWorker *worker);
/* Waits until every job is over. */
void draft_worker_finish(DraftWorker *worker);
