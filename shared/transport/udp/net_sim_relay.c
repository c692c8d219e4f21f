#include "shared/transport/udp/net_sim_relay.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/transport/udp/sockets.h"
#include "shared/transport/udp/udp_host.h"

enum { MAX_READS = 512 };

/* One of the two parties: the socket that faces it, and the link that leads to it. */
typedef struct Party {
    ENetSocket socket;
    ENetAddress address;
    BadLink link;
} Party;

struct Relay {
    Party client;
    Party server;
};

static bool open_party(Party *party, uint32_t host, const LinkFaults *faults)
{
    const ENetAddress any_port = address_to_enet((Address){ host, 0 });
    party->link.faults = *faults;
    party->link.random.state = 2 * faults->seed + (host == LOOPBACK);
    party->socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    socket_prepare(party->socket);
    return party->socket != ENET_SOCKET_NULL && enet_socket_bind(party->socket, &any_port) == 0 &&
           enet_socket_set_option(party->socket, ENET_SOCKOPT_NONBLOCK, 1) == 0;
}

Relay *relay_create(Address server, const LinkFaults *faults, Error *error)
{
    Relay *relay = memory_new(1, sizeof *relay);
    relay->server.socket = ENET_SOCKET_NULL;
    relay->server.address = address_to_enet(server);
    if (!open_party(&relay->client, LOOPBACK, faults) || !open_party(&relay->server, 0, faults)) {
        error_set(error, "cannot open a socket for --net-sim: %s", socket_failure().text);
        relay_destroy(relay);
        return NULL;
    }
    return relay;
}

void relay_set_faults(Relay *relay, const LinkFaults *faults)
{
    relay->client.link.faults = relay->server.link.faults = *faults;
}

void relay_narrow(Relay *relay, size_t to_server, size_t to_client)
{
    relay->server.link.largest = to_server;
    relay->client.link.largest = to_client;
}

void relay_throttle(Relay *relay, Bottleneck bottleneck)
{
    relay->client.link.bottleneck = relay->server.link.bottleneck = bottleneck;
}

Address relay_address(const Relay *relay)
{
    ENetAddress address = { 0 };
    enet_socket_get_address(relay->client.socket, &address);
    return address_from_enet(address);
}

uint64_t relay_bytes_to_client(const Relay *relay)
{
    return relay->client.link.offered;
}

static void carry(Party *from, Party *to, Nanos now, Nanos due)
{
    uint8_t data[ENET_PROTOCOL_MAXIMUM_MTU];
    ENetBuffer buffer = { .data = data, .dataLength = sizeof data };
    ENetAddress sender;
    int size = 0;
    for (int32_t reads = 0;
         reads < MAX_READS && (size = enet_socket_receive(from->socket, &sender, &buffer, 1)) > 0;
         reads++) {
        /* The client's address is that of the first to write. */
        from->address = from->address.port == 0 ? sender : from->address;
        if (sender.port == from->address.port) {
            bad_link_send(&to->link, now, 0, (Bytes){ data, (size_t)size });
        }
    }
    for (Parcel *parcel; (parcel = bad_link_receive(&to->link, due)); free(parcel)) {
        const ENetBuffer out = { .data = parcel->data, .dataLength = parcel->size };
        enet_socket_send(to->socket, &to->address, &out, 1);
    }
}

void relay_pump(Relay *relay, Nanos now)
{
    carry(&relay->client, &relay->server, now, now);
    carry(&relay->server, &relay->client, now, now);
}

void relay_destroy(Relay *relay)
{
    if (!relay) {
        return;
    }
    relay->server.link.faults.loss = 0;
    carry(&relay->client, &relay->server, 0, INT64_MAX);
    bad_link_clear(&relay->client.link);
    enet_socket_destroy(relay->client.socket);
    enet_socket_destroy(relay->server.socket);
    free(relay);
}
