/* The server's figures at one moment, and Prometheus's text format for them. */
#pragma once
#include "server/game/server.h"
#include "server/web/web_counters.h"
#include "shared/transport/udp/udp_server.h"

enum { TICK_BOUND_COUNT = 10 };

/* All zero is empty. */
typedef struct TickHistogram {
    uint64_t counts[TICK_BOUND_COUNT + 1]; /* The last is for what is over every bound. */
    Nanos total;
} TickHistogram;

typedef struct Metrics {
    ServerStats server;
    uint32_t max_players;
    RoundTrips round_trips;
    UdpTraffic traffic;
    bool has_web; /* Without it, the next two are not written. */
    uint32_t web_players;
    uint64_t web[WEB_COUNTER_COUNT];
    uint64_t unauthentic; /* Messages. */
    TickHistogram ticks;
    bool database_works;
    bool building; /* Without it, the rest is not written. */
    uint64_t edits;
    uint64_t refused_edits;
    bool journal_works;
} Metrics;

void tick_histogram_add(TickHistogram *histogram, Nanos duration);
void metrics_write(const Metrics *metrics, FILE *out);
