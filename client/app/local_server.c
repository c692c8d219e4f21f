#include "client/app/local_server.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/app/signals.h"
#include "shared/base/clock.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"

enum { START_SECONDS = 60, STOP_SECONDS = 3, POLL_MILLISECONDS = 50, EXIT_NOT_RUN = 127 };

static const char ANNOUNCEMENT[] = "listening on ";

static _Noreturn void become_server(const LocalServerConfig *config, pid_t parent, int output)
{
    const Path program = path_beside_program("blupi-server");
    const char *const flags[][2] = {
        { "--bind", "127.0.0.1" },          { "--port", "0" },
        { "--world", config->world },       { "--mode", config->mode },
        { "--movement", config->movement }, { "--data-dir", config->data_dir },
    };
    const char *arguments[2 * COUNT_OF(flags) + 3] = { program.text, "--quiet" };
    size_t count = 2;
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (flags[i][1]) {
            arguments[count++] = flags[i][0];
            arguments[count++] = flags[i][1];
        }
    }
    /* The parent may have died before the request was made. */
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent) {
        signals_release();
        /* The terminal stays ours. Only standard error is shared, for the server's complaints. */
        dup2(output, STDOUT_FILENO);
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        execv(program.text, (char *const *)arguments);
        fprintf(stderr, "%s: %s\n", program.text, strerror(errno));
    }
    _exit(EXIT_NOT_RUN);
}

/* Reads one byte at a time, as there is only one short line to wait for. */
static bool await_address(LocalServer *server, Error *error)
{
    char line[512];
    size_t size = 0;
    const Nanos deadline = clock_now() + START_SECONDS * SECOND;
    while (clock_now() < deadline && !signals_ask_to_stop()) {
        struct pollfd waiting = { .fd = server->output, .events = POLLIN };
        if (poll(&waiting, 1, POLL_MILLISECONDS) <= 0) {
            continue;
        }
        if (read(server->output, &line[size], 1) != 1) {
            return FAIL(error, "the local server could not start");
        }
        if (line[size] != '\n' && ++size < sizeof line - 1) {
            continue;
        }
        line[size] = '\0';
        size = 0;
        const char *found = strstr(line, ANNOUNCEMENT);
        if (found && sscanf(found + strlen(ANNOUNCEMENT), "%63[0-9.:]", server->address) == 1) {
            return true;
        }
    }
    return FAIL(error, "the local server did not start listening");
}

bool local_server_start(LocalServer *server, const LocalServerConfig *config, Error *error)
{
    *server = (LocalServer){ 0 };
    int ends[2];
    if (pipe(ends) != 0) {
        return FAIL(error, "cannot start the local server: %s", strerror(errno));
    }
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        become_server(config, parent, ends[1]);
    }
    if (child < 0) {
        error_set(error, "cannot start the local server: %s", strerror(errno));
        close(ends[0]);
    }
    close(ends[1]);
    if (child > 0) {
        *server = (LocalServer){ .process = child, .output = ends[0] };
    }
    return child > 0 && await_address(server, error);
}

bool local_server_check(LocalServer *server, Error *error)
{
    int status = 0;
    if (server->process == 0 || waitpid(server->process, &status, WNOHANG) == 0) {
        return true;
    }
    close(server->output);
    server->process = 0;
    return WIFSIGNALED(status)
               ? FAIL(error, "the local server ended: %s", strsignal(WTERMSIG(status)))
               : FAIL(error, "the local server ended with status %d", WEXITSTATUS(status));
}

void local_server_stop(LocalServer *server)
{
    const Nanos deadline = clock_now() + STOP_SECONDS * SECOND;
    if (server->process != 0) {
        kill(server->process, SIGTERM);
    }
    Error expected;
    while (server->process != 0 && local_server_check(server, &expected)) {
        if (clock_now() > deadline) {
            kill(server->process, SIGKILL);
        }
        clock_sleep_until(clock_now() + 2 * MILLISECOND);
    }
}
