#include "server/store/database.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    APPLICATION_ID = 0x426C7570, /* "Blup" */
    BUSY_WAIT_MS = 2000,         /* For another server that shares the file. */
    LEAST_FILE_BYTES = 512,
};

/* Step N takes the schema from version N to N + 1. A released step never changes: add another. */
static const char *const MIGRATIONS[] = {
    ("CREATE TABLE rulings (kind TEXT NOT NULL, subject TEXT NOT NULL, until INTEGER NOT NULL,"
     " note TEXT NOT NULL, made INTEGER NOT NULL, PRIMARY KEY (kind, subject)) WITHOUT ROWID;"
     "CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT NOT NULL, first_seen INTEGER NOT NULL,"
     " last_seen INTEGER NOT NULL, visits INTEGER NOT NULL) WITHOUT ROWID;"
     "CREATE TABLE boards (id INTEGER PRIMARY KEY AUTOINCREMENT, world TEXT NOT NULL,"
     " mode TEXT NOT NULL, movement TEXT NOT NULL, rules INTEGER NOT NULL, title TEXT NOT NULL,"
     " UNIQUE (world, mode, movement, rules));"
     "CREATE TABLE replays (id INTEGER PRIMARY KEY, run BLOB, file BLOB NOT NULL);"
     "CREATE TABLE records (id INTEGER PRIMARY KEY AUTOINCREMENT, board INTEGER NOT NULL,"
     " automated INTEGER NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL, ticks INTEGER NOT NULL,"
     " made INTEGER NOT NULL, replay INTEGER NOT NULL, UNIQUE (board, automated, key));"
     "CREATE INDEX ranking ON records (board, automated, ticks);"),
};

static const char *const EDITS[] = {
    [EDIT_PUT_RULING] = "REPLACE INTO rulings VALUES (?2, ?3, ?4, ?5, ?1)",
    [EDIT_REMOVE_RULING] = "DELETE FROM rulings WHERE kind = ?2 AND subject = ?3",
    [EDIT_VISIT] = ("INSERT INTO players VALUES (?2, ?3, ?1, ?1, 1) ON CONFLICT (key)"
                    " DO UPDATE SET name = ?3, last_seen = ?1, visits = visits + 1"),
};

static const char DAMAGED[] =
    "it is damaged, and is left as it is: restore a backup or move it away";

bool database_explain(sqlite3 *database, Error *error)
{
    const int code = sqlite3_errcode(database);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) {
        return FAIL(error, "%s", DAMAGED);
    }
    return FAIL(error, "%s%s", sqlite3_errmsg(database),
                code == SQLITE_IOERR ? " (is the disk full?)" : "");
}

static bool execute(sqlite3 *database, const char *sql, Error *error)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_explain(database, error);
}

static bool ask_number(sqlite3 *database, const char *sql, int64_t *number, Error *error)
{
    sqlite3_stmt *statement = NULL;
    const bool good = (sqlite3_prepare_v2(database, sql, -1, &statement, NULL) == SQLITE_OK &&
                       sqlite3_step(statement) == SQLITE_ROW) ||
                      database_explain(database, error);
    *number = good ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return good;
}

static bool check(sqlite3 *database, int64_t *version, Error *error)
{
    int64_t sound = 0;
    int64_t owner = 0;
    int64_t tables = 0;
    if (!ask_number(database, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", &sound,
                    error) ||
        !ask_number(database, "PRAGMA application_id", &owner, error) ||
        !ask_number(database, "PRAGMA user_version", version, error) ||
        !ask_number(database, "SELECT count(*) FROM sqlite_master", &tables, error)) {
        return false;
    }
    if (!sound || *version < 0) {
        return FAIL(error, "%s", DAMAGED);
    }
    if (owner != APPLICATION_ID && (owner != 0 || tables > 0 || *version > 0)) {
        return FAIL(error, "it is another program's, and is left as it is: move it away");
    }
    return *version <= (int64_t)COUNT_OF(MIGRATIONS) ||
           FAIL(error, "it is from a later release (schema %lld), and is left as it is",
                (long long)*version);
}

