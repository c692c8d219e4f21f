/* A link that delays and loses real IP packets, so that the kernel's TCP must mend them. It needs a
 * network namespace of its own, and /dev/net/tun: netem is not in every kernel. */
#pragma once
#include "shared/transport/bad_link.h"

/* What is sent to the far address comes back from it, to the near one. So a server listens on the
 * near address, and clients call the far one. */
#define SLOW_LINK_NEAR "192.0.2.1"
#define SLOW_LINK_FAR "192.0.2.2"
#define SLOW_LINK_DEVICE "slow"

typedef struct SlowLink SlowLink;

/* Makes the device, which the caller gives the near address and brings up. NULL with errno set. */
SlowLink *slow_link_open(LinkFaults faults);
/* Returns the share of the packets that it lost, in percent. */
double slow_link_close(SlowLink *link);
