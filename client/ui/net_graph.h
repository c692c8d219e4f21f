/* The last half minute of the connection, as small charts. */
#pragma once
#include "client/connect/connection.h"
#include "client/ui/canvas.h"

typedef enum {
    GAUGE_PING, /* Milliseconds. */
    GAUGE_LOSS, /* Percent of snapshots. */
    GAUGE_LEAD, /* Ticks. */
    GAUGE_CORRECTIONS,
    GAUGE_WORLD_CORRECTIONS, /* A second. */
    GAUGE_RECEIVED,          /* Kilobytes a second. */
    GAUGE_SENT,
    GAUGE_COUNT,
} Gauge;

enum { NET_GRAPH_SAMPLES = 60 };

/* All zero is empty. */
typedef struct NetGraph {
    float samples[GAUGE_COUNT][NET_GRAPH_SAMPLES]; /* The newest last. */
    /* As of the last sample. */
    Nanos time;
    SessionStats stats;
    Traffic traffic;
} NetGraph;

/* Call in every frame. It takes two samples a second. */
void net_graph_update(NetGraph *graph, Nanos now, SessionStats stats, Traffic traffic);
void net_graph_draw(const NetGraph *graph, Canvas *canvas);
