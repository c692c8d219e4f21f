#include "client/connect/websocket_dial.h"

#include "shared/transport/tcp/native_websocket.h"
#include "shared/transport/websocket/websocket_client.h"

Transport *link_dial(const char *link, uint32_t host, Error *error)
{
    NativeSocketConfig config = { .host = host };
    return web_url_read(link, &config.link, error)
               ? websocket_client_create(native_websocket_create(&config))
               : NULL;
}
