/* One thread's way to the database, which notices a file that was damaged, moved or replaced while
 * it was open. Checking reads the whole file, so it is done only when there is cause.
 *
 * SQLite's data_version tells of writes through SQLite. It has no call that tells of any other
 * write, so the file's stamp is compared too, which also shows what SQLITE_FCNTL_HAS_MOVED would.
 */
#pragma once
#include <stdatomic.h>

#include "server/store/database.h"
#include "shared/platform/folder.h"
#include "shared/platform/log.h"

/* What one file's connections share. */
typedef struct Doubts {
    _Atomic uint32_t count; /* Of the times that any of them has had cause to check it. */
    _Atomic uint64_t sound; /* The id of the last that passed, which a new one need not check. */
    _Atomic int64_t undone; /* Its time of change after the last write of theirs that failed. */
} Doubts;

/* Set the first group of fields, which are borrowed, and leave the rest zero. */
typedef struct Database {
    const char *path;
    Doubts *doubts; /* May be NULL. */

    Sql sql;
    bool trusted; /* The file passed its check, and only SQLite has written to it since. */
    uint32_t doubts_seen;
    FileStamp stamp; /* As of the end of the last use. */
    int64_t revision;
    bool replaced; /* This use has found another file, an empty one or none. */
    bool emptied;  /* It was an empty one, which no longer shows to anyone who looks later. */
} Database;

/* Readies `sql` for a use, or leaves it failed. Returns whether the file may have other contents
 * than after the last use. */
bool connection_begin(Database *connection, int32_t patience_ms);
/* Rolls back whatever a failure has left unfinished. The error stays readable. */
void connection_end(Database *connection);
/* For when it has been `replaced`. */
void connection_warn_of_loss(const Database *connection, const Log *log);
