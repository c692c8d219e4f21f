/* Says when ticks are due. After a stall it catches up a little and skips the rest, since making up
 * for all of it would only stall again. */
#pragma once
#include "shared/net/protocol.h"

enum { MAX_CATCH_UP_TICKS = 10 };

typedef struct Ticker {
    Nanos origin;
    NetTick next;  /* Counted from `origin`, so that rounding never adds up. */
    uint64_t late; /* Skipped, or begun more than one period late. */
} Ticker;

/* Makes the next tick due now, as after a time with nothing to do. */
void ticker_restart(Ticker *ticker, Nanos now);
/* How many ticks to run now. */
int32_t ticker_take(Ticker *ticker, Nanos now);
Nanos ticker_next_time(const Ticker *ticker);
