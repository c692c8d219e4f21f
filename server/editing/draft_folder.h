/* The work in progress that a data folder holds, one file in `drafts` for each world. It needs no
 * server, and any thread may call it. `data_dir` is as for storage_path. */
#pragma once
#include "server/editing/library.h"
#include "shared/platform/durable_file.h"

typedef struct DraftSummary {
    char name[LIBRARY_NAME_BYTES];
    char title[WORLD_NAME_BYTES];
    Path source;                       /* The file that it was begun from. May be empty. */
    char saved_as[LIBRARY_NAME_BYTES]; /* Empty if it never was. */
    bool unsaved;                      /* It has been edited since. */
    bool unreadable;                   /* Damaged, or a later release's: opening it says which. */
    int64_t changed;                   /* Seconds since 1970. */
} DraftSummary;

/* The latest first. */
typedef struct DraftList {
    DraftSummary *items; /* The caller frees it. */
    uint32_t count;
} DraftList;

/* Applies no edit, and so is quick. */
DraftList drafts_list(const char *data_dir);
/* Deletes one for good. Fails while a game has it open. */
bool drafts_discard(const char *data_dir, const char *name, Error *error);
/* Whoever writes a draft holds this. */
FileLock *drafts_lock(const char *data_dir, const char *name, Error *error);
