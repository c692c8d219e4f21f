#include "client/session/clock_sync.h"

enum {
    RECENT = 4,
    PERIOD_SAMPLES = 256, /* Of the long memory: about eight seconds. */
    /* One packet later than this behind the best recent one is a hiccup, not the link's nature. */
    COVERED_TICKS = 12,
    FAR_TOO_EARLY_TICKS = 20,
    /* The offset grows or shrinks by one part in this many of the time that passes. */
    GROWTH = 8,
    SHRINKAGE = 25,
};

typedef struct Span {
    Nanos best, worst;
} Span;

static Span latest(const ClockSync *sync, uint64_t count)
{
    Span span = { INT64_MAX, INT64_MIN };
    for (uint64_t back = 1; back <= count && back <= sync->count; back++) {
        const Nanos sample = sync->samples[(sync->count - back) % CLOCK_SYNC_SAMPLES];
        span.best = sample < span.best ? sample : span.best;
        span.worst = sample > span.worst ? sample : span.worst;
    }
    return span;
}

/* Returns the worst sample of the last one to two periods. */
static Nanos remember(ClockSync *sync, Nanos sample, bool afresh)
{
    if (afresh || sync->count % PERIOD_SAMPLES == 0) {
        sync->peaks[1] = afresh ? sample : sync->peaks[0];
        sync->peaks[0] = sample;
    }
    sync->peaks[0] = sample > sync->peaks[0] ? sample : sync->peaks[0];
    return sync->peaks[0] > sync->peaks[1] ? sync->peaks[0] : sync->peaks[1];
}

void clock_sync_add(ClockSync *sync, Nanos sample)
{
    sync->samples[sync->count++ % CLOCK_SYNC_SAMPLES] = sample;
    const Span recent = latest(sync, RECENT);
    const bool far_too_early = recent.worst < sync->offset - tick_time(FAR_TOO_EARLY_TICKS);
    if (far_too_early) {
        /* The other clock has stalled, or the route is new: what came before says nothing. */
        for (uint64_t i = 0; i < CLOCK_SYNC_SAMPLES; i++) {
            sync->samples[i] = recent.worst;
        }
    }
    const Nanos worst = sync->long_memory
                            ? remember(sync, recent.worst, sync->count == 1 || far_too_early)
                            : latest(sync, CLOCK_SYNC_SAMPLES / (sync->sparse ? 2U : 1U)).worst;
    const Nanos most = recent.best + tick_time(COVERED_TICKS);
    sync->target = (worst < most ? worst : most) + sync->margin;
    if (sync->count == 1 || far_too_early || recent.best > sync->offset) {
        sync->offset = sync->target;
    }
}

void clock_sync_advance(ClockSync *sync, Nanos elapsed)
{
    const Nanos gap = sync->count > 0 ? sync->target - sync->offset : 0;
    if (gap > elapsed / GROWTH) {
        sync->offset += elapsed / GROWTH;
    } else {
        sync->offset += gap < -elapsed / SHRINKAGE ? -elapsed / SHRINKAGE : gap;
    }
}
