/* One thread's way to the database, which notices a file that was damaged, moved or replaced while
 * it was open. Checking reads the whole file, so it is done only when there is cause. */
#pragma once
#include <stdatomic.h>

#include "server/store/database.h"

/* Counts the times that any of one file's connections has had cause to check it. */
typedef _Atomic uint32_t Doubts;

typedef struct FileStamp {
    uint64_t inode; /* 0 if there is no file. */
    int64_t size;
    int64_t seconds, nanos; /* Of the last write. */
} FileStamp;

/* Set the first group of fields, which are borrowed, and leave the rest zero. */
typedef struct Connection {
    const char *path;
    Doubts *doubts; /* May be NULL. */

    Sql sql;
    bool trusted; /* The file passed its check, and only SQLite has written to it since. */
    uint32_t doubts_seen;
    FileStamp stamp; /* As of the end of the last use. */
    int64_t revision;
    bool replaced; /* This use has found another file, an empty one or none. */
} Connection;

/* Readies `sql` for a use, or leaves it failed. Returns whether the file may have other contents
 * than after the last use. */
bool connection_begin(Connection *connection);
/* Rolls back whatever a failure has left unfinished. The error stays readable. */
void connection_end(Connection *connection);
