/* One server's transport over several, so that a host's own player comes through memory and the
 * guests through the network. The peers of each part are numbered after those of the one before. */
#pragma once
#include "shared/transport/transport.h"

/* Takes over the parts, which are servers' transports, and copies the list. Their slots together
 * must fit a PeerId. */
Transport *joined_transport_create(Transport *const *parts, uint32_t count);
