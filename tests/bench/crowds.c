/* What a crowd costs, beside what it cost the baseline release, and the largest that is allowed. */
#include <math.h>

#include "shared/base/memory.h"
#include "shared/protocol/protocol.h"
#include "tests/bench/floor.h"
#include "tests/bench/load.h"
#include "tests/bench/report.h"

/* A shared machine's speed drifts, so each ratio is taken within a pair of runs. */
enum { PAIRS = 3 };

typedef struct Venue {
    const char *flags;
    const char *label;
} Venue;

static const Venue VENUES[] = {
    { "--world " BENCH_WORLD " --mode race", BENCH_WORLD ", race" },
    { "--world " BENCH_WORLD " --mode coop", BENCH_WORLD ", coop" },
    { "--world pen.world --mode race", "a pen of 3 x 3, race" },
    { "--world pen.world --mode coop", "a pen of 3 x 3, coop" },
};

typedef struct CrowdTargets {
    int32_t players;
    double cpu;   /* Over the baseline's. */
    double bytes; /* A second, to each client. */
} CrowdTargets;

static const CrowdTargets CROWDS[] = { { 64, 0.85, 4000 }, { 1024, 0.7, 6000 } };

static Usage run_at(Load *load, const Bench *bench, const Venue *venue, int32_t players)
{
    scratch_write(&bench->scratch, "pen.world", BENCH_PEN);
    return load_run(load, bench, venue->flags, players);
}

static double median(const double of[PAIRS])
{
    return of[0] + of[1] + of[2] - fmin(of[0], fmin(of[1], of[2])) -
           fmax(of[0], fmax(of[1], of[2]));
}

typedef struct Runs {
    double cpu[PAIRS];
    double bytes[PAIRS];
    double snapshots[PAIRS];
    double late[PAIRS];
    double dropped; /* In all. */
} Runs;

/* With no `bench`, the figures are NaN. */
static void add_run(Runs *runs, int32_t pair, const Bench *bench, const Venue *venue,
                    int32_t players)
{
    runs->cpu[pair] = runs->bytes[pair] = NAN;
    if (bench) {
        Load load;
        const Usage usage = run_at(&load, bench, venue, players);
        runs->cpu[pair] = usage.cpu;
        runs->bytes[pair] = usage.bytes;
        runs->snapshots[pair] = process_figure(&load.bots, "snapshots_per_second");
        runs->late[pair] = load.late;
        runs->dropped += lost_connections(&load.bots, players);
    }
}

static void compare(Bench *bench, const CrowdTargets *crowd, const Venue *venue, double floor)
{
    Runs before = { 0 };
    Runs now = { 0 };
    double ratios[PAIRS];
    for (int32_t pair = 0; pair < PAIRS; pair++) {
        add_run(&before, pair, bench->baseline, venue, crowd->players);
        add_run(&now, pair, bench, venue, crowd->players);
        ratios[pair] = now.cpu[pair] / before.cpu[pair];
    }
    report(bench, (Result){ median(now.cpu), " us", NO_TARGET, 0 },
           "%d players, %s: server CPU a player-second, %.3gx the floor", crowd->players,
           venue->label, median(now.cpu) / floor);
    report(bench, (Result){ median(before.cpu), " us", NO_TARGET, 0 },
           "The same in " BASELINE_NAME ", %.3gx the floor", median(before.cpu) / floor);
    report(bench, (Result){ median(ratios), "x", AT_MOST, crowd->cpu },
           "The same over " BASELINE_NAME "'s, of the pairs %.2f, %.2f and %.2f", ratios[0],
           ratios[1], ratios[2]);
    report(bench, (Result){ median(now.bytes), " B/s", AT_MOST, crowd->bytes },
           "The same: to each client, where " BASELINE_NAME " sent %.0f", median(before.bytes));
    report(bench, (Result){ round(median(now.snapshots)), "", AT_LEAST, 30 },
           "The same: snapshots a second, to the nearest");
    report(bench, (Result){ median(now.late), "%", UNDER, 1 },
           "The same: late ticks, joining included");
    report(bench, (Result){ now.dropped, "", AT_MOST, 0 }, "The same: connections lost");
}

void bench_crowds(Bench *bench)
{
    for (size_t i = 0; i < COUNT_OF(CROWDS); i++) {
        double floors[PAIRS];
        for (int32_t run = 0; run < PAIRS; run++) {
            floors[run] = floor_measure(CROWDS[i].players, bench->seconds);
        }
        report(bench, (Result){ median(floors), " us", NO_TARGET, 0 },
               "%d players: the floor, ENet alone at 60 packets in and 30 out", CROWDS[i].players);
        for (size_t venue = 0; venue < COUNT_OF(VENUES); venue++) {
            compare(bench, &CROWDS[i], &VENUES[venue], median(floors));
        }
    }
}

void bench_capacity(Bench *bench)
{
    for (size_t i = 0; i < COUNT_OF(VENUES); i++) {
        Load load;
        const Usage usage = run_at(&load, bench, &VENUES[i], MAX_PLAYERS);
        const Process *bots = &load.bots;
        report(bench, (Result){ load.filled_in, " s", AT_MOST, 60 },
               "%d players, %s: all are in after", MAX_PLAYERS, VENUES[i].label);
        report(bench, (Result){ load.late, "%", UNDER, 1 },
               "The same: late ticks, joining included");
        report(bench, (Result){ lost_connections(bots, MAX_PLAYERS), "", AT_MOST, 0 },
               "The same: connections lost");
        /* Each bot's count may be out by one at either end of the time measured. */
        const double snapshots = round(10 * process_figure(bots, "snapshots_per_second")) / 10;
        report(bench, (Result){ snapshots, "", AT_LEAST, 20 }, "The same: snapshots a second");
        report(bench, (Result){ usage.memory, " MiB", AT_MOST, 64 }, "The same: server memory");
        report(bench, (Result){ usage.cpu * MAX_PLAYERS / 1e4, "%", NO_TARGET, 0 },
               "The same: the server's share of its core, at %.0f B/s to each client", usage.bytes);
        report(bench,
               (Result){ round(process_figure(bots, "ticks_per_second")), "", AT_LEAST,
                         TICKS_PER_SECOND },
               "The same: ticks that each bot predicts a second, on %.0f%% of one core",
               100 * usage.bots_share);
        report(bench, (Result){ corrections_of(bots), "%", NO_TARGET, 0 }, "The same: corrections");
    }
}
