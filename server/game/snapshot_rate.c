#include "server/game/snapshot_rate.h"

/* A stall of the machine counts for no more than this, as sending less would not have helped. */
static const Nanos LONGEST_WORK = 25 * MILLISECOND;

void snapshot_rate_clear(SnapshotRate *rate, const Log *log)
{
    if (rate->reported) {
        log_write(log, LOG_INFO, "the server sends %d snapshots a second again",
                  TICKS_PER_SECOND / SNAPSHOT_INTERVAL);
    }
    *rate = (SnapshotRate){ 0 };
}

static int32_t patience(const SnapshotRate *rate)
{
    return RATE_LEAST_PATIENCE << (rate->extra_ticks > 1 ? 0 : rate->relapses);
}

static bool is_too_fast(const SnapshotRate *rate, int32_t percent)
{
    if (rate->extra_ticks == 0) {
        return percent >= RATE_BUSY_PERCENT;
    }
    return percent >= (rate->was_full ? RATE_FULL_PERCENT : RATE_BEHIND_PERCENT);
}

static void slow_down(SnapshotRate *rate, const Log *log)
{
    if (!rate->reported) {
        log_write(log, LOG_WARNING,
                  "the server is short of processor time, and sends fewer snapshots to keep up");
    }
    rate->reported = true;
    rate->relapses +=
        rate->extra_ticks == 0 && rate->trial_windows > 0 && patience(rate) < RATE_MOST_PATIENCE;
    rate->extra_ticks += snapshot_rate_interval(rate) < MAX_SNAPSHOT_INTERVAL;
    rate->was_full = false;
    rate->trial_windows = rate->roomy_windows = 0;
}

static void consider_speeding_up(SnapshotRate *rate, int32_t percent)
{
    const int32_t interval = snapshot_rate_interval(rate);
    const int32_t growth = RATE_SENDING_PERCENT / (interval - 1);
    const int32_t limit = rate->extra_ticks > 1 ? RATE_FITTING_PERCENT : RATE_EASY_PERCENT;
    const bool roomy = percent * (100 + growth) / 100 <= limit;
    rate->roomy_windows = max_i32(rate->roomy_windows + (roomy ? 1 : -1), 0);
    if (rate->roomy_windows >= patience(rate)) {
        rate->extra_ticks--;
        rate->roomy_windows = 0;
        rate->trial_windows = RATE_SETTLED_WINDOWS;
    }
}

void snapshot_rate_note_tick(SnapshotRate *rate, Nanos work, const Log *log)
{
    rate->work += work < LONGEST_WORK ? work : LONGEST_WORK;
    if (++rate->ticks < RATE_WINDOW_TICKS) {
        return;
    }
    const int32_t percent = (int32_t)(100 * rate->work / tick_time(RATE_WINDOW_TICKS));
    rate->work = rate->ticks = 0;
    if (is_too_fast(rate, percent)) {
        slow_down(rate, log);
        return;
    }
    rate->was_full = percent >= RATE_FULL_PERCENT;
    rate->trial_windows -= rate->trial_windows > 0;
    if (rate->extra_ticks > 0) {
        consider_speeding_up(rate, percent);
    } else if (rate->trial_windows == 0) {
        snapshot_rate_clear(rate, log);
    }
}
