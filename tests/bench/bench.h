/* The benchmark's parts. Each prints rows of one table; docs/performance.md explains them. */
#pragma once
#include "tests/lab/process.h"

#define BENCH_WORLD "meadow"
#define BENCH_PEN "size 6 8 6\nfill -3 0 -3  2 7 2 stone\nfill -2 1 -2  0 7 0 air\nspawn -1 1 -1\n"

#define BASELINE_NAME "0.1.0"

typedef struct Bench {
    Scratch scratch;
    /* The same, but its scratch folder runs the programs of the baseline release. May be NULL. */
    const struct Bench *baseline;
    int32_t seconds;  /* Of each measurement. */
    int32_t edits;    /* That a draft is put through. */
    const char *plot; /* Where to write the plot of tick times, or NULL. */
    int32_t missed;   /* Targets so far. */
} Bench;

void bench_fidelity(Bench *bench);
void bench_scale(Bench *bench);
void bench_crowds(Bench *bench);
void bench_capacity(Bench *bench);
void bench_links(Bench *bench);
void bench_simulation(Bench *bench);
void bench_movers(Bench *bench);
void bench_replay(Bench *bench);
void bench_records(Bench *bench);
void bench_empty(Bench *bench);
void bench_rush(Bench *bench);
void bench_downloads(Bench *bench);
void bench_floods(Bench *bench);
void bench_web(Bench *bench);
void bench_build(Bench *bench);
void bench_client(Bench *bench);
void bench_soak(Bench *bench);
