#include "server/app/tick_times.h"

/* As in a float: each doubling has the same number of buckets. */
enum { STEPS = 64 };

void tick_times_add(TickTimes *times, Nanos duration)
{
    uint64_t micros = duration > 0 ? (uint64_t)duration / 1000 : 0;
    uint64_t bucket = 0;
    for (; micros >= (uint64_t)2 * STEPS; micros /= 2) {
        bucket += STEPS;
    }
    bucket += micros;
    times->counts[bucket < TICK_TIME_BUCKETS ? bucket : TICK_TIME_BUCKETS - 1]++;
    times->total++;
}

double tick_times_percentile(const TickTimes *times, uint32_t percent)
{
    uint64_t seen = 0;
    for (uint32_t bucket = 0; times->total > 0 && bucket < TICK_TIME_BUCKETS; bucket++) {
        seen += times->counts[bucket];
        if (100 * seen >= percent * times->total) {
            const uint32_t doublings = bucket < STEPS ? 0 : bucket / STEPS - 1;
            return (double)((uint64_t)(bucket - doublings * STEPS + 1) << doublings) / 1000;
        }
    }
    return 0;
}
