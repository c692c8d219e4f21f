#include "shared/platform/clock.h"
#include "shared/platform/linux/timespec.h"

static Nanos read_clock(clockid_t clock)
{
    struct timespec now = { 0 };
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

Nanos clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

void clock_sleep_until(Nanos time)
{
    const struct timespec until = timespec_of(time);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

Nanos clock_thread_time(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}
