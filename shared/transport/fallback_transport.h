/* A client's transport over two ways to one server. It tries the second as well if the first has
 * not answered soon, and keeps for good whichever answers first. */
#pragma once
#include "shared/transport/transport.h"

enum { HEAD_START_MS = 400 }; /* Time enough for a second hello over UDP, if the first is lost. */

/* Takes over both, which are clients' transports. */
Transport *fallback_transport_create(Transport *preferred, Transport *fallback);
