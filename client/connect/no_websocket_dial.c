#include "client/connect/websocket_dial.h"

Transport *link_dial(const char *link, uint32_t host, Error *error)
{
    (void)link, (void)host;
    error_set(error, "this client has no WebSocket: open the server's link in a browser, or ask "
                     "the host for the game's address");
    return NULL;
}
