/* How long a finish takes to be proved, stored and placed, as the database fills. */
#include <math.h>

#include "server/records/removal.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "tests/bench/report.h"
#include "tests/hosting/venue.h"

enum { STORED_TIMES = 100000, FINISHES = 10, TARGET_MS = 100 };

/* Milliseconds, or NaN if it is not stored. */
static double time_finish(Archive *archive, uint32_t racer)
{
    const Nanos began = clock_now();
    Job job = straight_run(racer);
    archive_submit(archive, &job);
    while (!archive_take(archive, MAILBOX_GAME, &job)) {
        clock_sleep_until(clock_now() + MILLISECOND / 10);
    }
    const bool stored = job.claims[0].place > 0;
    job_free(&job);
    return stored ? (double)(clock_now() - began) / MILLISECOND : NAN;
}

/* The slowest of a few, by racers whom the database has not seen. */
static double time_finishes(Venue *venue, int64_t budget, uint32_t *racers)
{
    venue_open(venue, MODE_RACE, budget);
    Archive *archive = venue->admin.archive;
    double slowest = 0;
    for (int32_t i = 0; i < FINISHES; i++) {
        do {
            clock_sleep_until(clock_now() + 50 * MILLISECOND);
        } while (archive_is_busy(archive));
        const double took = time_finish(archive, ++*racers);
        slowest = isnan(took) || took > slowest ? took : slowest;
    }
    venue_stop(venue);
    return slowest;
}

/* Copies the first time. Nine in ten are faster, so that there is much to count, and the rest are
 * slower, so that new ones are kept. Returns the bytes in use. */
static int64_t fill(const Venue *venue, int64_t boards)
{
    Sql sql;
    database_open(&sql, scratch_path(&venue->scratch, "server.db").text, CHECK_SCHEMA, 0);
    database_begin(&sql);
    QUERY(&sql,
          "WITH RECURSIVE n(i) AS (SELECT 1 + max(id) FROM replays UNION ALL SELECT i + 1 FROM n"
          " WHERE i < ?) INSERT INTO replays SELECT i, run, file FROM n, replays WHERE id = 1",
          "i", (int64_t)STORED_TIMES);
    QUERY(
        &sql,
        "INSERT INTO boards SELECT id, id, 'race', '', 1, '' FROM replays WHERE id BETWEEN 2 AND ?",
        "i", boards);
    QUERY(&sql,
          "INSERT INTO records SELECT NULL, iif(?1 = 1, 1, 2 + id % (?1 - 1)), 0,"
          " hex(randomblob(32)), 'Other', iif(id % 10, 1 + id % 50, 100 + id), 0, id FROM replays"
          " WHERE id NOT IN (SELECT replay FROM records)",
          "i", boards);
    query_script(&sql, "COMMIT");
    const int64_t used = removal_bytes_used(&sql);
    database_close(&sql);
    return used;
}

void bench_records(Bench *bench)
{
    for (int32_t boards = 1; boards <= 1000; boards *= 1000) {
        VENUE(venue);
        uint32_t racers = 0;
        const double alone = time_finishes(&venue, REPLAY_BUDGET_BYTES, &racers);
        if (boards == 1) {
            report(bench, (Result){ alone, " ms", NO_TARGET, 0 },
                   "Storing a finish in an empty database, slowest of %d", FINISHES);
        }
        const int64_t used = fill(&venue, boards);
        const struct {
            const char *state;
            int64_t bytes;
        } budgets[] = { { "with room", 2 * used },
                        { "full", used },
                        { "cut to a tenth", used / 10 } };
        for (size_t i = 0; i < COUNT_OF(budgets); i++) {
            report(bench,
                   (Result){ time_finishes(&venue, budgets[i].bytes, &racers), " ms", UNDER,
                             TARGET_MS },
                   "The same among 100,000 times on %s, budget %s",
                   boards == 1 ? "one board" : "1,000 boards", budgets[i].state);
        }
    }
}
