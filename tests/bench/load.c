#include "tests/bench/load.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>

#include "shared/platform/clock.h"
#include "tests/hosting/operator.h"

void move_to_core(Core core)
{
    cpu_set_t cores;
    CPU_ZERO(&cores);
    for (Core each = SERVER_CORE; each < ANY_CORE; each++) {
        if (core == each || core == ANY_CORE) {
            CPU_SET((size_t)each, &cores);
        }
    }
    if (sched_setaffinity(0, sizeof cores, &cores) != 0) {
        perror("the benchmark wants cores 0 and 1, so its figures will be poor");
    }
}

void pause_for(Nanos duration)
{
    clock_sleep_until(clock_now() + duration);
}

void load_serve(Load *load, const Bench *bench, const char *flags)
{
    char all[512];
    snprintf(all, sizeof all, "--stats-json stats.json --time-limit 3600 %s", flags);
    move_to_core(SERVER_CORE);
    load->bots.id = 0;
    load->address = process_serve(&load->server, &bench->scratch, all);
    load->where = address_to_text(load->address);
    move_to_core(LOAD_CORE);
}

void load_start_bots(const Load *load, const Bench *bench, Process *bots, int32_t count,
                     int32_t seconds, const char *flags)
{
    process_start(bots, &bench->scratch, "blupi-bot %s --count %d --duration %d %s",
                  load->where.text, count, seconds ? seconds : 7200, flags);
}

void load_fill(Load *load, const Bench *bench, int32_t count)
{
    const Nanos began = clock_now();
    load_start_bots(load, bench, &load->bots, count, 0, "");
    const bool filled = process_await(&load->bots, "all joined");
    load->filled_in = filled ? (double)(clock_now() - began) / (double)SECOND : NAN;
    if (!filled) {
        fprintf(stderr, "the bots did not join: %s\n", load->bots.err);
    }
    pause_for(4 * SECOND);
}

void load_finish(Load *load, const Bench *bench)
{
    process_stop(&load->bots);
    process_stop(&load->server);
    Process stats;
    process_start(&stats, &bench->scratch, "cat stats.json");
    process_wait(&stats);
    load->late = 100 * process_figure(&stats, "late_ticks") / process_figure(&stats, "ticks");
    load->p50 = process_figure(&stats, "tick_ms_p50");
    load->p99 = process_figure(&stats, "tick_ms_p99");
}

/* The metrics are some moments old, so their own count of ticks says how much time has passed. */
typedef struct Output {
    double bytes;
    double ticks;
} Output;

static double metric_in(const Said *page, const char *line_start)
{
    const char *line = strstr(page->text, line_start);
    return line ? strtod(line + strlen(line_start), NULL) : NAN;
}

static Output output_of(uint16_t metrics_port)
{
    const Said page = operator_fetch(metrics_port, "/metrics", 200);
    return (Output){ metric_in(&page, "\nblupi_sent_bytes_total "),
                     metric_in(&page, "\nblupi_tick_duration_seconds_count ") };
}

Usage load_run(Load *load, const Bench *bench, const char *flags, int32_t players)
{
    char all[256];
    snprintf(all, sizeof all, "--max-players %d --metrics 127.0.0.1:0 %s", players, flags);
    load_serve(load, bench, all);
    const uint16_t port = operator_metrics_port(&load->server);
    load_fill(load, bench, players);
    const Nanos duration = bench->seconds * SECOND;
    const Output before = output_of(port);
    const Nanos bots_used = process_cpu_time(&load->bots);
    Usage usage = { .cpu = 1e6 * share_of_core(&load->server, duration) / players };
    usage.bots_share = (double)(process_cpu_time(&load->bots) - bots_used) / (double)duration;
    const Output after = output_of(port);
    usage.bytes =
        TICKS_PER_SECOND * (after.bytes - before.bytes) / (after.ticks - before.ticks) / players;
    usage.memory = mebibytes_of(&load->server);
    load_finish(load, bench);
    return usage;
}

double share_of_core(const Process *process, Nanos duration)
{
    const Nanos began = clock_now();
    const Nanos used = process_cpu_time(process);
    pause_for(duration);
    return (double)(process_cpu_time(process) - used) / (double)(clock_now() - began);
}

double mebibytes_of(const Process *process)
{
    return (double)process_resident_bytes(process) / (1 << 20);
}

double lost_connections(const Process *bots, int32_t count)
{
    return count - process_figure(bots, "joined") + process_figure(bots, "dropped") +
           process_figure(bots, "resumes");
}

double corrections_of(const Process *bots)
{
    return 100 * process_figure(bots, "corrections") / process_figure(bots, "snapshots");
}

double world_corrections_of(const Process *bots)
{
    return 100 * process_figure(bots, "world_corrections") / process_figure(bots, "snapshots");
}
