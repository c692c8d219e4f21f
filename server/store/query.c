#include "server/store/query.h"

#include <stdarg.h>

#include "shared/base/unicode_text.h"

void query_refuse_damaged(Sql *sql)
{
    error_set(&sql->error, "it is damaged, and is left as it is: restore a backup or move it away");
    sql->failed = true;
    sql->fault = FAULT_DAMAGED;
}

void query_check(Sql *sql, bool good)
{
    if (good || sql->failed) {
        return;
    }
    const int code = sqlite3_errcode(sql->database);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) {
        query_refuse_damaged(sql);
    } else if (sqlite3_extended_errcode(sql->database) == SQLITE_READONLY_ROLLBACK) {
        error_set(&sql->error, "a crash left a write unfinished, which a server will undo");
        sql->failed = true;
        sql->fault = FAULT_INTERRUPTED;
    } else {
        error_set(&sql->error, "%s%s", sqlite3_errmsg(sql->database),
                  code == SQLITE_IOERR ? " (is the disk full?)" : "");
        sql->failed = true;
        sql->fault = code == SQLITE_BUSY ? FAULT_LOCKED : FAULT_OTHER;
    }
}

void query_roll_back(Sql *sql)
{
    sqlite3_exec(sql->database, "ROLLBACK", NULL, NULL, NULL); /* There may be nothing to undo. */
}

void query_recover(Sql *sql)
{
    query_roll_back(sql);
    *sql = (Sql){ .database = sql->database };
}

void query_script(Sql *sql, const char *text)
{
    query_check(sql,
                sql->failed || sqlite3_exec(sql->database, text, NULL, NULL, NULL) == SQLITE_OK);
}

sqlite3_stmt *query_open(Sql *sql, const char *text, const char *types, ...)
{
    sqlite3_stmt *query = NULL;
    query_check(sql, !sql->failed &&
                         sqlite3_prepare_v2(sql->database, text, -1, &query, NULL) == SQLITE_OK);
    va_list arguments;
    va_start(arguments, types);
    for (int i = 0; query && types[i] != '\0'; i++) {
        int status = SQLITE_OK;
        if (types[i] == 'i') {
            status = sqlite3_bind_int64(query, i + 1, va_arg(arguments, int64_t));
        } else if (types[i] == 't') {
            status = sqlite3_bind_text(query, i + 1, va_arg(arguments, const char *), -1, NULL);
        } else {
            const Bytes bytes = va_arg(arguments, Bytes);
            status = sqlite3_bind_blob64(query, i + 1, bytes.data, bytes.size, NULL);
        }
        query_check(sql, status == SQLITE_OK);
    }
    va_end(arguments);
    return query;
}

bool query_step(Sql *sql, sqlite3_stmt *query)
{
    const int status = sql->failed ? SQLITE_DONE : sqlite3_step(query);
    if (status != SQLITE_ROW) {
        query_check(sql, status == SQLITE_DONE);
        sqlite3_finalize(query);
    }
    return status == SQLITE_ROW;
}

int64_t query_finish(Sql *sql, sqlite3_stmt *query)
{
    int64_t number = 0;
    while (query_step(sql, query)) {
        number = sqlite3_column_int64(query, 0);
    }
    return number;
}

int64_t query_repeat(Sql *sql, sqlite3_stmt *query, int64_t parameter)
{
    if (sql->failed) {
        return 0;
    }
    sqlite3_bind_int64(query, 1, parameter);
    const int status = sqlite3_step(query);
    query_check(sql, status == SQLITE_ROW || status == SQLITE_DONE);
    const int64_t number = status == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_reset(query);
    return number;
}

void query_text(sqlite3_stmt *row, int column, char *out, size_t capacity)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    text_clean_string(out, capacity, text ? text : "");
}

Bytes query_bytes(sqlite3_stmt *row, int column)
{
    const uint8_t *data = sqlite3_column_blob(row, column);
    return (Bytes){ data, (size_t)sqlite3_column_bytes(row, column) };
}
