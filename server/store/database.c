#include "server/store/database.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/memory.h"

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

/* Returns the schema's version. */
static int64_t check(Sql *sql, CheckDepth depth)
{
    const bool sound = depth == CHECK_SCHEMA ||
                       QUERY(sql, "SELECT quick_check = 'ok' FROM pragma_quick_check LIMIT 1", "");
    const int64_t owner = QUERY(sql, "PRAGMA application_id", "");
    const int64_t version = QUERY(sql, "PRAGMA user_version", "");
    const int64_t tables = QUERY(sql, "SELECT count(*) FROM sqlite_master", "");
    if (sql->failed) {
        return 0;
    }
    if (!sound || version < 0) {
        query_refuse_damaged(sql);
    } else if (owner != APPLICATION_ID && (owner != 0 || tables > 0 || version > 0)) {
        error_set(&sql->error, "it is another program's, and is left as it is: move it away");
        sql->failed = true;
    } else if (version > (int64_t)COUNT_OF(MIGRATIONS)) {
        error_set(&sql->error, "it is from a later release (schema %lld), and is left as it is",
                  (long long)version);
        sql->failed = true;
    }
    return version;
}

/* Under the write lock, so that of two servers that start together only one does the work. */
static void migrate(Sql *sql)
{
    query_script(sql, "BEGIN IMMEDIATE");
    for (int64_t version = check(sql, CHECK_SCHEMA);
         !sql->failed && version < (int64_t)COUNT_OF(MIGRATIONS); version++) {
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 APPLICATION_ID, (int)version + 1);
        query_script(sql, MIGRATIONS[version]);
        query_script(sql, stamp);
    }
    query_script(sql, "COMMIT");
}

void database_open(Sql *sql, const char *path, CheckDepth depth)
{
    *sql = (Sql){ .failed = false };
    const int made = open(path, O_CREAT | O_EXCL | O_WRONLY, 0600); /* SQLite's would be 0644. */
    if (made >= 0) {
        close(made);
    }
    struct stat file;
    if (stat(path, &file) == 0 && file.st_size > 0 && file.st_size < LEAST_FILE_BYTES) {
        query_refuse_damaged(sql); /* SQLite takes the shortest for empty, and writes on it. */
        return;
    }
    query_check(sql, sqlite3_open(path, &sql->database) == SQLITE_OK &&
                         sqlite3_busy_timeout(sql->database, BUSY_WAIT_MS) == SQLITE_OK);
    query_script(sql, "BEGIN");
    const int64_t version = check(sql, depth);
    query_script(sql, "COMMIT");
    if (version != (int64_t)COUNT_OF(MIGRATIONS)) {
        migrate(sql);
    }
}

void database_close(Sql *sql)
{
    sqlite3_close(sql->database);
    sql->database = NULL;
}

static void write_edit(Sql *sql, const Edit *edit)
{
    const Ruling *ruling = &edit->ruling;
    switch (edit->kind) {
    case EDIT_PUT_RULING:
        QUERY(sql, "REPLACE INTO rulings VALUES (?, ?, ?, ?, ?)", "ttiti",
              RULING_NAMES[ruling->kind], ruling->subject, ruling->until, ruling->note, edit->date);
        break;
    case EDIT_REMOVE_RULING:
        QUERY(sql, "DELETE FROM rulings WHERE kind = ? AND subject = ?", "tt",
              RULING_NAMES[ruling->kind], ruling->subject);
        break;
    case EDIT_VISIT:
        QUERY(sql,
              "INSERT INTO players VALUES (?1, ?2, ?3, ?3, 1) ON CONFLICT (key)"
              " DO UPDATE SET name = ?2, last_seen = ?3, visits = visits + 1",
              "tti", edit->visit.key, edit->visit.name, edit->date);
        break;
    }
}

void database_write(Sql *sql, const Edit *edits, size_t count)
{
    query_script(sql, "BEGIN IMMEDIATE");
    for (size_t i = 0; i < count; i++) {
        write_edit(sql, &edits[i]);
    }
    query_script(sql, "COMMIT");
}

Rulings database_read_rulings(Sql *sql)
{
    Rulings rulings = { 0 };
    for (RulingKind kind = 0; kind < RULING_KIND_COUNT; kind++) {
        sqlite3_stmt *row = query_open(
            sql, "SELECT subject, until, note FROM rulings WHERE kind = ? ORDER BY subject", "t",
            RULING_NAMES[kind]);
        while (query_step(sql, row)) {
            Ruling ruling = { .kind = kind, .until = sqlite3_column_int64(row, 1) };
            query_text(row, 0, ruling.subject, sizeof ruling.subject);
            query_text(row, 2, ruling.note, sizeof ruling.note);
            rulings_put(&rulings, &ruling);
        }
    }
    return rulings;
}

int64_t database_revision(Sql *sql)
{
    return QUERY(sql, "PRAGMA data_version", "");
}
