#include "tests/lab/process.h"

#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "shared/platform/clock.h"

static const Nanos PATIENCE = 120 * SECOND;
static const Nanos GLANCE = 5 * MILLISECOND;

static void become(const Process *process, const Scratch *scratch, const char *line)
{
    char path[8192];
    const char *usual = getenv("PATH");
    const Path ours = path_beside_program("../bin");
    snprintf(path, sizeof path, "%s:%s", scratch->programs ? scratch->programs : ours.text,
             usual ? usual : "");
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setenv("PATH", path, 1);
    setenv("HOME", scratch->folder, 1);
    const char *const unwanted[] = { "DISPLAY",         "WAYLAND_DISPLAY",
                                     "SDL_VIDEODRIVER", "XDG_DATA_HOME",
                                     "XDG_CONFIG_HOME", "XDG_CACHE_HOME",
                                     "XDG_RUNTIME_DIR", NULL };
    for (const char *const *name = unwanted; *name; name++) {
        unsetenv(*name);
    }
    if (chdir(scratch->folder) == 0 && dup2(open("/dev/null", O_RDONLY), STDIN_FILENO) >= 0 &&
        dup2(open(process->out_path, O_WRONLY), STDOUT_FILENO) >= 0 &&
        dup2(open(process->err_path, O_WRONLY), STDERR_FILENO) >= 0) {
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
    }
    _exit(127);
}

static void make_file(char *path, size_t capacity, const Scratch *scratch)
{
    snprintf(path, capacity, "%s/output-XXXXXX", scratch->folder);
    close(mkstemp(path));
}

void process_start(Process *process, const Scratch *scratch, const char *format, ...)
{
    char line[8192] = "exec ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + strlen(line), sizeof line - strlen(line), format, arguments);
    va_end(arguments);
    memset(process, 0, sizeof *process);
    make_file(process->out_path, sizeof process->out_path, scratch);
    make_file(process->err_path, sizeof process->err_path, scratch);
    process->id = fork();
    if (process->id == 0) {
        become(process, scratch, line);
    } else if (process->id < 0) {
        perror("fork");
        abort();
    }
}

static void read_end(const char *path, char *out, size_t capacity)
{
    const int file = open(path, O_RDONLY);
    const off_t start = lseek(file, 0, SEEK_END) - (off_t)capacity + 1;
    const ssize_t size = pread(file, out, capacity - 1, start > 0 ? start : 0);
    out[size > 0 ? size : 0] = '\0';
    close(file);
}

bool process_is_running(Process *process)
{
    int status = 0;
    if (process->id != 0 && waitpid(process->id, &status, WNOHANG) == process->id) {
        process->id = 0;
        process->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    read_end(process->out_path, process->out, sizeof process->out);
    read_end(process->err_path, process->err, sizeof process->err);
    return process->id != 0;
}

int process_wait(Process *process)
{
    for (const Nanos deadline = clock_now() + PATIENCE; process_is_running(process);) {
        if (clock_now() > deadline) {
            kill(process->id, SIGKILL);
        }
        clock_sleep_until(clock_now() + GLANCE);
    }
    return process->status;
}

int process_stop(Process *process)
{
    if (process->id == 0) {
        return process->status;
    }
    kill(process->id, SIGTERM);
    return process_wait(process);
}

bool process_await(Process *process, const char *text)
{
    for (const Nanos deadline = clock_now() + PATIENCE; clock_now() < deadline;) {
        const bool running = process_is_running(process);
        if (strstr(process->out, text) || strstr(process->err, text)) {
            return true;
        }
        if (!running) {
            break;
        }
        clock_sleep_until(clock_now() + GLANCE);
    }
    return false;
}

json_t *process_json(const Process *process)
{
    const char *line = process->out;
    for (const char *end; (end = strchr(line, '\n')) && end[1] != '\0';) {
        line = end + 1;
    }
    return json_loads(line, 0, NULL);
}

double process_figure(const Process *process, const char *key)
{
    json_t *line = process_json(process);
    const json_t *field = json_object_get(line, key);
    const double figure = json_is_number(field) ? json_number_value(field) : NAN;
    json_decref(line);
    return figure;
}

int32_t process_display(Process *process, const Scratch *scratch)
{
    process_start(process, scratch,
                  "Xvfb -displayfd 1 -nolisten tcp -screen 0 1280x720x24 2>/dev/null");
    if (!process_await(process, "\n")) {
        fputs("Xvfb did not start\n", stderr);
        abort();
    }
    return (int32_t)strtol(process->out, NULL, 10);
}

Address process_serve(Process *process, const Scratch *scratch, const char *flags)
{
    static const char LISTENING[] = "listening on 127.0.0.1:";
    process_start(process, scratch, "blupi-server --bind 127.0.0.1 --port 0 %s", flags);
    if (!process_await(process, LISTENING)) {
        fprintf(stderr, "the server did not start: %s\n", process->err);
        abort();
    }
    const char *in_log = strstr(process->err, LISTENING);
    const char *line = in_log ? in_log : strstr(process->out, LISTENING);
    return (Address){ LOOPBACK, (uint16_t)strtoul(line + strlen(LISTENING), NULL, 10) };
}

Nanos process_cpu_time(const Process *process)
{
    clockid_t clock = 0;
    struct timespec used = { 0 };
    if (clock_getcpuclockid(process->id, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return used.tv_sec * SECOND + used.tv_nsec;
}

int64_t process_resident_bytes(const Process *process)
{
    char path[64];
    char figures[256] = "";
    snprintf(path, sizeof path, "/proc/%ld/statm", (long)process->id);
    read_end(path, figures, sizeof figures);
    const char *second = strchr(figures, ' ');
    return second ? strtoll(second, NULL, 10) * sysconf(_SC_PAGESIZE) : 0;
}
