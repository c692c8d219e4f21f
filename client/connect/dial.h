/* How this system reaches another's server: by UDP (udp_dial.c), or from a browser by WebSocket. */
#pragma once
#include "shared/transport/bad_link.h"
#include "shared/transport/transport.h"

/* A client's transport to the address, as the player gave it. Looking up a name may block. */
Transport *dial(const char *address, LinkFaults faults, Error *error);
