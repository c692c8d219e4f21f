#include "server/app/console.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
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
    const bool unread = console->next < console->end;
    return console->ended || unread || now < console->resting_until ? -1 : STDIN_FILENO;
}

void console_read(Console *console, Nanos now)
{
    const ssize_t size = read(STDIN_FILENO, console->input, sizeof console->input);
    console->next = 0;
    console->end = size > 0 ? (size_t)size : 0;
    if (size < 0) {
        /* In the background, what is typed is the shell's. `fg` may yet make it ours. */
        console->ended = errno != EIO && errno != EAGAIN && errno != EINTR;
        console->resting_until = now + SECOND;
    } else if (size == 0) {
        console->ended = true;
        console->input[console->end++] = '\n'; /* The last line may lack its own. */
    }
}

bool console_take_line(Console *console, Bytes *line)
{
    while (console->next < console->end) {
        const uint8_t byte = console->input[console->next++];
        if (byte == '\n') {
            *line = (Bytes){ console->line, console->size };
            console->size = 0;
            return true;
        }
        if (console->size < sizeof console->line) {
            console->line[console->size++] = byte;
        }
    }
    return false;
}
