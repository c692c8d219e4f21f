#include "server/records/listings.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "shared/base/file.h"

enum { MAX_LISTED_TIMES = 100, MAX_LISTED_BOARDS = 500 };

static void say_boards(Sql *sql, int64_t only, int64_t current, Job *job)
{
    sqlite3_stmt *row = query_open(
        sql,
        "SELECT id, printf('board %d: %s, %s, %s movement, rules %d, world %.12s, times: %d', id,"
        " title, mode, movement, rules, world, (SELECT count(*) FROM records WHERE board ="
        " boards.id)) FROM boards WHERE ? IN (0, id) ORDER BY id DESC LIMIT ?",
        "ii", only, (int64_t)MAX_LISTED_BOARDS);
    while (query_step(sql, row)) {
        char line[CHAT_BYTES];
        query_text(row, 1, line, sizeof line);
        job_say(job, "%s%s", line, sqlite3_column_int64(row, 0) == current ? " (now)" : "");
    }
}

void list_boards(Sql *sql, int64_t current, Job *job)
{
    say_boards(sql, 0, current, job);
    if (job->text.size == 0 && !sql->failed) {
        job_say(job, "there are no best times yet");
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
            job_say(job, league == LEAGUE_PEOPLE ? "people:" : "bots and scripts:");
        }
        const int32_t ticks = sqlite3_column_int(row, 1);
        job_say(job, "%3d. %s (%d ticks) %s, record %lld, %s, key %s", place,
                time_to_text(ticks).text, ticks, name, sqlite3_column_int64(row, 0), date,
                key.text);
    }
}

void list_times(Sql *sql, int64_t board, Job *job)
{
    if (board == 0) {
        job_say(job, "this board has no times yet");
        return;
    }
    say_boards(sql, board, 0, job);
    if (job->text.size == 0 && !sql->failed) {
        job->failed = true;
        job_say(job, "error: there is no board %lld", (long long)board);
    }
    for (League league = 0; league < LEAGUE_COUNT; league++) {
        say_league(sql, board, league, job);
    }
}

/* Returns 0, or an errno. */
static int write_file(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "wbe");
    if (!file) {
        return errno;
    }
    const bool written = fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    if (fclose(file) == 0 && written) {
        return 0;
    }
    const int cause = errno;
    remove(path);
    return cause;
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
        mkdir(folder, 0700);
        const int cause = write_file(path.text, query_bytes(row, 0));
        job->failed = cause != 0;
        if (job->failed) {
            job_say(job, "error: cannot write %s: %s", path.text, strerror(cause));
        } else {
            job_say(job, "wrote %s", path.text);
        }
    }
    if (job->text.size == 0 && !sql->failed) {
        job->failed = true;
        job_say(job, "error: there is no record %lld", (long long)job->number);
    }
}
