#include "shared/transport/udp/mtu_probe.h"

#include <assert.h>
#include <sodium.h>

#include "shared/base/memory.h"
#include "shared/transport/transport.h"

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
static const Nanos IDLE_DELAY = (IDLE_PATH_CHECK_SECONDS - PATH_CHECK_SECONDS) * SECOND;

/* What IP packets of 1,200, 1,100, 1,000, 900, 750 and 576 bytes hold. */
static const uint32_t LOWER_SIZES[] = { 1172, 1072, 972, 872, 722, MIN_DATAGRAM_PAYLOAD };
static_assert(COUNT_OF(LOWER_SIZES) + 2 <= MAX_PROBE_SIZES, "a round may hold every size");

MtuProbe mtu_probe_begin(uint32_t ceiling, Nanos now)
{
    return (MtuProbe){ .echo = randombytes_random(), .ceiling = ceiling, .next_round = now };
}

MtuProbe mtu_probe_schedule(uint32_t size, Nanos now)
{
    MtuProbe probe = mtu_probe_begin(size, now + PATH_CHECK_SECONDS * SECOND);
    probe.routine = true;
    return probe;
}

MtuProbeRound mtu_probe_next(MtuProbe *probe, Nanos now)
{
    const bool idle = probe->routine && !probe->wanted;
    if (now < probe->next_round + (idle ? IDLE_DELAY : 0)) {
        return (MtuProbeRound){ .count = 0 };
    }
    if (probe->routine) {
        probe->routine = false;
        probe->next_round = now + ROUTINE_PATIENCE;
        return (MtuProbeRound){ { probe->ceiling }, 1 };
    }
    const bool alive = probe->answered;
    probe->answered = false;
    probe->answered_rounds += alive;
    probe->next_round = now + (alive ? ANSWERED_INTERVAL : SILENT_INTERVAL);
    MtuProbeRound round = { { HELLO_BYTES }, 1 };
    if (probe->rounds++ < EAGER_ROUNDS || alive) {
        round.sizes[round.count++] = probe->ceiling;
    }
    const bool in_doubt = alive && probe->answered_rounds >= DOUBT_ROUNDS;
    for (size_t i = 0; in_doubt && i < COUNT_OF(LOWER_SIZES); i++) {
        if (LOWER_SIZES[i] > probe->passed && LOWER_SIZES[i] < probe->ceiling) {
            round.sizes[round.count++] = LOWER_SIZES[i];
        }
    }
    return round;
}

void mtu_probe_hear(MtuProbe *probe, size_t size, Nanos now)
{
    if (size > probe->passed && size <= probe->ceiling) {
        probe->passed = (uint32_t)size;
    }
    probe->answered = true;
    if (probe->next_round > now + ANSWERED_INTERVAL) {
        probe->next_round = now + ANSWERED_INTERVAL;
    }
}

PathVerdict mtu_probe_verdict(const MtuProbe *probe)
{
    if (probe->passed == probe->ceiling) {
        return PATH_CLEAR;
    }
    if (probe->passed >= MIN_DATAGRAM_PAYLOAD) {
        return probe->answered_rounds >= NARROW_ROUNDS ? PATH_NARROW : PATH_UNKNOWN;
    }
    return probe->answered_rounds >= CHOKED_ROUNDS ? PATH_CHOKED : PATH_UNKNOWN;
}
