#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/app/console.h"
#include "shared/platform/clock.h"
#include "tests/hosting/operator.h"

START_TEST(useless_standard_input_costs_nothing)
{
    static const char *const INPUTS[] = { "</dev/null", "<&-", "<empty", "<." };
    enum { COUNT = sizeof INPUTS / sizeof INPUTS[0] };
    SCRATCH(scratch);
    scratch_write(&scratch, "empty", "");
    Process servers[COUNT];
    Nanos before[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        char flags[64];
        snprintf(flags, sizeof flags, "--world meadow %s", INPUTS[i]);
        process_serve(&servers[i], &scratch, flags);
    }
    /* Other threads finish starting up after it listens. One that spins never has a quiet second.
     */
    Nanos most = SECOND;
    for (int32_t tries = 0; tries < 15 && most >= SECOND / 50; tries++) {
        for (size_t i = 0; i < COUNT; i++) {
            before[i] = process_cpu_time(&servers[i]);
        }
        clock_sleep_until(clock_now() + SECOND);
        most = 0;
        for (size_t i = 0; i < COUNT; i++) {
            const Nanos used = process_cpu_time(&servers[i]) - before[i];
            most = used > most ? used : most;
        }
    }
    ck_assert_int_lt(most, SECOND / 50);
    for (size_t i = 0; i < COUNT; i++) {
        ck_assert_int_eq(process_stop(&servers[i]), 0);
    }
}
END_TEST

/* Is a session's background job, with a line waiting on its terminal. Exits 0 if it rests. */
static void read_in_background(const char *terminal)
{
    setsid();
    dup2(open(terminal, O_RDWR), STDIN_FILENO);
    const pid_t job = fork();
    if (job == 0) {
        setpgid(0, 0);
        Console console = console_open();
        console_read(&console, SECOND);
        _exit(console_file(&console, SECOND) != -1 || console_file(&console, 9 * SECOND) != 0);
    }
    int status = 0;
    waitpid(job, &status, WUNTRACED);
    _exit(status != 0);
}

START_TEST(a_background_job_is_not_stopped_and_does_not_spin)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(grantpt(terminal) == 0 && unlockpt(terminal) == 0 && write(terminal, "ls\n", 3) == 3);
    const pid_t leader = fork();
    if (leader == 0) {
        read_in_background(ptsname(terminal));
    }
    int status = 0;
    waitpid(leader, &status, 0);
    ck_assert_int_eq(status, 0);
    close(terminal);
}
END_TEST

static long long ticks_run(const Scratch *scratch)
{
    const Said status = operator_call(scratch, 0, "status");
    return strtoll(strstr(status.text, "ticks: ") + strlen("ticks: "), NULL, 10);
}

START_TEST(a_pause_stops_the_ticks_and_they_are_not_made_up)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(bot);
    const Path fifo = scratch_path(&scratch, "keys");
    mkfifo(fifo.text, 0600);
    const int keys = open(fifo.text, O_RDWR | O_CLOEXEC);
    const Address address =
        process_serve(&server, &scratch, "--world meadow --data-dir data <keys");
    process_start(&bot, &scratch, "blupi-bot %s --duration 100", address_to_text(address).text);
    AWAIT(ticks_run(&scratch) > 0);
    dprintf(keys, "%02000d\n\n pause\r\n", 0);
    ck_assert(process_await(&server, "paused"));
    ck_assert_contains(server.out, "error: a command is at most");
    const long long ticks = ticks_run(&scratch);
    const Nanos used = process_cpu_time(&server);
    clock_sleep_until(clock_now() + SECOND); /* The pause itself. */
    ck_assert_int_le(ticks_run(&scratch), ticks + 10);
    ck_assert_int_lt(process_cpu_time(&server) - used, SECOND / 10);
    dprintf(keys, "continue\n");
    AWAIT(ticks_run(&scratch) > ticks + 12);
    const Said status = operator_call(&scratch, 0, "status");
    ck_assert_int_lt(strtol(strstr(status.text, "which ") + strlen("which "), NULL, 10), 55);
    dprintf(keys, "shutdown");
    close(keys);
    ck_assert_int_eq(process_wait(&server), 0);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("console", useless_standard_input_costs_nothing,
                    a_background_job_is_not_stopped_and_does_not_spin,
                    a_pause_stops_the_ticks_and_they_are_not_made_up);
}
