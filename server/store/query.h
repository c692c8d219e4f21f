/* SQL with a sticky error, so that a transaction reads as a list of statements with one check. */
#pragma once
#include <sqlite3.h>

#include "shared/base/bytes.h"
#include "shared/base/error.h"

/* The causes of failure that callers tell apart. */
typedef enum {
    FAULT_OTHER,
    FAULT_DAMAGED,
    FAULT_LOCKED,
    FAULT_INTERRUPTED, /* A crash left a write unfinished, and we may only read. */
} Fault;

typedef struct Sql {
    sqlite3 *database;
    bool failed; /* From then on, every query does nothing and has no rows. */
    Fault fault;
    Error error;
} Sql;

/* Unless `good`, puts SQLite's last failure into words. */
void query_check(Sql *sql, bool good);
void query_refuse_damaged(Sql *sql);
/* Rolls back whatever a failure has left unfinished. The error stays readable. */
void query_roll_back(Sql *sql);
/* The same, and forgets the failure. */
void query_recover(Sql *sql);
/* Any number of statements, without parameters or rows. */
void query_script(Sql *sql, const char *text);

/* `types` has a letter for each parameter: i for int64_t, t for text and b for Bytes. They are
 * borrowed until the query ends. */
sqlite3_stmt *query_open(Sql *sql, const char *text, const char *types, ...);
/* Moves to the next row. When there is none, it ends the query and returns false. */
bool query_step(Sql *sql, sqlite3_stmt *query);
/* Runs it to its end. Returns the first column of the last row, or 0. */
int64_t query_finish(Sql *sql, sqlite3_stmt *query);
#define QUERY(sql, ...) query_finish(sql, query_open(sql, __VA_ARGS__))
/* As query_finish, for one row at most and a number as the one parameter, but keeps the query for
 * another use, which saves compiling it and its triggers. The caller ends it with sqlite3_finalize.
 */
int64_t query_repeat(Sql *sql, sqlite3_stmt *query, int64_t parameter);

/* Fit to be shown, whatever the file holds. */
void query_text(sqlite3_stmt *row, int column, char *out, size_t capacity);
/* Borrowed until the next step. */
Bytes query_bytes(sqlite3_stmt *row, int column);
