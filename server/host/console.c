#include "server/host/console.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

Console console_open(void)
{
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
        if (fcntl(file, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0) {
            return (Console){ .ended = true };
        }
    }
    /* A background job that touches its terminal is stopped, unless it ignores these. */
    signal(SIGTTIN, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    return (Console){ .ended = false };
}

int console_file(const Console *console, Nanos now)
{
    return console->ended || now < console->resting_until ? -1 : STDIN_FILENO;
}

static void end_line(Console *console, LineHandler handle, void *context)
{
    handle(context, (Bytes){ console->line, console->size });
    console->size = 0;
}

void console_read(Console *console, Nanos now, LineHandler handle, void *context)
{
    uint8_t bytes[CONSOLE_LINE_BYTES];
    const ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    if (size < 0) {
        /* In the background, what is typed is the shell's. `fg` may yet make it ours. */
        console->ended = errno != EIO && errno != EAGAIN && errno != EINTR;
        console->resting_until = now + SECOND;
    } else if (size == 0) {
        console->ended = true;
        end_line(console, handle, context);
    }
    for (ssize_t i = 0; i < size; i++) {
        if (bytes[i] == '\n') {
            end_line(console, handle, context);
        } else if (console->size < sizeof console->line) {
            console->line[console->size++] = bytes[i];
        }
    }
}
