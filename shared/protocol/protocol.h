/* Numbers that both ends of a connection agree on. docs/security.md lists every limit. */
#pragma once
#include "shared/base/nanos.h"
#include "shared/sim/player_limits.h"
#include "shared/sim/units.h"

enum {
    PROTOCOL_VERSION = 2, /* Changes with the messages, and with any rule of the simulation. */
    DEFAULT_PORT = 7575,

    SNAPSHOT_INTERVAL = 2,       /* Ticks. */
    MAX_SNAPSHOT_INTERVAL = 8,   /* From a server that is short of time. */
    SNAPSHOT_HISTORY = 32,       /* How many each side keeps, to serve as baselines. */
    BASELINE_TICKS = 64,         /* A baseline is younger than this. */
    MAX_DATAGRAM_PAYLOAD = 1200, /* Passes any tunnel whole. */
    MAX_CLIENT_MESSAGE = 1024,
    MAX_SERVER_MESSAGE = 72 * 1024, /* The largest is a keyframe. */

    INPUT_WINDOW = 256, /* Ticks: how far ahead the server takes inputs. */
    MAX_INPUTS_IN_PACKET = 32,
    INPUT_REPEAT_TICKS = 15,

    RESUME_SECONDS = 60,
};

/* Counts the server's ticks from its start, across rounds. Not the world clock. */
typedef int64_t NetTick;
#define MAX_NET_TICK (INT64_C(1) << 36) /* 36 years. */

typedef uint16_t RoundId; /* Wraps around. */

static inline Nanos tick_time(NetTick ticks)
{
    return ticks / TICKS_PER_SECOND * SECOND + ticks % TICKS_PER_SECOND * SECOND / TICKS_PER_SECOND;
}

/* The last tick whose tick_time is no later than `time`, which is not negative. */
static inline NetTick tick_at_time(Nanos time)
{
    return time / SECOND * TICKS_PER_SECOND + ((time % SECOND + 1) * TICKS_PER_SECOND - 1) / SECOND;
}
