#include "server/records/tables.h"

#include "server/records/removal.h"
#include "shared/replay/run_inputs.h"

int64_t tables_find_board(Sql *sql, const BoardName *name)
{
    return QUERY(
        sql, "SELECT id FROM boards WHERE world = ? AND mode = ? AND movement = ? AND rules = ?",
        "ttti", name->world.text, MODE_NAMES[name->mode], PROFILE_NAMES[name->movement],
        (int64_t)rules_latest()->board_version[name->mode]);
}

static bool is_best(Sql *sql, int64_t board, const Claim *claim)
{
    return !QUERY(sql,
                  "SELECT 1 FROM records WHERE board = ? AND automated = ? AND key = ?"
                  " AND ticks <= ?",
                  "iiti", board, (int64_t)claim->league, key_to_text(claim->player.key.bytes).text,
                  (int64_t)claim->ticks);
}

bool tables_judge(Sql *sql, const BoardName *name, Job *job)
{
    const int64_t board = tables_find_board(sql, name);
    bool any = false;
    for (uint32_t i = 0; i < job->claim_count; i++) {
        job->claims[i].is_best &= is_best(sql, board, &job->claims[i]);
        any |= job->claims[i].is_best;
    }
    return any;
}

static void store_time(Sql *sql, int64_t board, const Claim *claim, int64_t replay)
{
    const KeyText key = key_to_text(claim->player.key.bytes);
    /* Not by REPLACE, whose deletions run no triggers. */
    const int64_t old = QUERY(
        sql, "DELETE FROM records WHERE board = ? AND automated = ? AND key = ? RETURNING replay",
        "iit", board, (int64_t)claim->league, key.text);
    QUERY(sql,
          "INSERT INTO records (board, automated, key, name, ticks, made, replay)"
          " VALUES (?, ?, ?, ?, ?, strftime('%s'), ?)",
          "iittii", board, (int64_t)claim->league, key.text, claim->name, (int64_t)claim->ticks,
          replay);
    if (old != 0) {
        removal_release(sql, old);
    }
}

int64_t tables_store(Sql *sql, const BoardName *name, Job *job, Bytes replay)
{
    if (!tables_judge(sql, name, job)) { /* Again, under the lock: a key may play on two servers. */
        return 0;
    }
    QUERY(sql,
          "INSERT INTO boards (world, mode, movement, rules, title) VALUES (?, ?, ?, ?, ?)"
          " ON CONFLICT (world, mode, movement, rules) DO UPDATE SET title = excluded.title",
          "tttit", name->world.text, MODE_NAMES[name->mode], PROFILE_NAMES[name->movement],
          (int64_t)rules_latest()->board_version[name->mode], name->title);
    const int64_t board = tables_find_board(sql, name);
    const Bytes run = name->mode == MODE_RACE ? buffer_bytes(&job->bytes) : (Bytes){ 0 };
    const int64_t proof =
        QUERY(sql, "INSERT INTO replays (run, file) VALUES (?, ?) RETURNING id", "bb", run, replay);
    for (Claim *claim = job->claims; claim < job->claims + job->claim_count; claim++) {
        claim->is_best &= is_best(sql, board, claim); /* One key may hold two seats. */
        if (claim->is_best) {
            store_time(sql, board, claim, proof);
        }
    }
    return proof;
}

/* A team's claims come in the order of their times, so each count goes on from the one before. */
static void place_league(Sql *sql, int64_t board, League league, int64_t replay, Job *job)
{
    int64_t before = 0; /* The times that are less than `counted`. */
    int64_t counted = 0;
    for (Claim *claim = job->claims; claim < job->claims + job->claim_count; claim++) {
        if (!claim->is_best || claim->league != league) {
            continue;
        }
        const int64_t record = QUERY(
            sql,
            "SELECT id FROM records WHERE board = ? AND automated = ? AND key = ? AND replay = ?",
            "iiti", board, (int64_t)league, key_to_text(claim->player.key.bytes).text, replay);
        before += QUERY(sql,
                        "SELECT count(*) FROM records WHERE board = ? AND automated = ?"
                        " AND ticks BETWEEN ? AND ?",
                        "iiii", board, (int64_t)league, counted, (int64_t)claim->ticks);
        counted = claim->ticks + 1;
        const int64_t later = QUERY(sql,
                                    "SELECT count(*) FROM records WHERE board = ? AND automated = ?"
                                    " AND ticks = ? AND id > ?",
                                    "iiii", board, (int64_t)league, (int64_t)claim->ticks, record);
        claim->place = record != 0 ? before - later : 0;
    }
}

void tables_place(Sql *sql, const BoardName *name, int64_t replay, Job *job)
{
    const int64_t board = tables_find_board(sql, name);
    for (League league = 0; league < LEAGUE_COUNT; league++) {
        place_league(sql, board, league, replay, job);
    }
}

static void read_ranking(Sql *sql, int64_t board, League league, Ranking *ranking)
{
    Leaders *leaders = &ranking->leaders;
    sqlite3_stmt *row =
        query_open(sql,
                   "SELECT id, name, ticks FROM records WHERE board = ? AND automated = ?"
                   " AND ticks BETWEEN 1 AND ? ORDER BY ticks, id LIMIT ?",
                   "iiii", board, (int64_t)league, (int64_t)MAX_CLOCK, (int64_t)MAX_LEADERS);
    while (query_step(sql, row)) {
        if (leaders->count == 0) {
            ranking->record = sqlite3_column_int64(row, 0);
        }
        Leader *leader = &leaders->rows[leaders->count++];
        query_text(row, 1, leader->name, sizeof leader->name);
        leader->time = sqlite3_column_int(row, 2);
    }
    row = query_open(sql,
                     "SELECT run FROM records JOIN replays ON replays.id = replay"
                     " WHERE records.id = ? AND ticks <= ? AND length(run) BETWEEN 1 AND ?",
                     "iii", ranking->record, (int64_t)MAX_RUN_TICKS, (int64_t)MAX_RUN_BYTES);
    while (query_step(sql, row)) {
        const Bytes run = query_bytes(row, 0);
        buffer_append(&ranking->run, run.data, run.size < MAX_RUN_BYTES ? run.size : MAX_RUN_BYTES);
    }
}

void tables_read_view(Sql *sql, const BoardName *name, BoardView *view)
{
    const int64_t board = tables_find_board(sql, name);
    for (League league = 0; league < LEAGUE_COUNT; league++) {
        read_ranking(sql, board, league, &view->leagues[league]);
    }
}

void tables_read_own_run(Sql *sql, const BoardName *name, OwnRun *own)
{
    const int64_t board = tables_find_board(sql, name);
    const KeyText key = key_to_text(own->player.key.bytes);
    sqlite3_stmt *row =
        query_open(sql,
                   "SELECT ticks, run FROM records JOIN replays ON replays.id = replay"
                   " WHERE board = ? AND automated = ? AND key = ?"
                   " AND ticks BETWEEN 1 AND ? AND length(run) BETWEEN 1 AND ? LIMIT 1",
                   "iitii", board, (int64_t)own->league, key.text, (int64_t)MAX_RUN_TICKS,
                   (int64_t)MAX_RUN_BYTES);
    while (query_step(sql, row)) {
        own->ticks = sqlite3_column_int(row, 0);
        const Bytes run = query_bytes(row, 1);
        buffer_append(&own->run, run.data, run.size < MAX_RUN_BYTES ? run.size : MAX_RUN_BYTES);
    }
}
