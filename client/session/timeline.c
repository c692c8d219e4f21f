#include "client/session/timeline.h"

enum {
    RECENT = 4,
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

static Span latest(const Timeline *timeline, uint64_t count)
{
    Span span = { INT64_MAX, INT64_MIN };
    for (uint64_t back = 1; back <= count && back <= timeline->count; back++) {
        const Nanos sample = timeline->samples[(timeline->count - back) % TIMELINE_SAMPLES];
        span.best = sample < span.best ? sample : span.best;
        span.worst = sample > span.worst ? sample : span.worst;
    }
    return span;
}

void timeline_add(Timeline *timeline, Nanos sample)
{
    timeline->samples[timeline->count++ % TIMELINE_SAMPLES] = sample;
    const Span recent = latest(timeline, RECENT);
    const bool far_too_early = recent.worst < timeline->offset - tick_time(FAR_TOO_EARLY_TICKS);
    if (far_too_early) {
        /* The other clock has stalled, or the route is new: what came before says nothing. */
        for (uint64_t i = 0; i < TIMELINE_SAMPLES; i++) {
            timeline->samples[i] = recent.worst;
        }
    }
    const Nanos worst = latest(timeline, TIMELINE_SAMPLES).worst;
    const Nanos most = recent.best + tick_time(COVERED_TICKS);
    timeline->target = (worst < most ? worst : most) + timeline->margin;
    if (timeline->count == 1 || far_too_early || recent.best > timeline->offset) {
        timeline->offset = timeline->target;
    }
}

void timeline_advance(Timeline *timeline, Nanos elapsed)
{
    const Nanos gap = timeline->count > 0 ? timeline->target - timeline->offset : 0;
    if (gap > elapsed / GROWTH) {
        timeline->offset += elapsed / GROWTH;
    } else {
        timeline->offset += gap < -elapsed / SHRINKAGE ? -elapsed / SHRINKAGE : gap;
    }
}
