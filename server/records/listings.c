#include "server/records/listings.h"

#include <stdio.h>

#include "shared/platform/storage.h"
#include "shared/sim/time_text.h"

enum { MAX_LISTED_TIMES = 100, MAX_LISTED_BOARDS = 500 };

static void say_boards(Sql *sql, int64_t only, int64_t current, Job *job)
{
    sqlite3_stmt *row = query_open(
        sql,
        "SELECT id, printf('board %d: %s, %s, %s movement, rules %d, world %.12s, times: %d', id,"
        " title, mode, movement, rules, world, (SELECT count(*) FROM records WHERE board ="
        " boards.id)) FROM boards WHERE id BETWEEN ? AND ? ORDER BY id DESC LIMIT ?",
        "iii", only, only ? only : INT64_MAX, (int64_t)MAX_LISTED_BOARDS);
    while (query_step(sql, row)) {
        char line[CHAT_BYTES];
        query_text(row, 1, line, sizeof line);
        answer_line(&job->answer, "%s%s", line,
                    sqlite3_column_int64(row, 0) == current ? " (now)" : "");
    }
}

void list_boards(Sql *sql, int64_t current, Job *job)
{
    say_boards(sql, 0, current, job);
    if (job->answer.text.size == 0) {
        answer_line(&job->answer, "there are no best times yet");
    }
}

static void say_league(Sql *sql, int64_t board, League league, Job *job)
{
    sqlite3_stmt *row =
        query_open(sql,
                   "SELECT id, ticks, name, key, date(made, 'unixepoch') FROM records"
                   " WHERE board = ? AND automated = ? ORDER BY ticks, id LIMIT ?",
                   "iii", board, (int64_t)league, (int64_t)MAX_LISTED_TIMES);
    for (int32_t place = 1; query_step(sql, row); place++) {
        char name[NAME_BYTES];
        char date[16];
        KeyText key;
        query_text(row, 2, name, sizeof name);
        query_text(row, 3, key.text, sizeof key.text);
        query_text(row, 4, date, sizeof date);
        if (place == 1) {
            answer_line(&job->answer, league == LEAGUE_PEOPLE ? "people:" : "bots and scripts:");
        }
        const int32_t ticks = sqlite3_column_int(row, 1);
        answer_line(&job->answer, "%3d. %s (%d ticks) %s, record %lld, %s, key %s", place,
                    time_text_of(ticks).text, ticks, name, sqlite3_column_int64(row, 0), date,
                    key.text);
    }
}

void list_times(Sql *sql, int64_t board, Job *job)
{
    if (board == 0) {
        answer_line(&job->answer, "this board has no times yet");
        return;
    }
    say_boards(sql, board, 0, job);
    if (job->answer.text.size == 0) {
        answer_failure(&job->answer, "there is no board %lld", (long long)board);
    }
    for (League league = 0; league < LEAGUE_COUNT; league++) {
        say_league(sql, board, league, job);
    }
}

void export_replay(Sql *sql, const char *folder, Job *job)
{
    sqlite3_stmt *row = query_open(sql,
                                   "SELECT file FROM records JOIN replays ON replays.id = replay"
                                   " WHERE records.id = ? AND length(file) > 0",
                                   "i", job->number);
    while (query_step(sql, row)) {
        Path path;
        snprintf(path.text, sizeof path.text, "%.4000s/record-%lld.replay", folder,
                 (long long)job->number);
        Error error;
        if (storage_make_folder(folder, &error) &&
            storage_write(path.text, query_bytes(row, 0), WRITE_REPLACING, &error)) {
            answer_line(&job->answer, "wrote %s", path.text);
        } else {
            answer_failure(&job->answer, "%s", error.text);
        }
    }
    if (job->answer.text.size == 0) {
        answer_failure(&job->answer, "there is no record %lld", (long long)job->number);
    }
}
