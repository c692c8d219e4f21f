/* How fast a single run is proved. */
#include <math.h>

#include "shared/formats/world_file.h"
#include "shared/platform/clock.h"
#include "shared/replay/container.h"
#include "shared/replay/playback.h"
#include "tests/bench/report.h"
#include "tests/lab/lab.h"

static void keep(void *file, Bytes entries)
{
    container_write_block(file, entries);
}

static bool record_solution(Buffer *file)
{
    Error error;
    Script script;
    World *world = world_load_aloud(BENCH_WORLD, &error);
    if (!world || !script_load(&script, BLUPI_TESTS "/campaign/" BENCH_WORLD ".script", &error)) {
        world_destroy(world);
        return false;
    }
    container_write_header(file);
    Recorder *recorder = recorder_create((BlockSink){ keep, file });
    Lab *lab = lab_open_with(world, MODE_RACE, 64);
    lab->config.recorder = recorder;
    lab_await_script(lab, lab_add(lab, (ClientSpec){ .parsed_script = &script }));
    lab_close(&lab);
    recorder_destroy(recorder);
    script_free(&script);
    return true;
}

void bench_replay(Bench *bench)
{
    Buffer file = { 0 };
    const bool recorded = record_solution(&file);
    const Nanos began = clock_now();
    Error error;
    Playback *playback = recorded ? playback_open(buffer_bytes(&file), &error) : NULL;
    while (playback && playback_step(playback, &error) == PLAYBACK_TICK) {
    }
    const double took = (double)(clock_now() - began);
    const double played =
        playback && playback->whole ? (double)tick_time((NetTick)playback->ticks) : NAN;
    report(bench, (Result){ played / took, "x", AT_LEAST, 1000 },
           "Verifying a run of " BENCH_WORLD ", unpacking included: times real time");
    playback_close(playback);
    buffer_free(&file);
}
