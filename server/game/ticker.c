#include "server/game/ticker.h"

void ticker_restart(Ticker *ticker, Nanos now)
{
    ticker->origin = now;
    ticker->next = 0;
}

bool ticker_take(Ticker *ticker, Nanos now)
{
    const NetTick due = tick_at_time(now - ticker->origin) + 1 - ticker->next;
    if (due <= 0) {
        return false;
    }
    const NetTick skipped = due > MAX_CATCH_UP_TICKS ? due - MAX_CATCH_UP_TICKS : 0;
    ticker->next += skipped + 1;
    ticker->skipped += (uint64_t)skipped;
    ticker->late += (uint64_t)skipped + (due > 1);
    return true;
}

Nanos ticker_next_time(const Ticker *ticker)
{
    return ticker->origin + tick_time(ticker->next);
}
