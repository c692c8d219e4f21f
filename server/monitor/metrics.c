#include "server/monitor/metrics.h"

#include "shared/base/memory.h"

typedef struct MetricRow {
    const char *name;
    const char *type;
    const char *help;
    double value;
} MetricRow;

/* A tick has 16,667. */
static const int32_t BOUND_MICROS[TICK_BOUND_COUNT] = { 100,  250,  500,   1000,  2000,
                                                        4000, 8000, 12000, 16667, 50000 };

static const char *const DROP_NAMES[DROP_REASON_COUNT] = {
    [DROP_BUFFER_FULL] = "buffer_full", [DROP_JUNK] = "junk",
    [DROP_UNPROVEN] = "unproven",       [DROP_CONNECT_LIMIT] = "connect_limit",
    [DROP_QUERY_LIMIT] = "query_limit",
};

static const char *const WEB_REFUSAL_NAMES[WEB_COUNTER_COUNT] = {
    [WEB_BAD_REQUEST] = "bad_request",
    [WEB_REQUEST_LIMIT] = "request_limit",
    [WEB_CONNECT_LIMIT] = "connect_limit",
    [WEB_BAD_FRAME] = "bad_frame",
    [WEB_FLOOD] = "flood",
    [WEB_TOO_SLOW] = "too_slow",
};

void tick_histogram_add(TickHistogram *histogram, Nanos duration)
{
    size_t bucket = 0;
    while (bucket < TICK_BOUND_COUNT && duration > (Nanos)BOUND_MICROS[bucket] * 1000) {
        bucket++;
    }
    histogram->counts[bucket]++;
    histogram->total += duration;
}

static void write_heading(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP blupi_%s %s\n# TYPE blupi_%s %s\n", name, help, name, type);
}

static void write_ticks(const TickHistogram *ticks, FILE *out)
{
    write_heading(out, "tick_duration_seconds", "histogram", "All the work of one tick.");
    unsigned long long count = 0;
    for (size_t i = 0; i < TICK_BOUND_COUNT; i++) {
        count += ticks->counts[i];
        fprintf(out, "blupi_tick_duration_seconds_bucket{le=\"%g\"} %llu\n", BOUND_MICROS[i] / 1e6,
                count);
    }
    count += ticks->counts[TICK_BOUND_COUNT];
    fprintf(out, "blupi_tick_duration_seconds_bucket{le=\"+Inf\"} %llu\n", count);
    fprintf(out, "blupi_tick_duration_seconds_sum %.6f\n", (double)ticks->total / (double)SECOND);
    fprintf(out, "blupi_tick_duration_seconds_count %llu\n", count);
}

static void write_drop(FILE *out, const char *reason, unsigned long long count)
{
    fprintf(out, "blupi_dropped_packets_total{reason=\"%s\"} %llu\n", reason, count);
}

static void write_figures(const MetricRow *figures, size_t count, FILE *out)
{
    for (size_t i = 0; i < count; i++) {
        write_heading(out, figures[i].name, figures[i].type, figures[i].help);
        fprintf(out, "blupi_%s %.15g\n", figures[i].name, figures[i].value);
    }
}

static void write_web(const Metrics *metrics, FILE *out)
{
    const MetricRow figures[] = {
        { "web_players", "gauge", "Of the players, those on a WebSocket.", metrics->web_players },
        { "web_requests_total", "counter", "HTTP requests for the site or its WebSocket.",
          (double)metrics->web[WEB_REQUESTS] },
        { "web_received_bytes_total", "counter", "Received on WebSockets.",
          (double)metrics->web[WEB_BYTES_IN] },
        { "web_sent_bytes_total", "counter", "Sent on WebSockets.",
          (double)metrics->web[WEB_BYTES_OUT] },
        { "web_dropped_snapshots_total", "counter",
          "Snapshots that would have queued behind another.",
          (double)metrics->web[WEB_SNAPSHOTS_DROPPED] },
    };
    write_figures(figures, COUNT_OF(figures), out);
    write_heading(out, "web_refusals_total", "counter", "Requests refused, and connections cut.");
    for (WebCounter reason = WEB_BAD_REQUEST; reason < WEB_COUNTER_COUNT; reason++) {
        fprintf(out, "blupi_web_refusals_total{reason=\"%s\"} %llu\n", WEB_REFUSAL_NAMES[reason],
                (unsigned long long)metrics->web[reason]);
    }
}

static void write_building(const Metrics *metrics, FILE *out)
{
    const MetricRow figures[] = {
        { "edits_total", "counter", "Edits, undos and redos in the draft.",
          (double)metrics->edits },
        { "refused_edits_total", "counter", "Players' edits that were refused.",
          (double)metrics->refused_edits },
        { "journal_up", "gauge", "0 if the disk refused the last edit.", metrics->journal_works },
    };
    write_figures(figures, COUNT_OF(figures), out);
}

void metrics_write(const Metrics *metrics, FILE *out)
{
    const ServerStats *server = &metrics->server;
    const MetricRow figures[] = {
        { "players", "gauge", "Players connected.", server->players },
        { "players_away", "gauge", "Places kept for players whose link dropped.", server->away },
        { "players_max", "gauge", "The limit on players.", metrics->max_players },
        { "late_ticks_total", "counter", "Ticks skipped, or begun over one period late.",
          (double)server->late_ticks },
        { "skipped_ticks_total", "counter", "Ticks skipped, by which the game fell behind.",
          (double)server->skipped_ticks },
        { "speed_ratio", "gauge", "The game's speed over the last two seconds: 1 is full.",
          server->speed / 1e2 },
        { "overloaded", "gauge", "1 if the game ran slow within the last ten seconds.",
          server->overloaded },
        { "snapshots_per_second", "gauge", "To each player: 30, unless time is short.",
          server->snapshot_rate },
        { "received_bytes_total", "counter", "UDP payload received.",
          (double)metrics->traffic.bytes_in },
        { "sent_bytes_total", "counter", "UDP payload sent.", (double)metrics->traffic.bytes_out },
        { "round_trip_mean_seconds", "gauge", "The mean of the players' round trips.",
          metrics->round_trips.mean / 1e3 },
        { "round_trip_max_seconds", "gauge", "The longest of the players' round trips.",
          metrics->round_trips.longest / 1e3 },
        { "database_up", "gauge", "0 if the database cannot be read, or a write failed.",
          metrics->database_works },
    };
    write_figures(figures, COUNT_OF(figures), out);
    write_ticks(&metrics->ticks, out);
    write_heading(out, "dropped_packets_total", "counter", "Packets that came and were not used.");
    for (DropReason reason = 0; reason < DROP_REASON_COUNT; reason++) {
        write_drop(out, DROP_NAMES[reason], metrics->traffic.dropped[reason]);
    }
    write_drop(out, "unauthentic", metrics->unauthentic);
    write_drop(out, "malformed", server->malformed);
    if (metrics->building) {
        write_building(metrics, out);
    }
    if (metrics->has_web) {
        write_web(metrics, out);
    }
}
