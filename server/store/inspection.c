#include "server/store/inspection.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "server/store/database.h"
#include "shared/platform/file.h"

enum { JOURNAL_MODE_AT = 18, JOURNAL_MODE_WAL = 2 }; /* In SQLite's header. */

void inspection_warn_of_loss(const char *path, bool expected, const Log *log)
{
    struct stat file;
    const bool found = stat(path, &file) == 0;
    if (found ? file.st_size == 0 : expected && errno == ENOENT) {
        log_write(log, LOG_WARNING,
                  "%s is %s: any bans, admins and times that it had are gone, unless you restore a "
                  "backup",
                  path, found ? "empty" : "missing, though the server has a key");
    }
}

/* Even to read a file in WAL mode, SQLite makes two more, unless told that it cannot change. */
static Buffer address_of(const char *path, const uint8_t *header)
{
    Path log;
    snprintf(log.text, sizeof log.text, "%.4000s-wal", path);
    const bool at_rest = header[JOURNAL_MODE_AT] == JOURNAL_MODE_WAL && !file_exists(log.text);
    const char *options = at_rest ? "?immutable=1" : "";
    Buffer address = { 0 };
    buffer_append(&address, "file:", strlen("file:"));
    for (const char *at = path; *at != '\0'; at++) {
        char escape[4];
        snprintf(escape, sizeof escape, "%%%02x", (uint8_t)*at);
        buffer_append(&address, escape, sizeof escape - 1);
    }
    buffer_append(&address, options, strlen(options) + 1);
    return address;
}

bool inspection_passes(const char *path, const Log *log, Error *error)
{
    uint8_t header[JOURNAL_MODE_AT + 1] = { 0 };
    size_t size = sizeof header;
    if (!file_read_start(path, header, &size)) {
        return errno == ENOENT || FAIL(error, "cannot use %s: %s", path, strerror(errno));
    }
    Sql sql = { .failed = false };
    Buffer address = address_of(path, header);
    query_check(&sql, sqlite3_open_v2((const char *)address.data, &sql.database,
                                      SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL) == SQLITE_OK);
    buffer_free(&address);
    database_set_patience(&sql, LOCK_WAIT_MS);
    database_check(&sql, path, CHECK_ALL);
    database_close(&sql);
    if (sql.fault == FAULT_LOCKED || sql.fault == FAULT_INTERRUPTED) {
        log_write(log, LOG_WARNING, "%s is not checked: %s", path, sql.error.text);
        return true;
    }
    return !sql.failed || FAIL(error, "cannot use %s: %s", path, sql.error.text);
}
