/* In place of ENet's own clock, which runs on after it is set, and so while this process waits for
 * a core. A busy machine would then change its round trips, and make it take packets for lost. */
#include <enet/enet.h>

#include "shared/platform/clock.h"

static Nanos simulated = -1; /* Until it is first set, the time is real. */

void enet_time_set(enet_uint32 milliseconds)
{
    simulated = milliseconds * MILLISECOND;
}

enet_uint32 enet_time_get(void)
{
    return (enet_uint32)((simulated >= 0 ? simulated : clock_now()) / MILLISECOND);
}
