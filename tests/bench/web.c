/* Players on WebSockets: their cost beside UDP's, and what TCP's stalls do to prediction. */
#include <math.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/bench/load.h"
#include "tests/bench/report.h"
#include "tests/bench/slow_link.h"
#include "tests/lab/visitor.h"
#include "tests/window/own_network.h"

#define RACE "--world " BENCH_WORLD " --mode race --web-root site "

enum { PLAYERS = 512, LINK_BOTS = 16, WEB_PORT = 7575, CHILD_FAILED = 1 };

/* The server's threads share its one core. */
static void measure_crowd(Bench *bench, int32_t on_web)
{
    char text[256];
    snprintf(text, sizeof text, RACE "--max-players %d --web 127.0.0.1:%d", PLAYERS, WEB_PORT);
    Load load;
    Process visitors = { 0 };
    load_serve(&load, bench, text);
    if (on_web > 0) {
        process_start(&visitors, &bench->scratch, "blupi-bot ws://127.0.0.1:%d/ --count %d",
                      WEB_PORT, on_web);
        process_await(&visitors, "all joined");
    }
    load_fill(&load, bench, PLAYERS - on_web);
    const double cpu = 100 * share_of_core(&load.server, bench->seconds * SECOND);
    process_stop(&visitors);
    load_finish(&load, bench);

    snprintf(text, sizeof text, "%d on WebSockets and %d on UDP", on_web, PLAYERS - on_web);
    const Bound bound = on_web > 0 ? AT_MOST : NO_TARGET;
    const double lost = lost_connections(&load.bots, PLAYERS - on_web) +
                        (on_web > 0 ? lost_connections(&visitors, on_web) : 0);
    report(bench, (Result){ load.late, "%", bound, 0 }, "%s: late ticks, joining included", text);
    report(bench, (Result){ load.p99, " ms", NO_TARGET, 0 }, "%s: tick time, 99th percentile",
           text);
    report(bench, (Result){ cpu, "%", NO_TARGET, 0 }, "%s: server CPU, all threads", text);
    report(bench, (Result){ lost, "", bound, 0 }, "%s: connections lost", text);
}

static bool run_ip(const Bench *bench, const char *arguments)
{
    Process ip;
    process_start(&ip, &bench->scratch, "env PATH=\"$PATH:/usr/sbin:/sbin\" ip %s", arguments);
    return process_wait(&ip) == 0;
}

/* `loss` is in percent, each way. */
static void measure_link(Bench *bench, int32_t loss, Bound bound, double target)
{
    char label[64];
    snprintf(label, sizeof label, "WebSocket at 100 ms, %d%% loss", loss);
    SlowLink *link =
        slow_link_open((LinkFaults){ .round_trip = 100, .loss = 10 * loss, .seed = 1 });
    if (!link || !run_ip(bench, "address add " SLOW_LINK_NEAR "/24 dev " SLOW_LINK_DEVICE) ||
        !run_ip(bench, "link set " SLOW_LINK_DEVICE " up")) {
        report(bench, (Result){ NAN, "%", bound, target }, "%s: needs /dev/net/tun", label);
        return;
    }
    char flags[256];
    snprintf(flags, sizeof flags, RACE "--max-per-ip %d --web " SLOW_LINK_NEAR ":%d", LINK_BOTS,
             WEB_PORT);
    Load load;
    load_serve(&load, bench, flags);
    process_start(&load.bots, &bench->scratch,
                  "blupi-bot ws://" SLOW_LINK_FAR ":%d/ --count %d --duration %d --data-dir bots",
                  WEB_PORT, LINK_BOTS, 4 * bench->seconds);
    pause_for(4 * SECOND * bench->seconds);
    process_wait(&load.bots);
    load_finish(&load, bench);
    const Process *bots = &load.bots;
    report(bench, (Result){ slow_link_close(link), "%", NO_TARGET, 0 }, "%s: IP packets lost",
           label);
    report(bench, (Result){ process_figure(bots, "ping_ms"), " ms", NO_TARGET, 0 }, "%s: ping",
           label);
    report(bench, (Result){ corrections_of(bots), "%", bound, target },
           "%s: corrections in %.0f snapshots", label, process_figure(bots, "snapshots"));
    report(bench, (Result){ process_figure(bots, "lead_ticks"), " ticks", NO_TARGET, 0 },
           "%s: mean input lead", label);
    report(bench, (Result){ lost_connections(bots, LINK_BOTS), "", AT_MOST, 0 },
           "%s: connections lost, of %d", label, LINK_BOTS);
}

/* In a child, as there is no way back from a network namespace. */
void bench_web(Bench *bench)
{
    site_make(&bench->scratch);
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        own_network_enter();
        bench->missed = !run_ip(bench, "link set lo up");
        measure_crowd(bench, 0);
        measure_crowd(bench, PLAYERS / 2);
        measure_link(bench, 0, AT_MOST, 0);
        measure_link(bench, 1, UNDER, 1);
        exit(bench->missed > 0 ? CHILD_FAILED : 0);
    }
    int status = 0;
    bench->missed += child < 0 || waitpid(child, &status, 0) != child || status != 0;
}
