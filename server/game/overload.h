/* Notices when the server lacks the processor time to keep up, and says so in the log. */
#pragma once
#include "server/game/ticker.h"
#include "shared/platform/log.h"

enum {
    SPEED_WINDOW_TICKS = 2 * TICKS_PER_SECOND, /* Run or skipped. */
    OVERLOAD_PERCENT = 95,                     /* Slower than this over a window is overloaded, */
    RECOVERY_WINDOWS = 5,                      /* until so many in a row have not been. */
};

/* All zero is a server that keeps up. */
typedef struct Overload {
    bool active;
    int32_t slowdown; /* The percentage of the last window's ticks that were skipped. */
    int32_t good_windows;
    int32_t ticks;    /* Run in this window. */
    uint64_t skipped; /* The ticker's count when it began. */
    Nanos next_warning;
} Overload;

/* Call it after each tick. */
void overload_note_tick(Overload *overload, const Ticker *ticker, Nanos now, const Log *log);
/* For a server that has emptied, and so has stopped ticking. */
void overload_clear(Overload *overload, const Ticker *ticker, const Log *log);
