#include "server/replication/bulk_pacer.h"

#include <string.h>

#include "shared/base/memory.h"

enum {
    FIRST_RATE = 8000, /* Bytes a second, until there is a sample. */
    MIN_RATE = 2000,
    MAX_RATE = MAX_BULK_WINDOW * TICKS_PER_SECOND,
    FIRST_BURST = 3 * 1024,
    TICK_MS = 1000 / TICKS_PER_SECOND + 1, /* No acknowledgement is seen sooner than this. */
    STARTING_PATIENCE = 3, /* Samples without a rise, after which starting is over. */
};

/* How to send while one sample is taken. */
typedef struct PacerPhase {
    int32_t pace;   /* Percent of the best recent rate. */
    int32_t window; /* It holds that rate for this percentage of a round trip, */
    int32_t slack;  /* and so many milliseconds more. */
    int32_t ticks;  /* The sample takes a round trip, and at least these two. */
    int32_t bytes;
} PacerPhase;

/* A window of several round trips has room for packets that a lossy link must send again. */
static const PacerPhase STARTING = { 250, 250, 50, 2, 2 * 1024 };
static const PacerPhase PROBING = { 125, 250, 50, 12, 6 * 1024 };
/* Leaves room for play, and empties the queue. */
static const PacerPhase CRUISING = { 85, 100, 0, 12, 8 * 1024 };
/* On either side of a probe, whose result is a round trip late. */
static const PacerPhase EASING = { 85, 250, 50, 12, 8 * 1024 };

static const PacerPhase *phase_of(const Pacer *pacer)
{
    static const PacerPhase *const CYCLE[PACER_SAMPLES] = { &PROBING,  &EASING,   &CRUISING,
                                                            &CRUISING, &CRUISING, &CRUISING,
                                                            &CRUISING, &EASING };
    return pacer->started ? CYCLE[pacer->stale % PACER_SAMPLES] : &STARTING;
}

/* The highest rate and the shortest round trip, as all else is the link with something in the way.
 */
static LinkSample best_sample(const Pacer *pacer, int32_t round_trip)
{
    LinkSample best = { pacer->samples[0].rate == 0 ? FIRST_RATE : 0, round_trip };
    for (size_t i = 0; i < PACER_SAMPLES && pacer->samples[i].rate != 0; i++) {
        best.rate = max_i32(best.rate, pacer->samples[i].rate);
        best.round_trip = min_i32(best.round_trip, pacer->samples[i].round_trip);
    }
    return best;
}

static void begin_stretch(Pacer *pacer)
{
    pacer->began = pacer->tick;
    pacer->arrived = 0;
    pacer->refused = false;
}

static void add_sample(Pacer *pacer, LinkSample sample, int32_t best_rate)
{
    memmove(pacer->samples + 1, pacer->samples, sizeof pacer->samples - sizeof sample);
    pacer->samples[0] = sample;
    pacer->stale = sample.rate > best_rate + best_rate / 7 ? 0 : pacer->stale + 1;
    pacer->started |= pacer->stale == STARTING_PATIENCE;
}

/* Called when bytes have arrived, so a stretch runs from one acknowledgement to another. */
static void measure(Pacer *pacer, int32_t round_trip)
{
    const LinkSample best = best_sample(pacer, round_trip);
    const NetTick ticks = pacer->tick - pacer->began;
    const PacerPhase *phase = phase_of(pacer);
    if (pacer->arrived < phase->bytes || ticks < phase->ticks ||
        tick_time(ticks) < best.round_trip * MILLISECOND) {
        return;
    }
    const int32_t rate =
        clamp_i32((int32_t)(pacer->arrived * TICKS_PER_SECOND / ticks), MIN_RATE, MAX_RATE);
    if (pacer->refused || rate > best.rate) {
        add_sample(pacer, (LinkSample){ rate, round_trip }, best.rate);
    }
    begin_stretch(pacer);
}

static int64_t at_most(int64_t value, int64_t most)
{
    return value < most ? value : most;
}

void pacer_update(Pacer *pacer, NetTick tick, const PeerInfo *link)
{
    const NetTick elapsed =
        pacer->tick == 0 ? TICKS_PER_SECOND : at_most(tick - pacer->tick, TICKS_PER_SECOND);
    /* A sender that asks only now and then, as for a ghost, says nothing of the link either. */
    const bool was_idle =
        (pacer->backlog == 0 && !pacer->refused) || (elapsed > 1 && link->backlog == 0);
    const int32_t arrived = pacer->backlog - (int32_t)link->backlog;
    pacer->tick = tick;
    pacer->backlog = (int32_t)link->backlog;
    if (was_idle) {
        begin_stretch(pacer);
    } else if (arrived > 0) {
        pacer->arrived += arrived;
        measure(pacer, link->round_trip);
    }

    const LinkSample best = best_sample(pacer, link->round_trip);
    const PacerPhase *phase = phase_of(pacer);
    const int64_t held =
        (int64_t)phase->window * max_i32(best.round_trip, TICK_MS) / 100 + phase->slack;
    const int64_t window = at_most(MIN_BULK_WINDOW + best.rate * held / 1000, MAX_BULK_WINDOW);
    pacer->window = link->blocked ? 0 : (int32_t)window;
    const int64_t pace = (int64_t)best.rate * phase->pace / 100 / TICKS_PER_SECOND;
    const int64_t burst = pace + (was_idle ? FIRST_BURST : 0);
    pacer->credit = (int32_t)at_most(pacer->credit + pace * elapsed, burst);
}

bool pacer_allows(Pacer *pacer)
{
    const bool allowed = pacer->credit > 0 && pacer->backlog < pacer->window;
    pacer->refused |= !allowed;
    return allowed;
}

void pacer_spend(Pacer *pacer, size_t size)
{
    pacer->credit -= (int32_t)size;
    pacer->backlog += (int32_t)size;
}
