#include "shared/transport/websocket/round_trip.h"

enum { SMOOTHING = 4 };

static uint32_t stamp(Nanos now)
{
    return (uint32_t)(now / MILLISECOND);
}

bool round_trip_ping(RoundTrip *trip, Nanos now, Envelope *ping)
{
    if (now < trip->next_ping) {
        return false;
    }
    trip->next_ping = now + SECOND;
    *ping = (Envelope){ .kind = ENVELOPE_PING, .number = stamp(now) };
    return true;
}

void round_trip_hear(RoundTrip *trip, Nanos now, Envelope pong)
{
    const uint32_t elapsed = stamp(now) - pong.number;
    if (elapsed <= UINT16_MAX) {
        const int32_t change = (int32_t)elapsed - trip->milliseconds;
        trip->milliseconds += trip->milliseconds == 0 ? change : change / SMOOTHING;
    }
}
