#include "shared/platform/signals.h"

#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "shared/platform/clock.h"
#include "shared/platform/linux/signals_poll.h"
#include "shared/platform/linux/timespec.h"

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
    close(signals.handle);
}

bool signals_wait(Signals signals, Nanos until)
{
    struct pollfd own;
    return signals_poll(signals, &own, 1, until) != 0;
}

int signals_poll(Signals signals, struct pollfd *files, size_t count, Nanos until)
{
    const Nanos now = clock_now();
    const struct timespec timeout = timespec_of(until > now ? until - now : 0);
    files[0] = (struct pollfd){ signals.handle, POLLIN, 0 };
    struct signalfd_siginfo info;
    if (ppoll(files, count, &timeout, NULL) > 0 && files[0].revents &&
        read(signals.handle, &info, sizeof info) == sizeof info) {
        return (int)info.ssi_signo;
    }
    return 0;
}
