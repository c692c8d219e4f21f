#include "server/store/database.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/store/schema.h"

enum { LEAST_FILE_BYTES = 512 };

int64_t database_check(Sql *sql, const char *path, CheckDepth depth)
{
    struct stat file;
    if (stat(path, &file) == 0 && file.st_size > 0 && file.st_size < LEAST_FILE_BYTES) {
        query_refuse_damaged(sql); /* SQLite takes the shortest for empty, and writes on it. */
    }
    query_script(sql, "BEGIN");
    const int64_t version = schema_check(sql);
    if (depth == CHECK_ALL &&
        !QUERY(sql, "SELECT quick_check = 'ok' FROM pragma_quick_check LIMIT 1", "") &&
        !sql->failed) {
        query_refuse_damaged(sql);
    }
    if (version > 0 && !schema_has_its_tables(sql, version) && !sql->failed) {
        query_refuse_damaged(sql);
    }
    query_script(sql, "COMMIT");
    return version;
}

void database_open(Sql *sql, const char *path, CheckDepth depth, int32_t patience_ms)
{
    *sql = (Sql){ .failed = false };
    const int made = open(path, O_CREAT | O_EXCL | O_WRONLY, 0600); /* SQLite's would be 0644. */
    if (made >= 0) {
        close(made);
    }
    query_check(sql, sqlite3_open(path, &sql->database) == SQLITE_OK);
    database_set_patience(sql, patience_ms);
    const int64_t version = database_check(sql, path, depth);
    /* Deleting the journal is the commit, and only EXTRA syncs the folder after that. Debian's
     * SQLite would also write zeros over every page of a replay that goes. */
    query_script(sql, "PRAGMA synchronous = EXTRA; PRAGMA secure_delete = FAST");
    /* An upgrade takes as long as a whole check, and so is tried no more often. */
    if (sql->failed || version == SCHEMA_VERSION || (version > 0 && depth != CHECK_ALL)) {
        return;
    }
    database_begin(sql);
    schema_upgrade(sql);
    query_script(sql, "COMMIT");
    if (version > 0 && sql->fault != FAULT_DAMAGED) {
        query_recover(sql); /* With no room for the upgrade, the old schema must do. */
    }
}

void database_set_patience(Sql *sql, int32_t patience_ms)
{
    if (sql->database) {
        sqlite3_busy_timeout(sql->database, patience_ms);
    }
}

void database_begin(Sql *sql)
{
    query_script(sql, "BEGIN IMMEDIATE");
}

void database_close(Sql *sql)
{
    sqlite3_close(sql->database);
    sql->database = NULL;
}

static void write_edit(Sql *sql, const StoreEdit *edit)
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

void database_write(Sql *sql, const StoreEdit *edits, size_t count)
{
    database_begin(sql);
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
