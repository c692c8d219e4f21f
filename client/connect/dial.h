/* How this system reaches another's server: native_dial.c, or in a browser its WebSocket. */
#pragma once
#include "shared/transport/bad_link.h"
#include "shared/transport/transport.h"

/* A client's transport to the address, as the player gave it. Looking up a name may block. */
Transport *dial(const char *address, LinkFaults faults, Error *error);
