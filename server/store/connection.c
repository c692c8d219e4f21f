#include "server/store/connection.h"

#include <string.h>

#include "shared/base/nanos.h"

static int64_t time_of(FileStamp stamp)
{
    return stamp.seconds % INT32_MAX * SECOND + stamp.nanos;
}

/* The others are told, as a write through SQLite since their last use would hide it from them. */
static void distrust(Database *connection)
{
    if (connection->trusted && connection->doubts) {
        connection->doubts_seen = ++connection->doubts->count;
    }
    connection->trusted = false;
}

/* Returns whether another connection has written since the last call. */
static bool note_revision(Database *connection)
{
    const int64_t known = connection->revision;
    const int64_t revision = database_revision(&connection->sql);
    connection->revision = connection->sql.failed ? known : revision;
    return connection->revision != known;
}

static void heed_others(Database *connection, FileStamp stamp)
{
    const Doubts *doubts = connection->doubts;
    const uint32_t count = doubts ? doubts->count : 0;
    if (count != connection->doubts_seen) {
        connection->doubts_seen = count;
        connection->trusted = false;
    } else if (doubts && connection->stamp.id == 0 && stamp.size > 0 && stamp.id == doubts->sound) {
        connection->stamp = stamp;
        connection->trusted = true;
    }
}

static void reopen(Database *connection, int32_t patience_ms)
{
    Sql *sql = &connection->sql;
    database_open(sql, connection->path, connection->trusted ? CHECK_SCHEMA : CHECK_ALL,
                  patience_ms);
    connection->trusted |= !sql->failed;
    note_revision(connection);
    if (sql->failed) {
        database_close(sql);
    } else if (connection->doubts) {
        connection->doubts->sound = file_status(connection->path).stamp.id;
    }
}

bool connection_begin(Database *connection, int32_t patience_ms)
{
    Sql *sql = &connection->sql;
    const bool had_failed = sql->failed;
    if (sql->database) {
        query_recover(sql);
        database_set_patience(sql, patience_ms);
    }
    const FileStamp stamp = file_status(connection->path).stamp;
    heed_others(connection, stamp);
    const bool touched = memcmp(&stamp, &connection->stamp, sizeof stamp) != 0;
    const bool same_file = stamp.id == connection->stamp.id && stamp.size > 0;
    const bool revised = sql->database && same_file && note_revision(connection);
    connection->replaced = !same_file && connection->stamp.size > 0;
    connection->emptied = connection->replaced && stamp.id != 0 && stamp.size == 0;
    if (sql->database && sql->fault == FAULT_LOCKED) {
        return false; /* Who touched it is known only once the lock is gone. */
    }
    /* A write that is rolled back touches the file too, and a full disk makes one every second. */
    const bool undone =
        same_file && connection->doubts && connection->doubts->undone == time_of(stamp);
    if ((touched && !revised && !undone) || sql->fault == FAULT_DAMAGED) {
        distrust(connection);
    }
    connection->stamp = stamp;
    if (sql->database && connection->trusted) {
        return revised || had_failed;
    }
    database_close(sql);
    if (touched || sql->fault != FAULT_DAMAGED) {
        reopen(connection, patience_ms);
    }
    return true;
}

void connection_end(Database *connection)
{
    Sql *sql = &connection->sql;
    if (sql->database && sql->fault == FAULT_LOCKED) {
        query_roll_back(sql); /* It stays open, or the other's write would look like damage. */
        return;
    }
    if (sql->failed) {
        database_close(sql);
    }
    if (sql->fault == FAULT_DAMAGED) {
        distrust(connection); /* The stamp stays, so a repair made meanwhile is noticed. */
    } else {
        connection->stamp = file_status(connection->path).stamp;
    }
    if (sql->failed && connection->trusted && connection->doubts) {
        connection->doubts->undone = time_of(connection->stamp);
    }
}

void connection_warn_of_loss(const Database *connection, const Log *log)
{
    log_write(log, LOG_WARNING,
              "%s was moved, replaced or emptied: its old bans, admins and times no longer count",
              connection->path);
}
