/* A page has no UDP, so nobody can join its game and it finds nobody else's. Its menus offer
 * neither: this is what the app is told all the same. */
#include "client/discovery/server_list.h"
#include "shared/transport/udp/local_addresses.h"
#include "shared/transport/udp/udp_server.h"

Interfaces interfaces_list(void)
{
    return (Interfaces){ .count = 0 };
}

uint16_t interfaces_free_port(void)
{
    return 0;
}

Transport *udp_server_create(const UdpServerConfig *config, Error *error)
{
    (void)config;
    error_set(error, "a browser cannot host a game");
    return NULL;
}

Address udp_server_address(const Transport *transport)
{
    (void)transport;
    return (Address){ .port = 0 };
}

void udp_server_answer_queries(Transport *transport, QuerySource source)
{
    (void)transport, (void)source;
}

ServerList *server_list_create(bool broadcasts)
{
    (void)broadcasts;
    return NULL;
}

void server_list_destroy(ServerList *list)
{
    (void)list;
}

void server_list_name(ServerList *list, const char *address)
{
    (void)list, (void)address;
}

void server_list_update(ServerList *list, Nanos now, Listings *listings)
{
    (void)list, (void)now;
    listings->count = 0;
}
