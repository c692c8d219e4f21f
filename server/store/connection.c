#include "server/store/connection.h"

#include <string.h>
#include <sys/stat.h>

static FileStamp stamp_of(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0) {
        return (FileStamp){ 0 };
    }
    return (FileStamp){ file.st_ino, file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec };
}

/* The others are told, as a write through SQLite since their last use would hide it from them. */
static void distrust(Connection *connection)
{
    if (connection->trusted && connection->doubts) {
        connection->doubts_seen = ++*connection->doubts;
    }
    connection->trusted = false;
}

/* Returns whether another connection has written since the last call. */
static bool note_revision(Connection *connection)
{
    const int64_t known = connection->revision;
    connection->revision = database_revision(&connection->sql);
    return connection->revision != known;
}

bool connection_begin(Connection *connection)
{
    Sql *sql = &connection->sql;
    const uint32_t doubts = connection->doubts ? *connection->doubts : 0;
    if (doubts != connection->doubts_seen) {
        connection->doubts_seen = doubts;
        connection->trusted = false;
    }
    const FileStamp stamp = stamp_of(connection->path);
    const bool touched = memcmp(&stamp, &connection->stamp, sizeof stamp) != 0;
    const bool same_file = stamp.inode == connection->stamp.inode && stamp.size > 0;
    const bool revised = sql->database && same_file && note_revision(connection);
    connection->replaced = !same_file && connection->stamp.size > 0;
    if ((touched && !revised) || sql->fault == FAULT_DAMAGED) {
        distrust(connection);
    }
    connection->stamp = stamp;
    if (sql->database && connection->trusted) {
        return revised;
    }
    database_close(sql);
    if (touched || sql->fault != FAULT_DAMAGED) {
        database_open(sql, connection->path, connection->trusted ? CHECK_SCHEMA : CHECK_ALL);
        connection->trusted |= !sql->failed;
        note_revision(connection);
    }
    return true;
}

void connection_end(Connection *connection)
{
    Sql *sql = &connection->sql;
    if (sql->failed) {
        database_close(sql);
    }
    if (sql->fault == FAULT_DAMAGED) {
        distrust(connection); /* The stamp stays, so a repair made meanwhile is noticed. */
    } else {
        connection->stamp = stamp_of(connection->path);
    }
}
