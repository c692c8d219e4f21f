#include "shared/platform/clock.h"

#include <time.h>

Nanos clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

void clock_sleep_until(Nanos time)
{
    const struct timespec until = { .tv_sec = time / SECOND, .tv_nsec = time % SECOND };
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}
