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
    return RATE_LEAST_PATIENCE << rate->relapses;
}

/* The percentage of the time that ticks may take at a pace. */
static int32_t limit_at(int32_t interval)
{
    return interval == SNAPSHOT_INTERVAL ? RATE_BUSY_PERCENT : RATE_FULL_PERCENT;
}

static void slow_down(SnapshotRate *rate, const Log *log)
{
    if (!rate->reported) {
        log_write(log, LOG_WARNING,
                  "the server is short of processor time, and sends fewer snapshots to keep up");
    }
    rate->reported = true;
    rate->extra_ticks += snapshot_rate_interval(rate) < MAX_SNAPSHOT_INTERVAL;
    rate->relapses += rate->trial_windows > 0 && patience(rate) < RATE_MOST_PATIENCE;
    rate->trial_windows = rate->roomy_windows = 0;
}

static void consider_speeding_up(SnapshotRate *rate, int32_t percent)
{
    const int32_t interval = snapshot_rate_interval(rate);
    const int32_t growth = RATE_SENDING_PERCENT / (interval - 1);
    const bool roomy =
        percent * (100 + growth) / 100 <= limit_at(interval - 1) - RATE_SPARE_PERCENT;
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
    if (percent >= limit_at(snapshot_rate_interval(rate))) {
        slow_down(rate, log);
        return;
    }
    rate->trial_windows -= rate->trial_windows > 0;
    if (rate->extra_ticks > 0) {
        consider_speeding_up(rate, percent);
    } else if (rate->trial_windows == 0) {
        snapshot_rate_clear(rate, log);
    }
}
