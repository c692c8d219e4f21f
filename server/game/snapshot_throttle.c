#include "server/game/snapshot_throttle.h"

/* A stall of the machine counts for no more than this, as sending less would not have helped. */
static const Nanos LONGEST_WORK = 25 * MILLISECOND;

void snapshot_throttle_clear(SnapshotThrottle *throttle, const Log *log)
{
    if (throttle->reported) {
        log_write(log, LOG_INFO, "the server sends %d snapshots a second again",
                  TICKS_PER_SECOND / SNAPSHOT_INTERVAL);
    }
    *throttle = (SnapshotThrottle){ 0 };
}

static int32_t patience(const SnapshotThrottle *throttle)
{
    return RATE_LEAST_PATIENCE << (throttle->extra_ticks > 1 ? 0 : throttle->relapses);
}

static bool is_too_fast(const SnapshotThrottle *throttle, int32_t percent)
{
    if (throttle->extra_ticks == 0) {
        return percent >= RATE_BUSY_PERCENT;
    }
    return percent >= (throttle->was_full ? RATE_FULL_PERCENT : RATE_BEHIND_PERCENT);
}

static void slow_down(SnapshotThrottle *throttle, const Log *log)
{
    if (!throttle->reported) {
        log_write(log, LOG_WARNING,
                  "the server is short of processor time, and sends fewer snapshots to keep up");
    }
    throttle->reported = true;
    throttle->relapses += throttle->extra_ticks == 0 && throttle->trial_windows > 0 &&
                          patience(throttle) < RATE_MOST_PATIENCE;
    throttle->extra_ticks += snapshot_throttle_interval(throttle) < MAX_SNAPSHOT_INTERVAL;
    throttle->was_full = false;
    throttle->trial_windows = throttle->roomy_windows = 0;
}

static void consider_speeding_up(SnapshotThrottle *throttle, int32_t percent)
{
    const int32_t interval = snapshot_throttle_interval(throttle);
    const int32_t growth = RATE_SENDING_PERCENT / (interval - 1);
    const int32_t limit = throttle->extra_ticks > 1 ? RATE_FITTING_PERCENT : RATE_EASY_PERCENT;
    const bool roomy = percent * (100 + growth) / 100 <= limit;
    throttle->roomy_windows = max_i32(throttle->roomy_windows + (roomy ? 1 : -1), 0);
    if (throttle->roomy_windows >= patience(throttle)) {
        throttle->extra_ticks--;
        throttle->roomy_windows = 0;
        throttle->trial_windows = RATE_SETTLED_WINDOWS;
    }
}

void snapshot_throttle_note_tick(SnapshotThrottle *throttle, Nanos work, const Log *log)
{
    throttle->work += work < LONGEST_WORK ? work : LONGEST_WORK;
    if (++throttle->ticks < RATE_WINDOW_TICKS) {
        return;
    }
    const int32_t percent = (int32_t)(100 * throttle->work / tick_time(RATE_WINDOW_TICKS));
    throttle->work = throttle->ticks = 0;
    if (is_too_fast(throttle, percent)) {
        slow_down(throttle, log);
        return;
    }
    throttle->was_full = percent >= RATE_FULL_PERCENT;
    throttle->trial_windows -= throttle->trial_windows > 0;
    if (throttle->extra_ticks > 0) {
        consider_speeding_up(throttle, percent);
    } else if (throttle->trial_windows == 0) {
        snapshot_throttle_clear(throttle, log);
    }
}
