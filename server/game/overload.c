#include "server/game/overload.h"

static const Nanos WARNING_INTERVAL = 60 * SECOND;

void overload_clear(Overload *overload, const Ticker *ticker, const Log *log)
{
    if (overload->active) {
        log_write(log, LOG_INFO, "the server is no longer overloaded");
    }
    *overload = (Overload){ .skipped = ticker->skipped };
}

void overload_note_tick(Overload *overload, const Ticker *ticker, Nanos now, const Log *log)
{
    const uint64_t skipped = ticker->skipped - overload->skipped;
    const uint64_t due = skipped + (uint64_t)++overload->ticks;
    if (due < SPEED_WINDOW_TICKS) {
        return;
    }
    overload->slowdown = (int32_t)(100 * skipped / due);
    overload->skipped = ticker->skipped;
    overload->ticks = 0;
    const int32_t speed = 100 - overload->slowdown;
    if (speed >= OVERLOAD_PERCENT) {
        if (overload->active && ++overload->good_windows == RECOVERY_WINDOWS) {
            overload_clear(overload, ticker, log);
        }
        return;
    }
    if (!overload->active || now >= overload->next_warning) {
        log_write(log, LOG_WARNING,
                  "the server is overloaded, and the game runs at %d%% of its speed: give it more "
                  "processor time, or lower max-players",
                  speed);
        overload->next_warning = now + WARNING_INTERVAL;
    }
    overload->active = true;
    overload->good_windows = 0;
}
