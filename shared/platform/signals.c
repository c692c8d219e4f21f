#include "shared/platform/signals.h"

#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "shared/platform/clock.h"

Signals signals_open(void)
{
    sigset_t wanted;
    sigemptyset(&wanted);
    sigaddset(&wanted, SIGINT);
    sigaddset(&wanted, SIGTERM);
    sigaddset(&wanted, SIGHUP);
    sigprocmask(SIG_BLOCK, &wanted, NULL);
    signal(SIGPIPE, SIG_IGN);
    return (Signals){ signalfd(-1, &wanted, SFD_CLOEXEC | SFD_NONBLOCK) };
}

void signals_close(Signals signals)
{
    close(signals.file);
}

int signals_wait(Signals signals, int file, Nanos until)
{
    struct pollfd files[] = { { .fd = -1 }, { file, POLLIN, 0 } };
    return signals_poll(signals, files, 2, until);
}

int signals_poll(Signals signals, struct pollfd *files, size_t count, Nanos until)
{
    const Nanos now = clock_now();
    const Nanos wait = until > now ? until - now : 0;
    const struct timespec timeout = { .tv_sec = wait / SECOND, .tv_nsec = wait % SECOND };
    files[0] = (struct pollfd){ signals.file, POLLIN, 0 };
    struct signalfd_siginfo info;
    if (ppoll(files, count, &timeout, NULL) > 0 && files[0].revents &&
        read(signals.file, &info, sizeof info) == sizeof info) {
        return (int)info.ssi_signo;
    }
    return 0;
}
