/* The dearest use of crates and homing mines: everyone pushes all of the crates, and is chased by
 * all of the mines. Both go at the same speed, so that lasts as long as the measurement. */
#include <math.h>

#include "shared/base/memory.h"
#include "shared/formats/input_script.h"
#include "shared/formats/world_file.h"
#include "shared/protocol/protocol.h"
#include "shared/sim/round.h"
#include "shared/sim/step.h"
#include "tests/bench/load.h"
#include "tests/bench/report.h"

enum { PLAYERS = 64, CRATES = 200, MINES = 128, RUN_UP_SECONDS = 3 };

#define FLOOR "fill -50 0 -2  49 0 2 stone\nspawn -45 1 0 90\n"
#define MOVERS                                                           \
    "repeat 20 1 0 0\nrepeat 10 0 1 0\nobject crate -37 1 0\nend\nend\n" \
    "repeat 128 0 0 0\nobject homing-mine -46 3 0\nend\n"

typedef struct Course {
    const char *label;
    const char *world;
    bool has_movers;
} Course;

static const Course COURSES[] = {
    { "no movers", FLOOR "fill -37 1 0  -37 10 0 stone\n", false },
    { "200 crates and 128 mines", FLOOR MOVERS, true },
    { "the same side-on", FLOOR MOVERS "camera side\n", true },
};

static uint32_t count_busy(const Moment *now)
{
    const Movers *movers = &now->world->movers;
    uint32_t count = 0;
    for (const Mover *mover = movers->all; mover < movers->all + movers->count; mover++) {
        count += !mover_is_destroyed(now, mover) &&
                 !vec3_equal(object_position(now, mover->object), mover->home);
    }
    return count;
}

/* How many movers are away from home, and whole, when the script has been played with no server. */
static double busy_at_the_end(const Path *world_path, const Path *script_path)
{
    Error error;
    Script script = { 0 };
    World *world = world_load_aloud(world_path->text, &error);
    double busy = NAN;
    if (world && script_load(&script, script_path->text, &error)) {
        const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
        Progress progress;
        progress_init(&progress, world);
        Player player = player_start(&stage, &progress, 0, 0);
        for (int32_t tick = 1; tick <= script_length(&script); tick++) {
            player_step(&stage, &progress, &player, script_input(&script, tick));
        }
        const Moment end = moment_of(world, &progress, player.clock);
        busy = count_busy(&end);
        progress_free(&progress);
    }
    script_free(&script);
    world_destroy(world);
    return busy;
}

static void run_course(Bench *bench, const Course *course, Mode mode)
{
    char text[128];
    snprintf(text, sizeof text, "%d forward\n",
             (RUN_UP_SECONDS + bench->seconds + 1) * TICKS_PER_SECOND);
    const Path script = scratch_write(&bench->scratch, "push.script", text);
    const Path world = scratch_write(&bench->scratch, "movers.world", course->world);
    snprintf(text, sizeof text, "--world movers.world --mode %s", MODE_NAMES[mode]);
    Load load;
    load_serve(&load, bench, text);
    load_start_bots(&load, bench, &load.bots, PLAYERS, 0, "--script push.script");
    process_await(&load.bots, "all joined");
    pause_for(tick_time(COUNTDOWN_TICKS) + RUN_UP_SECONDS * SECOND);
    const double cpu = 100 * share_of_core(&load.server, bench->seconds * SECOND);
    load_finish(&load, bench);

    char who[128];
    snprintf(who, sizeof who, "%d players, %s, %s", PLAYERS, MODE_NAMES[mode], course->label);
    const Process *bots = &load.bots;
    report(bench, (Result){ load.late, "%", course->has_movers ? AT_MOST : NO_TARGET, 0 },
           "%s: late ticks", who);
    report(bench, (Result){ load.p99, " ms", NO_TARGET, 0 }, "%s: tick time, 99th percentile", who);
    report(bench, (Result){ cpu, "%", NO_TARGET, 0 }, "%s: share of a core", who);
    report(bench, (Result){ process_figure(bots, "bytes_per_second"), " B/s", NO_TARGET, 0 },
           "%s: to each client", who);
    const Bound exact = mode == MODE_RACE ? AT_MOST : NO_TARGET;
    report(bench, (Result){ corrections_of(bots), "%", exact, 0 }, "%s: corrections", who);
    report(bench, (Result){ world_corrections_of(bots), "%", exact, 0 }, "%s: world corrections",
           who);
    report(bench,
           (Result){ process_figure(bots, "joined") - process_figure(bots, "dropped"), "", AT_LEAST,
                     PLAYERS },
           "%s: players to the end", who);
    if (course->has_movers && mode == MODE_RACE) {
        report(bench, (Result){ busy_at_the_end(&world, &script), "", AT_LEAST, CRATES + MINES },
               "%s: each racer's movers in motion", who);
    }
}

void bench_movers(Bench *bench)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (size_t i = 0; i < COUNT_OF(COURSES); i++) {
            run_course(bench, &COURSES[i], mode);
        }
    }
}
