#include "client/bot/bot_connection.h"

#include "shared/transport/tcp/native_socket.h"
#include "shared/transport/udp/name_lookup.h"
#include "shared/transport/websocket/websocket_client.h"

static bool is_for_web(const ConnectionSettings *settings)
{
    return settings->address && web_link_is_meant(settings->address);
}

bool bot_connection_check(const ConnectionSettings *settings, Error *error)
{
    WebLink link;
    if (is_for_web(settings) && settings->net_sim) {
        return FAIL(error, "--net-sim works on UDP only: give HOST:PORT, and no link");
    }
    return connection_settings_check(settings, error) &&
           (!is_for_web(settings) || web_link_read(settings->address, &link, error));
}

Connection *bot_connection_open(const ConnectionSettings *settings, SessionConfig config, Nanos now,
                                Error *error)
{
    if (!is_for_web(settings)) {
        return connection_open(settings, config, now, error);
    }
    NativeSocketConfig socket = { .source = 0 };
    if (!web_link_read(settings->address, &socket.link, error) ||
        !address_resolve(socket.link.server.host, &socket.host, error)) {
        return NULL;
    }
    return connection_open_over(websocket_client_create(native_socket_create(&socket)), settings,
                                config, now, error);
}
