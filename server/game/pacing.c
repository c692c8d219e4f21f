#include "server/game/pacing.h"

/* A stall of the machine counts for no more than this, as sending less would not have helped. */
static const Nanos LONGEST_WORK = 25 * MILLISECOND;

void pacing_clear(Pacing *pacing, const Log *log)
{
    if (pacing->reported) {
        log_write(log, LOG_INFO, "the server sends %d snapshots a second again",
                  TICKS_PER_SECOND / SNAPSHOT_INTERVAL);
    }
    *pacing = (Pacing){ 0 };
}

static int32_t patience(const Pacing *pacing)
{
    return PACING_LEAST_PATIENCE << pacing->relapses;
}

/* The percentage of the time that ticks may take at a pace. */
static int32_t limit_at(int32_t interval)
{
    return interval == SNAPSHOT_INTERVAL ? PACING_BUSY_PERCENT : PACING_FULL_PERCENT;
}

static void slow_down(Pacing *pacing, const Log *log)
{
    if (!pacing->reported) {
        log_write(log, LOG_WARNING,
                  "the server is short of processor time, and sends fewer snapshots to keep up");
    }
    pacing->reported = true;
    pacing->extra_ticks += pacing_interval(pacing) < MAX_SNAPSHOT_INTERVAL;
    pacing->relapses += pacing->trial_windows > 0 && patience(pacing) < PACING_MOST_PATIENCE;
    pacing->trial_windows = pacing->roomy_windows = 0;
}

static void consider_speeding_up(Pacing *pacing, int32_t percent)
{
    const int32_t interval = pacing_interval(pacing);
    const int32_t growth = PACING_SENDING_PERCENT / (interval - 1);
    const bool roomy =
        percent * (100 + growth) / 100 <= limit_at(interval - 1) - PACING_SPARE_PERCENT;
    pacing->roomy_windows = max_i32(pacing->roomy_windows + (roomy ? 1 : -1), 0);
    if (pacing->roomy_windows >= patience(pacing)) {
        pacing->extra_ticks--;
        pacing->roomy_windows = 0;
        pacing->trial_windows = PACING_SETTLED_WINDOWS;
    }
}

void pacing_note_tick(Pacing *pacing, Nanos work, const Log *log)
{
    pacing->work += work < LONGEST_WORK ? work : LONGEST_WORK;
    if (++pacing->ticks < PACING_WINDOW_TICKS) {
        return;
    }
    const int32_t percent = (int32_t)(100 * pacing->work / tick_time(PACING_WINDOW_TICKS));
    pacing->work = pacing->ticks = 0;
    if (percent >= limit_at(pacing_interval(pacing))) {
        slow_down(pacing, log);
        return;
    }
    pacing->trial_windows -= pacing->trial_windows > 0;
    if (pacing->extra_ticks > 0) {
        consider_speeding_up(pacing, percent);
    } else if (pacing->trial_windows == 0) {
        pacing_clear(pacing, log);
    }
}
