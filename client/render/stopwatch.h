/* Adds up this thread's processor time over stretches of code. */
#pragma once
#include "shared/platform/clock.h"

/* All zero is stopped at zero. */
typedef struct Stopwatch {
    Nanos total; /* Meaningful only while it is stopped. */
} Stopwatch;

static inline void stopwatch_start(Stopwatch *watch)
{
    watch->total -= clock_thread_time();
}

static inline void stopwatch_stop(Stopwatch *watch)
{
    watch->total += clock_thread_time();
}
