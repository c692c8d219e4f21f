/* A page may not sleep, so there is no clock_sleep_until. */
#include "shared/platform/clock.h"

#include <emscripten.h>

Nanos clock_now(void)
{
    return (Nanos)(emscripten_get_now() * (double)MILLISECOND);
}

/* A browser does not say, but its one thread never waits in the middle of its work. */
Nanos clock_thread_time(void)
{
    return clock_now();
}
