/* Requests to stop, as something to ask about and wait for, with no handler and so no global flag.
 */
#pragma once
#include <stdbool.h>

#include "shared/base/nanos.h"

typedef struct Signals {
    int handle;
} Signals;

/* From now on SIGINT, SIGTERM and SIGHUP wait to be taken, and SIGPIPE is ignored. Call it before
 * any thread starts. */
Signals signals_open(void);
void signals_close(Signals signals);
/* Sleeps until `until` or a signal, and returns whether one came. A time gone by only asks. */
bool signals_wait(Signals signals, Nanos until);
