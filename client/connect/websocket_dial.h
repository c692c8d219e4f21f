/* A native program's way to the WebSocket of a link: websocket_dial.c, or no_websocket_dial.c on a
 * system for which shared/transport/tcp is not built. */
#pragma once
#include "shared/transport/transport.h"

/* `host` is the link's, looked up. NULL if the link cannot be followed from here. */
Transport *link_dial(const char *link, uint32_t host, Error *error);
