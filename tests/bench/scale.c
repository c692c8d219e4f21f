/* Cost against the number of players, and memory over time. */
#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/protocol/protocol.h"
#include "tests/bench/floor.h"
#include "tests/bench/load.h"
#include "tests/bench/report.h"

enum { FEWEST = 64, MOST = 1024, SOAK_MINUTES = 10 };

typedef struct Trial {
    int32_t players;
    const char *flags;
    const char *label;
} Trial;

static PlotPoint run_trial(Bench *bench, Trial trial)
{
    char flags[256];
    snprintf(flags, sizeof flags, "--max-players %d %s", trial.players, trial.flags);
    Load load;
    load_serve(&load, bench, flags);
    load_fill(&load, bench, trial.players);
    const double cpu = 1e6 * share_of_core(&load.server, bench->seconds * SECOND) / trial.players;
    const double memory = mebibytes_of(&load.server);
    load_finish(&load, bench);

    char who[128];
    snprintf(who, sizeof who, "%d players, %s", trial.players, trial.label);
    const double bytes = process_figure(&load.bots, "bytes_per_second");
    report(bench, (Result){ cpu, " us", NO_TARGET, 0 }, "%s: server CPU a player-second", who);
    if (trial.players == FEWEST || trial.players == MOST) {
        const double sent = process_figure(&load.bots, "packets_sent_per_second");
        const int32_t rate = sent > 1 ? (int32_t)(sent + 0.5) : TICKS_PER_SECOND;
        const double floor = floor_measure(trial.players, rate, bench->seconds);
        report(bench, (Result){ floor, " us", NO_TARGET, 0 },
               "%s: the floor, ENet alone at the same %d packets in and 30 out", who, rate);
        report(bench, (Result){ cpu / floor, "x", AT_MOST, 2 }, "%s: server CPU over the floor",
               who);
        report(bench, (Result){ bytes, " B/s", AT_MOST, trial.players == MOST ? 32000 : 7300 },
               "%s: to each client", who);
    }
    if (trial.players == MOST) {
        report(bench, (Result){ load.late, "%", UNDER, 1 }, "%s: late ticks, joining included",
               who);
        report(bench, (Result){ load.p99, " ms", NO_TARGET, 0 }, "%s: tick time, 99th percentile",
               who);
        report(bench, (Result){ memory, " MiB", AT_MOST, 128 }, "%s: server memory", who);
        report(bench, (Result){ process_figure(&load.bots, "dropped"), "", AT_MOST, 0 },
               "%s: dropped", who);
    }
    return (PlotPoint){ trial.players, load.p50, load.p99 };
}

void bench_scale(Bench *bench)
{
    static const int32_t COUNTS[] = { FEWEST, 256, 512, MOST };
    PlotPoint points[COUNT_OF(COUNTS)];
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        points[i] = run_trial(bench, (Trial){ COUNTS[i], "--world " BENCH_WORLD " --mode race",
                                              BENCH_WORLD ", race" });
    }
    scratch_write(
        &bench->scratch, "pen.world",
        "size 6 8 6\nfill -3 0 -3  2 7 2 stone\nfill -2 1 -2  0 7 0 air\nspawn -1 1 -1\n");
    run_trial(bench, (Trial){ MOST, "--world pen.world --mode coop", "a pen of 3 x 3, coop" });
    if (bench->plot && !report_plot(bench->plot, points, COUNT_OF(points))) {
        perror(bench->plot);
    }
}

/* Three quarters stay, and the rest are replaced every quarter of a minute. */
void bench_soak(Bench *bench)
{
    Load load;
    load_serve(&load, bench, "--max-players 1024 --world " BENCH_WORLD " --mode race");
    load_fill(&load, bench, MOST - MOST / 4);
    const Nanos began = clock_now();
    double early = 0;
    double late = 0;
    double joined = 0;
    while (clock_now() - began < SECOND * 60 * SOAK_MINUTES) {
        Process guests;
        load_start_bots(&load, bench, &guests, MOST / 4, 13, "");
        process_await(&guests, "all joined");
        pause_for(10 * SECOND);
        late = mebibytes_of(&load.server);
        early = clock_now() - began < 60 * SECOND ? late : early;
        process_wait(&guests);
        joined += process_figure(&guests, "joined");
    }
    load_finish(&load, bench);
    report(bench, (Result){ late, " MiB", AT_MOST, 128 },
           "Soak, up to 1024 players, %.0f coming and going: memory after %d minutes", joined,
           SOAK_MINUTES);
    report(bench, (Result){ late - early, " MiB", UNDER, 1 },
           "Soak: growth since the first minute");
    report(bench, (Result){ load.late, "%", UNDER, 1 }, "Soak: late ticks");
    report(bench, (Result){ process_figure(&load.bots, "dropped"), "", AT_MOST, 0 },
           "Soak: dropped");
}
