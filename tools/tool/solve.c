#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/formats/movement_option.h"
#include "shared/formats/world_file.h"
#include "shared/platform/clock.h"
#include "shared/solver/report.h"
#include "tools/tool/commands.h"

enum { STEPS_BETWEEN_REPORTS = 16, DEFAULT_SECONDS = 60, MAX_SECONDS = 24 * 3600 };

static const char PROGRAM[] = "blupi-tool solve";
static const char CLEAR_LINE[] = "\r\033[K";

static void give_up_reading(int number)
{
    static const char MESSAGE[] = "blupi-tool solve: no solution: time ran out while reading the "
                                  "world: allow more with --seconds\n";
    (void)number;
    (void)!write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1);
    _exit(STATUS_FAILED);
}

/* The readers cannot be asked to stop, and a file may take them many seconds. The grace lets any
 * ordinary one be read, and its mistakes be named, however short the limit. */
static World *load_within(const char *source, int32_t milliseconds, Error *error)
{
    enum { GRACE_MILLISECONDS = 200 };
    const int64_t wait = milliseconds + GRACE_MILLISECONDS;
    signal(SIGALRM, give_up_reading);
    setitimer(ITIMER_REAL, &(struct itimerval){ .it_value = { wait / 1000, wait % 1000 * 1000 } },
              NULL);
    World *world = world_load_aloud(source, error);
    setitimer(ITIMER_REAL, &(struct itimerval){ .it_value = { 0 } }, NULL);
    return world;
}

static bool has_passed(void *deadline)
{
    return clock_now() >= *(const Nanos *)deadline;
}

/* The clock decides only when to stop and when to speak, never what is searched. */
static SolverStatus search(Solver *solver, const World *world, Nanos start)
{
    const bool terminal = isatty(STDERR_FILENO);
    const Nanos interval = terminal ? 100 * MILLISECOND : 5 * SECOND;
    Nanos next_report = 0;
    SolverStatus status = SOLVER_SEARCHING;
    while (status == SOLVER_SEARCHING) {
        status = solver_run(solver, STEPS_BETWEEN_REPORTS);
        const Nanos elapsed = clock_now() - start;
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

static void report_effort(const Solver *solver, Nanos elapsed)
{
    const int64_t steps = solver_progress(solver).steps;
    if (steps == 0) {
        fputs("the --from script already finishes the world", stderr);
    } else {
        fprintf(stderr, "solved in %.1f s and %lld steps", (double)elapsed / SECOND,
                (long long)steps);
    }
    fprintf(stderr, ": a run of %.2f s\n",
            (double)script_length(solver_script(solver)) / TICKS_PER_SECOND);
}

static ExitStatus solve(const World *world, ProfileId movement, const Script *lead, Nanos start,
                        Nanos limit)
{
    Nanos deadline = start + limit - limit / 100; /* Freeing a long search takes a moment. */
    TimeBudget budget = { .has_run_out = has_passed, .context = &deadline };
    Solver *solver = solver_create_from(world, movement, lead, &budget);
    const SolverStatus status = search(solver, world, start);
    if (status == SOLVER_SOLVED) {
        solver_shorten(solver);
        const Stage stage = stage_of(world, movement, MODE_RACE);
        report_solution(solver, &stage, stdout);
        report_effort(solver, clock_now() - start);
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
    const char *from = NULL;
    const Option options[] = {
        { "from", "SCRIPT", "Go on from the end of this script, and print the whole",
          .text = &from },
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
        const Nanos start = clock_now();
        Error error;
        Script lead = { 0 };
        const bool has_lead = !from || script_load(&lead, from, &error);
        World *world = has_lead ? load_within(arguments.items[0], milliseconds, &error) : NULL;
        status = world ? solve(world, (ProfileId)movement, &lead, start, milliseconds * MILLISECOND)
                       : options_failure(PROGRAM, &error);
        world_destroy(world);
        script_free(&lead);
    }
    return status;
}
