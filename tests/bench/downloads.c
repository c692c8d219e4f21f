/* How long a world takes to arrive, what that costs on the wire, and what it costs other players.
 */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/formats/packed_world.h"
#include "shared/formats/world_file.h"
#include "shared/platform/clock.h"
#include "shared/transport/udp/net_sim_relay.h"
#include "tests/bench/load.h"
#include "tests/bench/report.h"

#define NOISY_WORLD "noisy.world"
#define SERVE_NOISY_WORLD "--max-players 200 --mode race --world " NOISY_WORLD

/* Of a world that is a floor, under a cloud of random blocks. */
typedef struct NoisySize {
    int32_t side;
    int32_t height;
} NoisySize;

static const NoisySize LARGE = { 400, 100 };
static const NoisySize SMALL = { 100, 48 };

/* Returns the size that it packs to. */
static double write_world(const Bench *bench, NoisySize size)
{
    char text[1024];
    const int32_t edge = size.side / 2;
    int used =
        snprintf(text, sizeof text, "size %d %d %d\nfill -50 0 -50  49 0 49 stone\nspawn 0 1 0\n",
                 size.side, size.height + 16, size.side);
    for (int32_t kind = 1; kind < 8; kind++) { /* Each ends up as common as air. */
        used += snprintf(text + used, sizeof text - (size_t)used,
                         "fill %d 16 %d  %d %d %d %d percent %d\n", -edge, -edge, edge - 1,
                         size.height + 15, edge - 1, 1000 + kind, 100 / (kind + 1));
    }
    const Path path = scratch_write(&bench->scratch, NOISY_WORLD, text);
    if (bench->baseline) {
        scratch_write(&bench->baseline->scratch, NOISY_WORLD, text);
    }
    Error error;
    World *world = world_load_aloud(path.text, &error);
    if (!world) {
        fprintf(stderr, "%s\n", error.text);
        return NAN;
    }
    PackedWorld packed = world_pack(world);
    buffer_free(&packed.bytes);
    world_destroy(world);
    return packed.label.packed_size;
}

/* From starting a bot until it is in the round. NaN if it never is. */
static double seconds_to_join(const Load *load, const Bench *bench, const char *flags)
{
    const Nanos began = clock_now();
    PROCESS(bot);
    load_start_bots(load, bench, &bot, 1, 0, flags);
    return process_await(&bot, "all joined") ? (double)(clock_now() - began) / (double)SECOND : NAN;
}

typedef struct Joining {
    double seconds;
    double bytes; /* From the server, with the headers of IP and UDP. */
} Joining;

/* The same through a relay with a round trip of 60 ms. */
static Joining join_through(const Load *load, const Bench *bench, Bottleneck bottleneck,
                            const char *data_dir)
{
    Joining joining = { NAN, NAN };
    Error error;
    Relay *relay = relay_create(load->address, &(LinkFaults){ .round_trip = 60 }, &error);
    if (!relay) {
        fprintf(stderr, "%s\n", error.text);
        return joining;
    }
    relay_throttle(relay, bottleneck);
    const Nanos began = clock_now();
    PROCESS(bot);
    process_start(&bot, &bench->scratch, "blupi-bot %s --data-dir %s",
                  address_to_text(relay_address(relay)).text, data_dir);
    while (clock_now() < began + 120 * SECOND && process_is_running(&bot)) {
        if (strstr(bot.err, "all joined")) {
            joining = (Joining){ (double)(clock_now() - began) / (double)SECOND,
                                 (double)relay_bytes_to_client(relay) };
            break;
        }
        relay_pump(relay, clock_now());
        pause_for(MILLISECOND);
    }
    process_stop(&bot);
    relay_destroy(relay);
    return joining;
}

/* In separate programs, each with an empty cache, or few of them would need to download. */
static void measure_rush(Bench *bench)
{
    Load load;
    load_serve(&load, bench, SERVE_NOISY_WORLD);
    load_start_bots(&load, bench, &load.bots, 64, 0, "--data-dir large");
    process_await(&load.bots, "all joined");
    Process rushes[4];
    for (size_t i = 0; i < COUNT_OF(rushes); i++) {
        char flags[32];
        snprintf(flags, sizeof flags, "--data-dir rush-%zu", i);
        load_start_bots(&load, bench, &rushes[i], 100 / COUNT_OF(rushes), 0, flags);
    }
    pause_for(bench->seconds * SECOND);
    for (size_t i = 0; i < COUNT_OF(rushes); i++) {
        process_stop(&rushes[i]);
    }
    load_finish(&load, bench);
    report(bench, (Result){ load.late, "%", AT_MOST, 0 },
           "100 download it at once while 64 play: late ticks");
    report(bench, (Result){ corrections_of(&load.bots), "%", AT_MOST, 0 },
           "The same: corrections of those playing");
}

static void measure_large_world(Bench *bench)
{
    const double size = write_world(bench, LARGE);
    Load load;
    load_serve(&load, bench, SERVE_NOISY_WORLD);
    report(bench, (Result){ seconds_to_join(&load, bench, "--data-dir large"), " s", AT_MOST, 3 },
           "A world of %.1f MB on loopback: until in the round", size / 1e6);
    const Joining again = join_through(&load, bench, (Bottleneck){ 0, 0 }, "large");
    report(bench, (Result){ again.bytes / 1e3, " KB", UNDER, 10 },
           "The second time: all that is sent until then");
    load_finish(&load, bench);
    if (bench->baseline) {
        load_serve(&load, bench->baseline, SERVE_NOISY_WORLD);
        report(bench, (Result){ seconds_to_join(&load, bench->baseline, ""), " s", NO_TARGET, 0 },
               BASELINE_NAME ", either time: until in the round");
        load_finish(&load, bench->baseline);
    }
    measure_rush(bench);
}

static Joining join_slowly(const Bench *bench, int32_t queue)
{
    char data_dir[32];
    snprintf(data_dir, sizeof data_dir, "slow-%d", queue);
    Load load;
    load_serve(&load, bench, SERVE_NOISY_WORLD);
    const Joining joining = join_through(&load, bench, (Bottleneck){ 128, queue }, data_dir);
    load_finish(&load, bench);
    return joining;
}

static void measure_slow_link(Bench *bench)
{
    static const int32_t QUEUES[] = { 150, 2000 };
    const double size = write_world(bench, SMALL);
    for (size_t i = 0; i < COUNT_OF(QUEUES); i++) {
        const Joining ours = join_slowly(bench, QUEUES[i]);
        report(bench, (Result){ ours.bytes / size, " times", AT_MOST, 1.3 },
               "%.0f KB at 128 kbit/s with a queue of %d ms, in %.0f s: sent, by its size",
               size / 1e3, QUEUES[i], ours.seconds);
        if (bench->baseline) {
            const Joining old = join_slowly(bench->baseline, QUEUES[i]);
            report(bench, (Result){ old.bytes / size, " times", NO_TARGET, 0 },
                   "The same by " BASELINE_NAME ", in %.0f s", old.seconds);
        }
    }
}

void bench_downloads(Bench *bench)
{
    measure_large_world(bench);
    measure_slow_link(bench);
}
