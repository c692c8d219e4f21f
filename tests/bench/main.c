#include "shared/base/choice.h"
#include "shared/base/memory.h"
#include "shared/base/options.h"
#include "tests/bench/report.h"

static const char *const NAMES[] = { "links",   "scale",  "simulation", "movers", "replay",
                                     "records", "empty",  "rush",       "floods", "web",
                                     "build",   "client", "soak" };
static void (*const PARTS[COUNT_OF(NAMES)])(Bench *bench) = {
    bench_links,   bench_scale,  bench_simulation, bench_movers, bench_replay,
    bench_records, bench_empty,  bench_rush,       bench_floods, bench_web,
    bench_build,   bench_client, bench_soak,
};

int main(int argc, char **argv)
{
    Bench bench = { .seconds = 15, .edits = 100000 };
    const Option options[] = {
        { "seconds", "S", "The length of each measurement (default: 15)", .number = &bench.seconds,
          .min = 1, .max = 100 },
        { "edits", "N", "How many a draft is put through (default: 100000)", .number = &bench.edits,
          .min = 10, .max = 10000000 },
        { "plot", "SVG", "Draw tick time against players there", .text = &bench.plot },
    };
    const Command command = {
        .program = "blupi-bench",
        .usage = "[PART]... [OPTIONS]",
        .about =
            "Measures the real programs over loopback, on cores 0 and 1, which should be idle.\n"
            "The parts are links, scale, simulation, movers, replay, records, empty, rush,\n"
            "floods, web, build, client and soak.\n"
            "By default it runs all but the soak, which takes ten minutes.\n"
            "It exits 1 if a target is missed.",
        .options = options,
        .option_count = COUNT_OF(options),
        .max_arguments = MAX_WORDS,
    };
    Words arguments;
    ExitStatus status = STATUS_OK;
    if (!options_parse(&command, argc, argv, &arguments, &status)) {
        return (int)status;
    }
    bool wanted[COUNT_OF(NAMES)] = { false };
    for (size_t i = 0; i < arguments.count; i++) {
        size_t part = 0;
        Error error;
        if (!choice_parse(arguments.items[i], "a part", NAMES, COUNT_OF(NAMES), &part, &error)) {
            return (int)options_wrong_call(command.program, error.text);
        }
        wanted[part] = true;
    }
    bench.scratch = scratch_open();
    report_heading();
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (wanted[i] || (arguments.count == 0 && PARTS[i] != bench_soak)) {
            PARTS[i](&bench);
        }
    }
    scratch_close(&bench.scratch);
    return bench.missed > 0 ? STATUS_FAILED : STATUS_OK;
}
