#include "server/ticker.h"

void ticker_restart(Ticker *ticker, Nanos now)
{
    ticker->origin = now;
    ticker->next = 0;
}

int32_t ticker_take(Ticker *ticker, Nanos now)
{
    const NetTick due = tick_at_time(now - ticker->origin) + 1 - ticker->next;
    if (due <= 0) {
        return 0;
    }
    ticker->next += due;
    ticker->late += (uint64_t)due - 1;
    return due > MAX_CATCH_UP_TICKS ? MAX_CATCH_UP_TICKS : (int32_t)due;
}

Nanos ticker_next_time(const Ticker *ticker)
{
    return ticker->origin + tick_time(ticker->next);
}
