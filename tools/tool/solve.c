#include <stdio.h>
#include <unistd.h>

#include "shared/base/clock.h"
#include "shared/base/memory.h"
#include "shared/formats/movement_option.h"
#include "shared/formats/world_file.h"
#include "tools/solver/report.h"
#include "tools/tool/commands.h"

enum { STEPS_BETWEEN_LOOKS = 16, DEFAULT_SECONDS = 60, MAX_SECONDS = 24 * 3600 };

static const char PROGRAM[] = "blupi-tool solve";
static const char CLEAR_LINE[] = "\r\033[K";

/* The clock decides only when to stop and when to speak, never what is searched. */
static SolverStatus search(Solver *solver, const World *world, Nanos start, Nanos limit)
{
    const bool terminal = isatty(STDERR_FILENO);
    const Nanos interval = terminal ? 100 * MILLISECOND : 5 * SECOND;
    Nanos next_report = 0;
    Nanos elapsed = 0;
    SolverStatus status = SOLVER_SEARCHING;
    while (status == SOLVER_SEARCHING && elapsed < limit) {
        status = solver_run(solver, STEPS_BETWEEN_LOOKS);
        elapsed = clock_now() - start;
        if (status == SOLVER_SEARCHING && elapsed >= next_report) {
            fprintf(stderr, "%s%.1f s: ", terminal ? CLEAR_LINE : "", (double)elapsed / SECOND);
            report_progress(solver, world, stderr);
            fputs(terminal ? "" : "\n", stderr);
            next_report = elapsed + interval;
        }
    }
    fputs(terminal ? CLEAR_LINE : "", stderr);
    return status;
}

static ExitStatus solve(const World *world, ProfileId movement, Nanos limit)
{
    const Nanos start = clock_now();
    Solver *solver = solver_create(world, movement);
    const SolverStatus status = search(solver, world, start, limit);
    if (status == SOLVER_SOLVED) {
        const Stage stage = stage_of(world, movement, MODE_RACE);
        report_solution(solver, &stage, stdout);
        fprintf(stderr, "solved in %.1f s and %lld steps: a run of %.2f s\n",
                (double)(clock_now() - start) / SECOND, (long long)solver_progress(solver).steps,
                (double)script_length(solver_script(solver)) / TICKS_PER_SECOND);
    } else {
        fprintf(stderr, "%s: ", PROGRAM);
        report_failure(solver, world, status, stderr);
    }
    solver_destroy(solver);
    return status == SOLVER_SOLVED ? STATUS_OK : STATUS_FAILED;
}

ExitStatus command_solve(int argc, char *const *argv)
{
    int32_t milliseconds = DEFAULT_SECONDS * 1000;
    size_t movement = PROFILE_OF_WORLD;
    const Option options[] = {
        { "seconds", "S", "Give up after this long (default: 60)", .number = &milliseconds,
          .max = MAX_SECONDS, .scale = 1000 },
        movement_option(&movement),
    };
    const Command command = {
        PROGRAM,
        "WORLD [OPTIONS]",
        "Searches for a way to collect every treasure and reach the exit without losing a\n"
        "life, and prints it as a script. If it finds none, it says what it could not reach.",
        options,
        COUNT_OF(options),
        .min_arguments = 1,
        .max_arguments = 1,
    };
    Words arguments;
    ExitStatus status = STATUS_OK;
    if (options_parse(&command, argc, argv, &arguments, &status)) {
        Error error;
        World *world = world_load_aloud(arguments.items[0], &error);
        status = world ? solve(world, (ProfileId)movement, milliseconds * MILLISECOND)
                       : options_failure(PROGRAM, &error);
        world_destroy(world);
    }
    return status;
}
