#include "server/records/tables.h"

#include "shared/replay/run.h"

int64_t tables_find_board(Sql *sql, const BoardName *name)
{
    return QUERY(
        sql, "SELECT id FROM boards WHERE world = ? AND mode = ? AND movement = ? AND rules = ?",
        "ttti", name->world.text, MODE_NAMES[name->mode], PROFILE_NAMES[name->movement],
        (int64_t)RULES_VERSION);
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
        job->claims[i].is_best = is_best(sql, board, &job->claims[i]);
        any |= job->claims[i].is_best;
    }
    return any;
}

static void sweep(Sql *sql)
{
    QUERY(sql, "DELETE FROM replays WHERE id NOT IN (SELECT replay FROM records)", "");
    QUERY(sql, "DELETE FROM boards WHERE id NOT IN (SELECT board FROM records)", "");
}

/* No time stays without its proof, so times go with their replay. */
static void make_room(Sql *sql, int64_t budget)
{
    static const char USED[] = "SELECT sum(length(file) + ifnull(length(run), 0)) FROM replays";
    static const char DROP_LEAST[] =
        "DELETE FROM records WHERE replay = (SELECT replay FROM (SELECT replay, automated,"
        " row_number() OVER (PARTITION BY board, automated ORDER BY ticks, id) AS place"
        " FROM records) GROUP BY replay"
        " ORDER BY min(place) DESC, min(automated) DESC, replay LIMIT 1)";
    for (sweep(sql); QUERY(sql, USED, "") > budget; sweep(sql)) {
        QUERY(sql, DROP_LEAST, "");
    }
}

static int64_t place_of(Sql *sql, int64_t replay, int64_t board, const Claim *claim)
{
    return QUERY(
        sql,
        "SELECT count(*) FROM records AS own JOIN records AS other USING (board, automated)"
        " WHERE own.replay = ? AND own.board = ? AND own.automated = ? AND own.key = ?"
        " AND (other.ticks, other.id) <= (own.ticks, own.id)",
        "iiit", replay, board, (int64_t)claim->league, key_to_text(claim->player.key.bytes).text);
}

void tables_store(Sql *sql, const BoardName *name, Job *job, Bytes replay, int64_t budget)
{
    QUERY(sql, "BEGIN IMMEDIATE", "");
    QUERY(sql,
          "INSERT INTO boards (world, mode, movement, rules, title) VALUES (?, ?, ?, ?, ?)"
          " ON CONFLICT (world, mode, movement, rules) DO UPDATE SET title = excluded.title",
          "tttit", name->world.text, MODE_NAMES[name->mode], PROFILE_NAMES[name->movement],
          (int64_t)RULES_VERSION, name->title);
    const int64_t board = tables_find_board(sql, name);
    const Bytes run = name->mode == MODE_RACE ? buffer_bytes(&job->bytes) : (Bytes){ 0 };
    QUERY(sql, "INSERT INTO replays (run, file) VALUES (?, ?)", "bb", run, replay);
    const int64_t proof = QUERY(sql, "SELECT last_insert_rowid()", "");
    for (Claim *claim = job->claims; claim < job->claims + job->claim_count; claim++) {
        /* Asked again under the lock: one key may hold two seats, or play on two servers. */
        claim->is_best = is_best(sql, board, claim);
        if (claim->is_best) {
            QUERY(sql,
                  "REPLACE INTO records (board, automated, key, name, ticks, made, replay)"
                  " VALUES (?, ?, ?, ?, ?, strftime('%s'), ?)",
                  "iittii", board, (int64_t)claim->league,
                  key_to_text(claim->player.key.bytes).text, claim->name, (int64_t)claim->ticks,
                  proof);
        }
    }
    make_room(sql, budget);
    for (Claim *claim = job->claims; claim < job->claims + job->claim_count; claim++) {
        claim->place = claim->is_best ? place_of(sql, proof, board, claim) : 0;
    }
    QUERY(sql, "COMMIT", "");
    for (uint32_t i = 0; sql->failed && i < job->claim_count; i++) {
        job->claims[i].place = 0;
    }
}

bool tables_delete(Sql *sql, int64_t record)
{
    QUERY(sql, "BEGIN IMMEDIATE", "");
    QUERY(sql, "DELETE FROM records WHERE id = ?", "i", record);
    const bool found = QUERY(sql, "SELECT changes()", "") > 0;
    sweep(sql);
    QUERY(sql, "COMMIT", "");
    return found;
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
