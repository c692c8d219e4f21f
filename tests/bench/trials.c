/* The measurements that are not about scale. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/bot/random_inputs.h"
#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/platform/clock.h"
#include "shared/sim/round.h"
#include "tests/bench/load.h"
#include "tests/bench/report.h"
#include "tests/lab/flood.h"

#define RACE "--world " BENCH_WORLD " --mode race"

/* Both kinds, against one target. */
static void report_corrections(Bench *bench, const Process *bots, Bound bound, double target,
                               const char *label)
{
    report(bench, (Result){ corrections_of(bots), "%", bound, target },
           "%s: corrections in %.0f snapshots", label, process_figure(bots, "snapshots"));
    report(bench, (Result){ world_corrections_of(bots), "%", bound, target },
           "%s: world corrections", label);
}

void bench_links(Bench *bench)
{
    static const struct {
        const char *flags;
        const char *label;
        Bound bound;
        double corrections;
        double lead;
    } LINKS[] = {
        { "", "Clean link", AT_MOST, 0, 3 },
        { "--net-sim 150,20,5,1", "150 ms, +-20 ms, 5% loss, 1% repeats", UNDER, 0.1, 7 },
        { "--net-sim 300,20,20,1", "300 ms, +-20 ms, 20% loss, 1% repeats", UNDER, 1, 12 },
    };
    Load load;
    load_serve(&load, bench, RACE);
    Process *bots = memory_new(COUNT_OF(LINKS), sizeof *bots);
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        load_start_bots(&load, bench, &bots[i], 16, 4 * bench->seconds, LINKS[i].flags);
    }
    pause_for(4 * SECOND * bench->seconds);
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        const char *label = LINKS[i].label;
        process_wait(&bots[i]);
        const double lost = lost_connections(&bots[i], 16);
        report_corrections(bench, &bots[i], LINKS[i].bound, LINKS[i].corrections, label);
        report(bench,
               (Result){ process_figure(&bots[i], "lead_ticks"), " ticks", AT_MOST, LINKS[i].lead },
               "%s: mean input lead", label);
        report(bench, (Result){ lost, "", AT_MOST, 0 }, "%s: connections lost, of 16", label);
    }
    free(bots);
    load_finish(&load, bench);
}

/* Millions of player-ticks a second, making up their inputs included. */
static double simulate(const World *world, bool stepping)
{
    enum { PLAYERS = 1024, TICKS = 60 * TICKS_PER_SECOND };
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Round round;
    round_init(&round, &stage, PLAYERS, 0);
    RandomInputs *roamers = memory_new(PLAYERS, sizeof *roamers);
    for (uint32_t i = 0; i < PLAYERS; i++) {
        roamers[i].random.state = i;
        round_enter(&round, i);
    }
    while (round.clock < 0) {
        round_step(&round);
    }
    const Nanos began = clock_now();
    for (int32_t tick = 0; tick < TICKS; tick++) {
        for (uint32_t i = 0; i < PLAYERS; i++) {
            round.seats[i].input = random_inputs_read(&roamers[i]);
        }
        if (stepping) {
            round_step(&round);
        }
    }
    const Nanos took = clock_now() - began;
    free(roamers);
    round_free(&round);
    return 1000.0 * PLAYERS * TICKS / (double)took;
}

/* The same, by the baseline release's own benchmark. */
static double simulate_baseline(const Bench *baseline)
{
    static const char LABEL_END[] = "race: player-ticks a second |";
    Process run = { 0 };
    if (baseline) {
        process_start(&run, &baseline->scratch, "blupi-bench simulation");
        process_wait(&run);
    }
    const char *label = strstr(run.out, LABEL_END);
    return label ? strtod(label + strlen(LABEL_END), NULL) : NAN;
}

void bench_simulation(Bench *bench)
{
    Error error;
    World *world = world_load_aloud(BENCH_WORLD, &error);
    move_to_core(SERVER_CORE);
    report(bench, (Result){ world ? simulate(world, false) : NAN, " million", NO_TARGET, 0 },
           "Making up inputs alone: player-ticks a second");
    report(bench, (Result){ world ? simulate(world, true) : NAN, " million", AT_LEAST, 5 },
           "Simulation, 1024 roaming " BENCH_WORLD ", race: player-ticks a second");
    report(bench, (Result){ simulate_baseline(bench->baseline), " million", NO_TARGET, 0 },
           "The same in " BASELINE_NAME);
    world_destroy(world);
}

void bench_empty(Bench *bench)
{
    Load load;
    load_serve(&load, bench, "--max-players 1024");
    report(bench,
           (Result){ 100 * share_of_core(&load.server, bench->seconds * SECOND), "%", UNDER, 0.5 },
           "Empty server: share of a core");
    load_finish(&load, bench);
}

