#include "server/store/schema.h"

#include <stdio.h>

enum { APPLICATION_ID = 0x426C7570 }; /* "Blup" */

#define SLOWEST                                                                               \
    "(SELECT replay FROM shelf WHERE board = leagues.board AND automated = leagues.automated" \
    " ORDER BY ticks DESC, replay DESC LIMIT 1)"
#define RESHELVE(replay)                            \
    " DELETE FROM shelf WHERE replay = " replay ";" \
    " INSERT INTO shelf SELECT * FROM stock WHERE replay = " replay ";"

/* Step N takes the schema from version N to N + 1. A released step never changes: add another. */
static const char *const MIGRATIONS[SCHEMA_VERSION] = {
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

    /* Only what follows from the tables above, so that the budget needs no scan. Triggers keep it,
     * and so it stays right whichever program changes them. */
    ("CREATE INDEX sharing ON records (replay, automated, ticks);"
     "CREATE INDEX holding ON records (key);"
     "CREATE VIEW stock AS SELECT replays.id AS replay, length(file) + ifnull(length(run), 0),"
     " ifnull(board, 0), ifnull(automated, 0), ifnull(ticks, 0) FROM replays LEFT JOIN records"
     " ON records.id = (SELECT id FROM records WHERE replay = replays.id"
     " ORDER BY automated, ticks LIMIT 1);"
     "CREATE TABLE shelf (replay INTEGER PRIMARY KEY, bytes INTEGER NOT NULL,"
     " board INTEGER NOT NULL, automated INTEGER NOT NULL, ticks INTEGER NOT NULL);"
     "INSERT INTO shelf SELECT * FROM stock;"
     "CREATE INDEX shelving ON shelf (board, automated, ticks);"
     "CREATE TABLE leagues (board INTEGER NOT NULL, automated INTEGER NOT NULL,"
     " replays INTEGER NOT NULL, slowest INTEGER, PRIMARY KEY (board, automated)) WITHOUT ROWID;"
     "INSERT INTO leagues SELECT board, automated, count(*), NULL FROM shelf GROUP BY 1, 2;"
     "UPDATE leagues SET slowest = " SLOWEST ";"
     "CREATE INDEX crowding ON leagues (replays DESC, automated DESC, slowest);"
     "CREATE TABLE totals (bytes INTEGER NOT NULL);"
     "INSERT INTO totals SELECT ifnull(sum(bytes), 0) FROM shelf;"

     "CREATE TRIGGER shelved AFTER INSERT ON shelf BEGIN"
     " UPDATE totals SET bytes = bytes + new.bytes;"
     " INSERT INTO leagues VALUES (new.board, new.automated, 1, new.replay)"
     " ON CONFLICT (board, automated) DO UPDATE SET replays = replays + 1, slowest = " SLOWEST ";"
     " END;"
     "CREATE TRIGGER unshelved AFTER DELETE ON shelf BEGIN"
     " UPDATE totals SET bytes = bytes - old.bytes;"
     " DELETE FROM leagues WHERE board = old.board AND automated = old.automated AND replays = 1;"
     " UPDATE leagues SET replays = replays - 1, slowest = " SLOWEST
     " WHERE board = old.board AND automated = old.automated; END;"
     /* clang-format off */
     "CREATE TRIGGER replay_added AFTER INSERT ON replays BEGIN" RESHELVE("new.id") " END;"
     "CREATE TRIGGER replay_removed AFTER DELETE ON replays BEGIN"
     " DELETE FROM shelf WHERE replay = old.id; END;"
     "CREATE TRIGGER replay_changed AFTER UPDATE ON replays BEGIN"
     RESHELVE("old.id") RESHELVE("new.id") " END;"
     "CREATE TRIGGER record_added AFTER INSERT ON records BEGIN" RESHELVE("new.replay") " END;"
     "CREATE TRIGGER record_removed AFTER DELETE ON records BEGIN" RESHELVE("old.replay") " END;"
     "CREATE TRIGGER record_changed AFTER UPDATE ON records BEGIN"
     RESHELVE("old.replay") RESHELVE("new.replay") " END;"),
    /* clang-format on */
};

int64_t schema_check(Sql *sql)
{
    const int64_t owner = QUERY(sql, "PRAGMA application_id", "");
    const int64_t version = QUERY(sql, "PRAGMA user_version", "");
    const int64_t tables = QUERY(sql, "SELECT count(*) FROM sqlite_master", "");
    if (sql->failed) {
        return 0;
    }
    if (version < 0) {
        query_refuse_damaged(sql);
    } else if (owner != APPLICATION_ID && (owner != 0 || tables > 0 || version > 0)) {
        error_set(&sql->error, "it is another program's, and is left as it is: move it away");
        sql->failed = true;
    } else if (version > SCHEMA_VERSION) {
        error_set(&sql->error, "it is from a later release (schema %lld), and is left as it is",
                  (long long)version);
        sql->failed = true;
    }
    return version;
}

bool schema_has_its_tables(Sql *sql, int64_t version)
{
    return QUERY(sql,
                 "SELECT count(*) >= ? FROM sqlite_master WHERE type = 'table'"
                 " AND name IN ('rulings', 'players', 'boards', 'replays', 'records',"
                 " 'shelf', 'leagues', 'totals')",
                 "i", (int64_t)(version == 1 ? 5 : 8));
}

void schema_upgrade(Sql *sql)
{
    for (int64_t version = schema_check(sql); !sql->failed && version < SCHEMA_VERSION; version++) {
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 APPLICATION_ID, (int)version + 1);
        query_script(sql, MIGRATIONS[version]);
        query_script(sql, stamp);
    }
}
