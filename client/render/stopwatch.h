/* Adds up this thread's processor time over stretches of code. */
#pragma once
#include <time.h>

#include "shared/base/nanos.h"

/* All zero is stopped at zero. */
typedef struct Stopwatch {
    Nanos total; /* Meaningful only while it is stopped. */
} Stopwatch;

static inline Nanos thread_time(void)
{
    struct timespec used = { 0 };
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec * SECOND + used.tv_nsec;
}

static inline void stopwatch_start(Stopwatch *watch)
{
    watch->total -= thread_time();
}

static inline void stopwatch_stop(Stopwatch *watch)
{
    watch->total += thread_time();
}
