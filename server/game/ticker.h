/* Says when ticks are due. After a stall it catches up a little and skips the rest, since making up
 * for all of it would only stall again. It hands out one tick at a time, so that a server that is
 * behind reads between each two, and slows down evenly. */
#pragma once
#include "shared/protocol/protocol.h"

enum { MAX_CATCH_UP_TICKS = 10 };

typedef struct Ticker {
    Nanos origin;
    NetTick next;     /* Counted from `origin`, so that rounding never adds up. */
    uint64_t late;    /* Skipped, or begun more than one period late. */
    uint64_t skipped; /* By so many the game has fallen behind the clock. */
} Ticker;

/* Makes the next tick due now, as after a time with nothing to do. */
void ticker_restart(Ticker *ticker, Nanos now);
/* Whether to run a tick now. */
bool ticker_take(Ticker *ticker, Nanos now);
Nanos ticker_next_time(const Ticker *ticker);
