/* Cost against the number of players, and memory over time. */
#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/protocol/protocol.h"
#include "tests/bench/load.h"
#include "tests/bench/report.h"

enum { MOST = 1024, SOAK_MINUTES = 10 };

void bench_scale(Bench *bench)
{
    static const int32_t COUNTS[] = { 64, 256, 512, 1024, MAX_PLAYERS };
    PlotPoint points[COUNT_OF(COUNTS)];
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        Load load;
        const Usage usage =
            load_run(&load, bench, "--world " BENCH_WORLD " --mode race", COUNTS[i]);
        report(bench, (Result){ usage.cpu * COUNTS[i] / 1e4, "%", NO_TARGET, 0 },
               "%d players, %.0f B/s to each, %.3g MiB, tick time %.3g ms at the 99th percentile: "
               "share of a core",
               COUNTS[i], usage.bytes, usage.memory, load.p99);
        points[i] = (PlotPoint){ COUNTS[i], load.p50, load.p99 };
    }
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
    report(bench, (Result){ late, " MiB", AT_MOST, 64 },
           "Soak, up to 1024 players, %.0f coming and going: memory after %d minutes", joined,
           SOAK_MINUTES);
    report(bench, (Result){ late - early, " MiB", UNDER, 1 },
           "Soak: growth since the first minute");
    report(bench, (Result){ load.late, "%", UNDER, 1 }, "Soak: late ticks");
    report(bench, (Result){ process_figure(&load.bots, "dropped"), "", AT_MOST, 0 },
           "Soak: dropped");
}
