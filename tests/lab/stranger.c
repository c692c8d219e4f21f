#include "tests/lab/stranger.h"

#include <stdio.h>
#include <stdlib.h>

uint32_t stranger_host(uint32_t number)
{
    return LOOPBACK + 0x100 + number % 0xFF0000;
}

Stranger stranger_open(Address server, uint32_t number)
{
    const ENetAddress local = address_to_enet((Address){ stranger_host(number), 0 });
    const Stranger stranger = {
        .host = address_is_loopback(server.host) ? enet_host_create(&local, 1, CHANNEL_COUNT, 0, 0)
                                                 : NULL,
        .server = address_to_enet(server),
    };
    if (!stranger.host) {
        perror("a stranger needs a socket, and a server on loopback");
        abort();
    }
    return stranger;
}

void stranger_close(Stranger *stranger)
{
    enet_host_destroy(stranger->host);
    stranger->host = NULL;
}

void stranger_send(const Stranger *stranger, Bytes datagram)
{
    const ENetBuffer buffer = { .data = (void *)datagram.data, .dataLength = datagram.size };
    enet_socket_send(stranger->host->socket, &stranger->server, &buffer, 1);
}

size_t stranger_receive(const Stranger *stranger, uint8_t *out, size_t capacity)
{
    const ssize_t size = recv(stranger->host->socket, out, capacity, MSG_TRUNC);
    return size > 0 ? (size_t)size : 0;
}

void stranger_hello(const Stranger *stranger)
{
    uint8_t hello[HELLO_BYTES];
    hello_write(1, hello);
    stranger_send(stranger, (Bytes){ hello, sizeof hello });
}

bool stranger_read_cookie(const Stranger *stranger, uint32_t *cookie)
{
    uint8_t answer[CHALLENGE_BYTES];
    Challenge challenge = { 0 };
    const bool read = stranger_receive(stranger, answer, sizeof answer) == sizeof answer &&
                      challenge_read((Bytes){ answer, sizeof answer }, &challenge);
    *cookie = challenge.cookie;
    return read;
}

void stranger_connect(Stranger *stranger, uint32_t cookie)
{
    enet_peer_reset(stranger->host->peers);
    enet_host_connect(stranger->host, &stranger->server, CHANNEL_COUNT, cookie);
    enet_host_flush(stranger->host);
}

void stranger_service(Stranger *stranger)
{
    for (ENetEvent event; enet_host_service(stranger->host, &event, 0) > 0;) {
        stranger->connected |= event.type == ENET_EVENT_TYPE_CONNECT;
        if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            stranger->gone = true;
            stranger->farewell = (Farewell)event.data;
        }
        enet_packet_destroy(event.packet);
    }
}

void stranger_send_reliably(const Stranger *stranger, Bytes message)
{
    ENetPacket *packet = enet_packet_create(message.data, message.size, ENET_PACKET_FLAG_RELIABLE);
    if (enet_peer_send(stranger->host->peers, CHANNEL_CONTROL, packet) != 0) {
        enet_packet_destroy(packet);
    }
    enet_host_flush(stranger->host);
}