void bench_rush(Bench *bench)
{
    Load load;
    load_serve(&load, bench, "--max-players 200 " RACE);
    load_fill(&load, bench, 64);
    Process rush;
    load_start_bots(&load, bench, &rush, 100, 2, "--data-dir rush"); /* With an empty cache. */
    process_wait(&rush);
    load_finish(&load, bench);
    report(bench, (Result){ load.late, "%", AT_MOST, 0 },
           "%.0f join and download at once while 64 play: late ticks",
           process_figure(&rush, "joined"));
    report_corrections(bench, &load.bots, AT_MOST, 0, "The same, those playing");
}

/* Floods until `until` has passed, or until `newcomer`, which may be NULL, has joined. */
static void flood_until(Flood *flood, Nanos began, Nanos until, Process *newcomer)
{
    while (clock_now() < until &&
           !(newcomer && (!process_is_running(newcomer) || strstr(newcomer->err, "all joined")))) {
        flood_run(flood, clock_now() - began);
        pause_for(2 * MILLISECOND);
    }
}

void bench_floods(Bench *bench)
{
    static const char *const KINDS[FLOOD_KIND_COUNT] = { "junk and unproven connects",
                                                         "half-open connects", "silent connections",
                                                         "stalled handshakes" };
    for (FloodKind kind = 0; kind < FLOOD_KIND_COUNT; kind++) {
        Load load;
        load_serve(&load, bench, RACE);
        load_fill(&load, bench, 16);
        Flood flood = { .server = load.address, .kind = kind };
        const Nanos began = clock_now();
        flood_until(&flood, began, began + 2 * SECOND, NULL);
        const double memory = mebibytes_of(&load.server);
        Nanos slowest = 0;
        for (int32_t i = 0; i < 5; i++) {
            Process newcomer;
            const Nanos asked = clock_now();
            load_start_bots(&load, bench, &newcomer, 1, 0, "");
            flood_until(&flood, began, asked + 10 * SECOND, &newcomer);
            const Nanos took =
                strstr(newcomer.err, "all joined") ? clock_now() - asked : 10 * SECOND;
            slowest = took > slowest ? took : slowest;
            process_stop(&newcomer);
        }
        flood_until(&flood, began, began + bench->seconds * SECOND, NULL);
        const double growth = mebibytes_of(&load.server) - memory;
        flood_stop(&flood);
        load_finish(&load, bench);
        report(bench, (Result){ (double)slowest / (double)SECOND, " s", AT_MOST, 2 },
               "1000 %s a second: slowest of 5 joins", KINDS[kind]);
        report_corrections(bench, &load.bots, UNDER, 0.1, "The same, 16 playing");
        report(bench, (Result){ growth, " MiB", UNDER, 1 }, "The same: memory growth");
    }
}

static void run_client(Process *client, const Bench *bench, int32_t display, int32_t others)
{
    Load load;
    load_serve(&load, bench, "--max-players 256 " RACE);
    move_to_core(ANY_CORE);
    if (others > 0) {
        load_fill(&load, bench, others);
    }
    process_start(
        client, &bench->scratch,
        "env DISPLAY=:%d blupi-client %s --size 1280x720 --duration %d --frame-stats /dev/stdout",
        display, load.where.text, bench->seconds);
    process_wait(client);
    load_finish(&load, bench);
}

static void measure_client(Bench *bench, int32_t display, int32_t others)
{
    Process client = { 0 };
    if (bench->baseline) {
        run_client(&client, bench->baseline, display, others);
    }
    const double old_fps = process_figure(&client, "fps");
    run_client(&client, bench, display, others);
    char who[128];
    snprintf(who, sizeof who, "Client, 1280 x 720, software renderer, %.0f others drawn",
             process_figure(&client, "others"));
    report(bench, (Result){ process_figure(&client, "fps"), "", AT_LEAST, 30 },
           "%s: frames a second", who);
    report(bench, (Result){ old_fps, "", NO_TARGET, 0 }, "The same in " BASELINE_NAME);
    report(bench, (Result){ process_figure(&client, "own_cpu_ms"), " ms", UNDER, 2 },
           "The same: our own work a frame");
    report(bench, (Result){ process_figure(&client, "first_frame_ms"), " ms", AT_MOST, 1000 },
           "The same: first frame");
}

void bench_client(Bench *bench)
{
    move_to_core(ANY_CORE);
    PROCESS(screen);
    const int32_t display = process_display(&screen, &bench->scratch);
    measure_client(bench, display, 0);
    measure_client(bench, display, 255);
}
