#include "server/records/query.h"

#include <stdarg.h>

#include "server/store/database.h"
#include "shared/base/text.h"

static void check(Sql *sql, bool good)
{
    if (!good && !sql->failed) {
        database_explain(sql->database, &sql->error);
        sql->failed = true;
    }
}

sqlite3_stmt *query_open(Sql *sql, const char *text, const char *types, ...)
{
    sqlite3_stmt *query = NULL;
    check(sql,
          !sql->failed && sqlite3_prepare_v2(sql->database, text, -1, &query, NULL) == SQLITE_OK);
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
        check(sql, status == SQLITE_OK);
    }
    va_end(arguments);
    return query;
}

bool query_step(Sql *sql, sqlite3_stmt *query)
{
    const int status = sql->failed ? SQLITE_DONE : sqlite3_step(query);
    if (status != SQLITE_ROW) {
        check(sql, status == SQLITE_DONE);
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
