/* The monotonic clock. Only a program's outermost loop reads it; the rest is told the time. */
#pragma once
#include "shared/base/nanos.h"

Nanos clock_now(void);
/* Returns early if a signal arrives. */
void clock_sleep_until(Nanos time);

/* The processor time that this thread has used. */
Nanos clock_thread_time(void);
