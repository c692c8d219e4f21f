#include "server/records/removal.h"

#include "server/store/schema.h"

static const char RELEASE_REPLAY[] =
    "DELETE FROM replays WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM records WHERE replay = ?1)";
static const char RELEASE_BOARD[] =
    "DELETE FROM boards WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM records WHERE board = ?1)";

int64_t removal_bytes_used(Sql *sql)
{
    return schema_check(sql) == SCHEMA_VERSION ? QUERY(sql, "SELECT bytes FROM totals", "") : 0;
}

bool removal_trim(Sql *sql, int64_t budget, int32_t most)
{
    const int64_t used = removal_bytes_used(sql);
    if (used <= budget) {
        return false;
    }
    const int64_t goal = used - REMOVAL_STEP_BYTES > budget ? used - REMOVAL_STEP_BYTES : budget;
    /* First any that no time needs, which are on board 0. Then the last of the longest league. */
    sqlite3_stmt *choose = query_open(
        sql,
        "SELECT ifnull((SELECT slowest FROM leagues WHERE board = 0), (SELECT slowest FROM"
        " leagues ORDER BY replays DESC, automated DESC, slowest LIMIT 1))"
        " FROM totals WHERE bytes > ?",
        "");
    sqlite3_stmt *drop_replay = query_open(sql, "DELETE FROM replays WHERE id = ?", "");
    sqlite3_stmt *drop_times =
        query_open(sql, "DELETE FROM records WHERE replay = ? RETURNING board", "");
    sqlite3_stmt *release_board = query_open(sql, RELEASE_BOARD, "");
    int32_t count = 0;
    for (int64_t replay; count < most && (replay = query_repeat(sql, choose, goal)) != 0; count++) {
        query_repeat(sql, drop_replay, replay);
        query_repeat(sql, release_board, query_repeat(sql, drop_times, replay));
    }
    sqlite3_finalize(choose);
    sqlite3_finalize(drop_replay);
    sqlite3_finalize(drop_times);
    sqlite3_finalize(release_board);
    return count > 0 && removal_bytes_used(sql) > budget;
}

/* Runs a deletion that returns each time's replay and board. Returns how many there were. */
static int64_t release_all(Sql *sql, sqlite3_stmt *deleted)
{
    sqlite3_stmt *release_replay = query_open(sql, RELEASE_REPLAY, "");
    sqlite3_stmt *release_board = query_open(sql, RELEASE_BOARD, "");
    int64_t count = 0;
    for (; query_step(sql, deleted); count++) {
        query_repeat(sql, release_replay, sqlite3_column_int64(deleted, 0));
        query_repeat(sql, release_board, sqlite3_column_int64(deleted, 1));
    }
    sqlite3_finalize(release_replay);
    sqlite3_finalize(release_board);
    return count;
}

bool removal_delete(Sql *sql, int64_t record)
{
    static const char DELETE[] = "DELETE FROM records WHERE id = ? RETURNING replay, board";
    return release_all(sql, query_open(sql, DELETE, "i", record)) > 0;
}

int64_t removal_purge(Sql *sql, const PublicKey *key)
{
    static const char DELETE[] = "DELETE FROM records WHERE id IN"
                                 " (SELECT id FROM records WHERE key = ? LIMIT ?)"
                                 " RETURNING replay, board";
    const KeyText text = key_to_text(key->bytes);
    return release_all(sql, query_open(sql, DELETE, "ti", text.text, (int64_t)REMOVAL_STEP));
}

void removal_release(Sql *sql, int64_t replay)
{
    QUERY(sql, RELEASE_REPLAY, "i", replay);
}