/* Under the write lock, so that of two servers that start together only one does the work. */
static bool migrate(sqlite3 *database, Error *error)
{
    int64_t version = 0;
    bool good = execute(database, "BEGIN IMMEDIATE", error) && check(database, &version, error);
    for (; good && version < (int64_t)COUNT_OF(MIGRATIONS); version++) {
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 APPLICATION_ID, (int)version + 1);
        good = execute(database, MIGRATIONS[version], error) && execute(database, stamp, error);
    }
    return good && execute(database, "COMMIT", error);
}

sqlite3 *database_open(const char *path, Error *error)
{
    const int made = open(path, O_CREAT | O_EXCL | O_WRONLY, 0600); /* SQLite's would be 0644. */
    if (made >= 0) {
        close(made);
    }
    struct stat file;
    if (stat(path, &file) == 0 && file.st_size > 0 && file.st_size < LEAST_FILE_BYTES) {
        error_set(error, "%s",
                  DAMAGED); /* SQLite takes the shortest for empty, and writes on it. */
        return NULL;
    }
    sqlite3 *database = NULL;
    int64_t version = 0;
    if ((sqlite3_open(path, &database) == SQLITE_OK || database_explain(database, error)) &&
        sqlite3_busy_timeout(database, BUSY_WAIT_MS) == SQLITE_OK &&
        execute(database, "BEGIN", error) && check(database, &version, error) &&
        execute(database, "COMMIT", error) &&
        (version == (int64_t)COUNT_OF(MIGRATIONS) || migrate(database, error))) {
        return database;
    }
    sqlite3_close(database);
    return NULL;
}

static bool write_edit(sqlite3 *database, const Edit *edit, Error *error)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database, EDITS[edit->kind], -1, &statement, NULL) != SQLITE_OK) {
        return database_explain(database, error);
    }
    sqlite3_bind_int64(statement, 1, edit->date);
    if (edit->kind == EDIT_VISIT) {
        sqlite3_bind_text(statement, 2, edit->visit.key, -1, NULL);
        sqlite3_bind_text(statement, 3, edit->visit.name, -1, NULL);
    } else {
        sqlite3_bind_text(statement, 2, RULING_NAMES[edit->ruling.kind], -1, NULL);
        sqlite3_bind_text(statement, 3, edit->ruling.subject, -1, NULL);
    }
    if (edit->kind == EDIT_PUT_RULING) {
        sqlite3_bind_int64(statement, 4, edit->ruling.until);
        sqlite3_bind_text(statement, 5, edit->ruling.note, -1, NULL);
    }
    const bool good = sqlite3_step(statement) == SQLITE_DONE || database_explain(database, error);
    sqlite3_finalize(statement);
    return good;
}

bool database_write(sqlite3 *database, const Edit *edits, size_t count, Error *error)
{
    bool good = execute(database, "BEGIN IMMEDIATE", error);
    for (size_t i = 0; good && i < count; i++) {
        good = write_edit(database, &edits[i], error);
    }
    if (good && execute(database, "COMMIT", error)) {
        return true;
    }
    sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

static void read_text(sqlite3_stmt *row, int column, char *out, size_t capacity)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    text_clean_string(out, capacity, text ? text : "");
}

bool database_read_rulings(sqlite3 *database, Rulings *rulings, Error *error)
{
    static const char SQL[] =
        "SELECT subject, until, note FROM rulings WHERE kind = ? ORDER BY subject";
    sqlite3_stmt *row = NULL;
    bool good = sqlite3_prepare_v2(database, SQL, -1, &row, NULL) == SQLITE_OK ||
                database_explain(database, error);
    for (RulingKind kind = 0; good && kind < RULING_KIND_COUNT; kind++) {
        sqlite3_reset(row);
        sqlite3_bind_text(row, 1, RULING_NAMES[kind], -1, NULL);
        int status = sqlite3_step(row);
        for (; status == SQLITE_ROW; status = sqlite3_step(row)) {
            Ruling ruling = { .kind = kind, .until = sqlite3_column_int64(row, 1) };
            read_text(row, 0, ruling.subject, sizeof ruling.subject);
            read_text(row, 2, ruling.note, sizeof ruling.note);
            rulings_put(rulings, &ruling);
        }
        good = status == SQLITE_DONE || database_explain(database, error);
    }
    sqlite3_finalize(row);
    return good;
}

bool database_revision(sqlite3 *database, int64_t *revision, Error *error)
{
    return ask_number(database, "PRAGMA data_version", revision, error);
}
