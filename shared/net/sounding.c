#include "shared/net/sounding.h"

#include <assert.h>
#include <sodium.h>

#include "shared/base/memory.h"
#include "shared/net/transport.h"

enum {
    EAGER_ROUNDS = 4, /* After these, a server that is silent gets only small hellos. */
    /* Counts of answered rounds. With a fifth lost each way, 16 misses are one case in 10^7. */
    DOUBT_ROUNDS = 4,
    NARROW_ROUNDS = 16,
    CHOKED_ROUNDS = 40,
};

static const Nanos SILENT_INTERVAL = 250 * MILLISECOND;
static const Nanos ANSWERED_INTERVAL = 100 * MILLISECOND;
static const Nanos ROUTINE_PATIENCE = SECOND;

/* What IP packets of 1,200, 1,100, 1,000, 900, 750 and 576 bytes hold. */
static const uint32_t LOWER_SIZES[] = { 1172, 1072, 972, 872, 722, MIN_DATAGRAM_PAYLOAD };
static_assert(COUNT_OF(LOWER_SIZES) + 2 <= MAX_SOUNDING_SIZES, "a round may hold every size");

Sounding sounding_begin(uint32_t ceiling, Nanos now)
{
    return (Sounding){ .echo = randombytes_random(), .ceiling = ceiling, .next_round = now };
}

Sounding sounding_schedule(uint32_t size, Nanos now)
{
    Sounding sounding = sounding_begin(size, now + PATH_CHECK_SECONDS * SECOND);
    sounding.routine = true;
    return sounding;
}

SoundingRound sounding_next(Sounding *sounding, Nanos now)
{
    if (now < sounding->next_round) {
        return (SoundingRound){ .count = 0 };
    }
    if (sounding->routine) {
        sounding->routine = false;
        sounding->next_round = now + ROUTINE_PATIENCE;
        return (SoundingRound){ { sounding->ceiling }, 1 };
    }
    const bool alive = sounding->answered;
    sounding->answered = false;
    sounding->answered_rounds += alive;
    sounding->next_round = now + (alive ? ANSWERED_INTERVAL : SILENT_INTERVAL);
    SoundingRound round = { { HELLO_BYTES }, 1 };
    if (sounding->rounds++ < EAGER_ROUNDS || alive) {
        round.sizes[round.count++] = sounding->ceiling;
    }
    const bool in_doubt = alive && sounding->answered_rounds >= DOUBT_ROUNDS;
    for (size_t i = 0; in_doubt && i < COUNT_OF(LOWER_SIZES); i++) {
        if (LOWER_SIZES[i] > sounding->passed && LOWER_SIZES[i] < sounding->ceiling) {
            round.sizes[round.count++] = LOWER_SIZES[i];
        }
    }
    return round;
}

void sounding_hear(Sounding *sounding, size_t size, Nanos now)
{
    if (size > sounding->passed && size <= sounding->ceiling) {
        sounding->passed = (uint32_t)size;
    }
    sounding->answered = true;
    if (sounding->next_round > now + ANSWERED_INTERVAL) {
        sounding->next_round = now + ANSWERED_INTERVAL;
    }
}

PathVerdict sounding_verdict(const Sounding *sounding)
{
    if (sounding->passed == sounding->ceiling) {
        return PATH_CLEAR;
    }
    if (sounding->passed >= MIN_DATAGRAM_PAYLOAD) {
        return sounding->answered_rounds >= NARROW_ROUNDS ? PATH_NARROW : PATH_UNKNOWN;
    }
    return sounding->answered_rounds >= CHOKED_ROUNDS ? PATH_CHOKED : PATH_UNKNOWN;
}
