/* Signals as something to ask about and wait for, with no handler and so no global flag. */
#pragma once
#include <poll.h>
#include <stdbool.h>
#include <stddef.h>

#include "shared/base/nanos.h"

typedef struct Signals {
    int file;
} Signals;

/* From now on SIGINT, SIGTERM and SIGHUP wait to be taken, and SIGPIPE is ignored. */
Signals signals_open(void);
void signals_close(Signals signals);
/* Sleeps until `until`, a signal, or something to read on `file`, which may be -1. Returns the
 * signal, or 0. */
int signals_wait(Signals signals, int file, Nanos until);
/* The same for several files, as poll takes them. It fills in files[0] itself. */
int signals_poll(Signals signals, struct pollfd *files, size_t count, Nanos until);
