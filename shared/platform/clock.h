/* The monotonic clock. Only a program's outermost loop reads it; the rest is told the time. */
#pragma once
#include <stdint.h>

typedef int64_t Nanos;

#define MILLISECOND ((Nanos)1000000)
#define SECOND (1000 * MILLISECOND)

Nanos clock_now(void);
/* Returns early if a signal arrives. */
void clock_sleep_until(Nanos time);
