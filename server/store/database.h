/* The SQLite file and its schema. Every call may block: the game goes through store.h. */
#pragma once
#include <sqlite3.h>
#include <stddef.h>

#include "server/store/rulings.h"
#include "shared/base/error.h"

typedef enum { EDIT_PUT_RULING, EDIT_REMOVE_RULING, EDIT_VISIT } EditKind;

typedef struct Visit {
    char key[SUBJECT_BYTES];
    char name[NOTE_BYTES];
} Visit;

typedef struct Edit {
    EditKind kind;
    Date date;
    union {
        Ruling ruling;
        Visit visit;
    };
} Edit;

/* Makes the file if there is none, and brings an older one up to date. One that is damaged, another
 * program's or a later release's is left untouched, and the result is NULL. */
sqlite3 *database_open(const char *path, Error *error);
/* Puts the last failure into words, and returns false. */
bool database_explain(sqlite3 *database, Error *error);
/* All or none. Once it returns true, they are on the disk. */
bool database_write(sqlite3 *database, const Edit *edits, size_t count, Error *error);
/* Adds to `rulings`, which the caller frees either way. */
bool database_read_rulings(sqlite3 *database, Rulings *rulings, Error *error);
/* A number that changes whenever another connection has written. */
bool database_revision(sqlite3 *database, int64_t *revision, Error *error);
