/* Waiting for a signal and for files at once. */
#pragma once
#include <poll.h>
#include <stddef.h>

#include "shared/platform/signals.h"

/* Sleeps until `until`, a signal, or what `files` ask for. It fills in files[0] itself. Returns the
 * signal's number, or 0. */
int signals_poll(Signals signals, struct pollfd *files, size_t count, Nanos until);
