/* The SQLite file. Every call may block: the game goes through store.h. */
#pragma once
#include "server/store/query.h"
#include "server/store/rulings.h"

#define DATABASE_FILE "server.db"

typedef enum { EDIT_PUT_RULING, EDIT_REMOVE_RULING, EDIT_VISIT } StoreEditKind;

typedef struct Visit {
    char key[SUBJECT_BYTES];
    char name[NOTE_BYTES];
} Visit;

typedef struct StoreEdit {
    StoreEditKind kind;
    Date date;
    union {
        Ruling ruling;
        Visit visit;
    };
} StoreEdit;

typedef enum { CHECK_SCHEMA, CHECK_ALL } CheckDepth;

enum { LOCK_WAIT_MS = 2000 }; /* The usual patience with another program that shares the file. */

/* Makes the file if there is none, and with CHECK_ALL upgrades an older one if there is room. One
 * that is damaged, another program's or a later release's is left untouched, and `sql` has failed.
 * Close it either way. */
void database_open(Sql *sql, const char *path, CheckDepth depth, int32_t patience_ms);
/* Fails for those three causes, and only reads. Returns the schema's version. */
int64_t database_check(Sql *sql, const char *path, CheckDepth depth);
/* How long a query waits for a lock. */
void database_set_patience(Sql *sql, int32_t patience_ms);
/* Begins a transaction that writes. */
void database_begin(Sql *sql);
/* Rolls back whatever a failure has left unfinished. The error stays readable. */
void database_close(Sql *sql);
/* All or none. Unless it fails, they are on the disk when it returns. */
void database_write(Sql *sql, const StoreEdit *edits, size_t count);
/* The caller frees them. */
Rulings database_read_rulings(Sql *sql);
/* A number that changes whenever another connection has written. */
int64_t database_revision(Sql *sql);
