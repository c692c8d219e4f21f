#include "client/app/local_server.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/file.h"
#include "shared/transport/udp/local_addresses.h"

enum { STOP_SECONDS = 3, EXIT_NOT_RUN = 127 };

/* Other threads may have held locks at the fork, so this makes system calls and nothing else. */
static _Noreturn void become_server(const char *const *arguments, pid_t parent, int console)
{
    /* The parent may have died before the request was made. */
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent) {
        /* The terminal stays ours. Only standard error is shared, for the server's complaints. */
        dup2(console, STDIN_FILENO);
        dup2(console, STDOUT_FILENO);
        execv(arguments[0], (char *const *)arguments);
    }
    _exit(EXIT_NOT_RUN);
}

static pid_t spawn(const char *program, const LocalServerConfig *config, int console)
{
    char port[8];
    snprintf(port, sizeof port, "%u", config->open ? interfaces_free_port() : 0U);
    const char *const flags[][2] = {
        { "--bind", config->open ? "0.0.0.0" : "127.0.0.1" },
        { "--port", port },
        { "--world", config->world },
        { "--mode", config->mode },
        { "--movement", config->movement },
        { "--data-dir", config->data_dir },
        { "--name", config->name },
        { "--votes", "restart,next,world" }, /* Guests could else remove the host. */
    };
    const char *arguments[2 * COUNT_OF(flags) + 3] = { program, "--quiet" };
    size_t count = 2;
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (flags[i][1]) {
            arguments[count++] = flags[i][0];
            arguments[count++] = flags[i][1];
        }
    }
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child == 0) {
        become_server(arguments, parent, console);
    }
    return child;
}

bool local_server_start(LocalServer *server, const LocalServerConfig *config, Error *error)
{
    *server = (LocalServer){ 0 };
    const Path program = path_beside_program("blupi-server");
    int ends[2];
    if (access(program.text, X_OK) != 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return FAIL(error, "the local server could not start: %s: %s", program.text,
                    strerror(errno));
    }
    const pid_t child = spawn(program.text, config, ends[1]);
    if (child < 0) {
        error_set(error, "the local server could not start: %s", strerror(errno));
        close(ends[0]);
    } else {
        *server = (LocalServer){ .process = child, .console = ends[0] };
    }
    close(ends[1]);
    return child > 0;
}

/* One byte at a time, as it says very little. */
static void read_console(LocalServer *server)
{
    while (recv(server->console, &server->line[server->line_size], 1, MSG_DONTWAIT) == 1) {
        if (server->line[server->line_size] != '\n' &&
            ++server->line_size < sizeof server->line - 1) {
            continue;
        }
        server->line[server->line_size] = '\0';
        server->line_size = 0;
        const char *address = strstr(server->line, "listening on ");
        const char *colon = address ? strchr(address, ':') : NULL;
        if (colon && server->port == 0) {
            server->port = (uint16_t)strtoul(colon + 1, NULL, 10);
        }
    }
}

bool local_server_update(LocalServer *server, Error *error)
{
    if (server->process == 0) {
        return true;
    }
    read_console(server);
    int status = 0;
    if (waitpid(server->process, &status, WNOHANG) == 0) {
        return true;
    }
    close(server->console);
    server->process = 0;
    if (WIFSIGNALED(status)) {
        return FAIL(error, "the local server ended: %s", strsignal(WTERMSIG(status)));
    }
    return server->port == 0
               ? FAIL(error, "the local server could not start")
               : FAIL(error, "the local server ended with status %d", WEXITSTATUS(status));
}

void local_server_pause(const LocalServer *server, bool paused)
{
    const char *command = paused ? "pause\n" : "continue\n";
    if (server->process != 0) {
        send(server->console, command, strlen(command), MSG_DONTWAIT | MSG_NOSIGNAL);
    }
}

void local_server_stop(LocalServer *server)
{
    const Nanos deadline = clock_now() + STOP_SECONDS * SECOND;
    if (server->process != 0) {
        kill(server->process, SIGINT); /* After SIGTERM the guests would wait for it to return. */
    }
    Error expected;
    while (server->process != 0 && local_server_update(server, &expected)) {
        if (clock_now() > deadline) {
            kill(server->process, SIGKILL);
        }
        clock_sleep_until(clock_now() + 2 * MILLISECOND);
    }
}
