/* A real server on one core, and real bots on the other. */
#pragma once
#include "tests/bench/bench.h"

typedef enum { SERVER_CORE, LOAD_CORE, ANY_CORE } Core;

/* For this process, and those that it starts from now on. */
void move_to_core(Core core);
void pause_for(Nanos duration);

typedef struct Load {
    Process server;
    Process bots;
    AddressText where;
    Address address;
    double filled_in; /* Seconds from starting the bots until all had joined, or NaN. */
    double late;      /* Of all ticks, in percent. These three are set by load_finish. */
    double p50;       /* Milliseconds a tick. */
    double p99;
} Load;

/* `flags` are the server's. */
void load_serve(Load *load, const Bench *bench, const char *flags);
/* Starts bots that play for `seconds`, or until stopped if that is 0. */
void load_start_bots(const Load *load, const Bench *bench, Process *bots, int32_t count,
                     int32_t seconds, const char *flags);
/* The same for load->bots, and waits until all have joined and their countdown is over. */
void load_fill(Load *load, const Bench *bench, int32_t count);
/* Stops the bots, whose figures can then be read, and the server. */
void load_finish(Load *load, const Bench *bench);

/* While a crowd plays, once its countdown is over. */
typedef struct Usage {
    double cpu;        /* The server's microseconds a player-second. */
    double bytes;      /* UDP payload a second, to each client. */
    double memory;     /* The server's, in MiB. */
    double bots_share; /* Of a core. */
} Usage;

/* Serves, fills, measures and finishes. */
Usage load_run(Load *load, const Bench *bench, const char *flags, int32_t players);

/* The share of a core that a process uses while we wait. */
double share_of_core(const Process *process, Nanos duration);
double mebibytes_of(const Process *process);
/* Those of `count` that never joined, were dropped, or had to resume. */
double lost_connections(const Process *bots, int32_t count);
/* Of snapshots, in percent. */
double corrections_of(const Process *bots);
double world_corrections_of(const Process *bots);
