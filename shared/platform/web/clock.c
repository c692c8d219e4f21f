#include "shared/platform/clock.h"

#include <emscripten.h>

Nanos clock_now(void)
{
    return (Nanos)(emscripten_get_now() * (double)MILLISECOND);
}

/* A page may not sleep. Only a wait for another program's lock asks it to, and a page meets none.
 */
void clock_sleep_until(Nanos time)
{
    while (clock_now() < time) {
    }
}

/* A browser does not say, but its one thread never waits in the middle of its work. */
Nanos clock_thread_time(void)
{
    return clock_now();
}
