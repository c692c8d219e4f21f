#include "shared/base/choice.h"
#include "shared/base/memory.h"
#include "shared/base/options.h"
#include "tests/bench/report.h"

typedef struct BenchPart {
    const char *name;
    void (*run)(Bench *bench);
} BenchPart;

static const BenchPart PARTS[] = {
    { "crowds", bench_crowds }, { "capacity", bench_capacity }, { "fidelity", bench_fidelity },
    { "scale", bench_scale },   { "links", bench_links },       { "simulation", bench_simulation },
    { "movers", bench_movers }, { "replay", bench_replay },     { "records", bench_records },
    { "empty", bench_empty },   { "rush", bench_rush },         { "downloads", bench_downloads },
    { "floods", bench_floods }, { "web", bench_web },           { "build", bench_build },
    { "client", bench_client }, { "soak", bench_soak },
};

static bool choose_parts(const Words *arguments, bool wanted[COUNT_OF(PARTS)], Error *error)
{
    const char *names[COUNT_OF(PARTS)];
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        names[i] = PARTS[i].name;
        wanted[i] = arguments->count == 0 && PARTS[i].run != bench_soak;
    }
    for (size_t i = 0; i < arguments->count; i++) {
        size_t part = 0;
        if (!choice_parse(arguments->items[i], "a part", names, COUNT_OF(names), &part, error)) {
            return false;
        }
        wanted[part] = true;
    }
    return true;
}

int main(int argc, char **argv)
{
    Bench bench = { .seconds = 10, .edits = 100000 };
    const char *old_programs = NULL;
    const Option options[] = {
        { "seconds", "S", "The length of each measurement (default: 10)", .number = &bench.seconds,
          .min = 1, .max = 100 },
        { "baseline", "DIR", "The folder of release " BASELINE_NAME "'s programs, to run too",
          .text = &old_programs },
        { "edits", "N", "How many a draft is put through (default: 100000)", .number = &bench.edits,
          .min = 10, .max = 10000000 },
        { "plot", "SVG", "Draw tick time against players there", .text = &bench.plot },
    };
    const Command command = {
        .program = "blupi-bench",
        .usage = "[PART]... [OPTIONS]",
        .about =
            "Measures the real programs over loopback, on cores 0 and 1, which should be idle.\n"
            "The parts are named in docs/performance.md.\n"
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
    bool wanted[COUNT_OF(PARTS)];
    Error error;
    if (!choose_parts(&arguments, wanted, &error)) {
        return (int)options_wrong_call(command.program, error.text);
    }
    const Path old_folder = path_absolute(old_programs ? old_programs : ".");
    Bench baseline = bench;
    baseline.scratch = scratch_open();
    baseline.scratch.programs = old_folder.text;
    bench.scratch = scratch_open();
    bench.baseline = old_programs ? &baseline : NULL;
    report_heading();
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        if (wanted[i]) {
            PARTS[i].run(&bench);
        }
    }
    scratch_close(&baseline.scratch);
    scratch_close(&bench.scratch);
    return bench.missed > 0 ? STATUS_FAILED : STATUS_OK;
}
