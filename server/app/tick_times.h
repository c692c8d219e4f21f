/* How long ticks take, in fixed memory however long the server runs. */
#pragma once
#include "shared/base/nanos.h"

enum { TICK_TIME_BUCKETS = 1024 };

/* A histogram of microseconds whose buckets are within 2% of their values. All zero is empty. */
typedef struct TickTimes {
    uint64_t counts[TICK_TIME_BUCKETS];
    uint64_t total;
} TickTimes;

void tick_times_add(TickTimes *times, Nanos duration);
/* In milliseconds: the time that `percent` of ticks took at most. 0 if there were none. */
double tick_times_percentile(const TickTimes *times, uint32_t percent);
