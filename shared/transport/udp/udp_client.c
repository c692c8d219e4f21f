#include "shared/transport/udp/udp_client.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/transport/identity.h"
#include "shared/transport/udp/mtu_probe.h"
#include "shared/transport/udp/net_sim_relay.h"
#include "shared/transport/udp/sockets.h"
#include "shared/transport/udp/udp_host.h"

enum { PING_MS = 1000 };

static const Nanos CONNECT_PATIENCE = 1200 * MILLISECOND; /* A busy server forgets a connect. */
static const Nanos SUSPECT_SILENCE = SECOND / 2;

typedef enum {
    CLIENT_IDLE,
    CLIENT_GREETING,
    CLIENT_CONNECTING,
    CLIENT_CONNECTED,
} ClientState;

typedef struct UdpClient {
    UdpHost udp;
    Relay *relay;   /* NULL unless there are faults to add. */
    Address target; /* The server, or the relay. */
    ClientState state;
    bool answered;
    MtuProbe probe;
    uint32_t largest; /* The size of datagram that we would like. */
    uint32_t ceiling; /* The size to try first: less, between a probe and its connection. */
    uint32_t path_limit;
    Challenge challenge; /* The latest. */
    Nanos retry_at;
    Nanos heard; /* The latest message. */
} UdpClient;

static bool filter(UdpHost *udp, Address from, Bytes datagram, bool lone)
{
    (void)lone;
    UdpClient *client = (UdpClient *)udp;
    Challenge challenge;
    if (!challenge_read(datagram, &challenge)) {
        /* The one slot is for our own connect: ENet would give it to any stranger who asked. */
        if (client->state < CLIENT_CONNECTING || from.port != client->target.port) {
            return false;
        }
        const size_t waiting = udp_peer_commands_waiting(udp->host->peers);
        client->probe.wanted |= waiting > 0;
        return waiting <= MAX_HELD_BY_CLIENT;
    }
    if (challenge.echo != client->probe.echo) {
        return false;
    }
    mtu_probe_hear(&client->probe, datagram.size, udp->now);
    if (client->state == CLIENT_GREETING) {
        client->challenge = challenge;
        client->answered = true;
        /* Behind some routers, a server answers from another address than we wrote to. */
        client->target = from;
    }
    return false;
}

static void client_close(Transport *self, PeerId peer, Farewell farewell)
{
    UdpClient *client = (UdpClient *)self;
    enet_peer_disconnect_now(&client->udp.host->peers[peer], farewell);
    client->state = CLIENT_IDLE;
}

static void client_connect(Transport *self, Nanos now)
{
    UdpClient *client = (UdpClient *)self;
    client_close(self, 0, FAREWELL_LOST);
    client->state = CLIENT_GREETING;
    client->probe = mtu_probe_begin(client->ceiling, now);
}

static void send_hellos(UdpClient *client, Nanos now)
{
    ENetHost *host = client->udp.host;
    const ENetAddress address = address_to_enet(client->target);
    const MtuProbeRound round = mtu_probe_next(&client->probe, now);
    for (uint32_t i = 0; i < round.count; i++) {
        uint8_t hello[MAX_DATAGRAM_PAYLOAD];
        const ENetBuffer buffer = { .data = hello, .dataLength = round.sizes[i] };
        hello_write_padded(client->probe.echo, hello, round.sizes[i]);
        enet_socket_send(host->socket, &address, &buffer, 1);
        host->totalSentData += round.sizes[i];
        host->totalSentPackets++;
    }
}

/* Returns whether the probe has found a size to play with, which is then the ceiling. */
static bool take_verdict(UdpClient *client)
{
    const PathVerdict verdict = mtu_probe_verdict(&client->probe);
    const uint32_t passed = client->probe.passed;
    if (verdict != PATH_UNKNOWN) {
        client->path_limit = passed < client->largest ? passed : 0;
    }
    const bool found = verdict == PATH_CLEAR || verdict == PATH_NARROW;
    client->ceiling = found ? passed : client->ceiling;
    return found;
}

/* Takes the next step toward a connection. False if the server is of another version. */
static bool greet(UdpClient *client, Nanos now)
{
    if (client->probe.passed > 0 && client->challenge.version != PROTOCOL_VERSION) {
        client->state = CLIENT_IDLE;
        return false;
    }
    if (!take_verdict(client)) {
        send_hellos(client, now);
        return true;
    }
    const ENetAddress address = address_to_enet(client->target);
    /* ENet 1.3.17 asks for the peer's, and 1.3.18 for the host's. */
    client->udp.host->peers[0].mtu = client->udp.host->mtu = client->ceiling;
    client->udp.paths[0].mtu = client->ceiling;
    enet_host_connect(client->udp.host, &address, CHANNEL_COUNT, client->challenge.cookie);
    client->state = CLIENT_CONNECTING;
    client->retry_at = now + CONNECT_PATIENCE;
    return true;
}

/* A later connection starts from the top again, as the path may have widened by then. */
static void schedule_check(UdpClient *client, Nanos now)
{
    client->probe = mtu_probe_schedule(client->udp.paths[0].mtu, now);
    client->ceiling = client->largest;
}

/* False if the path has narrowed. That takes a new connection: ENet cannot cut up anew what it has
 * queued. */
static bool check_path(UdpClient *client, Nanos now)
{
    client->probe.wanted |= now - client->heard > SUSPECT_SILENCE;
    if (!take_verdict(client)) {
        send_hellos(client, now);
    } else if (client->ceiling == client->udp.paths[0].mtu) {
        schedule_check(client, now);
    } else {
        client_close(&client->udp.base, 0, FAREWELL_LOST);
        return false;
    }
    return true;
}

static void pump_relay(const UdpClient *client, Nanos now)
{
    if (client->relay) {
        relay_pump(client->relay, now);
    }
}

static bool client_poll(Transport *self, Nanos now, PeerEvent *event)
{
    UdpClient *client = (UdpClient *)self;
    if (now != client->udp.now) {
        pump_relay(client, now);
    }
    UdpResult result = UDP_READ;
    while (result == UDP_READ) {
        result = udp_host_poll(&client->udp, now, event);
    }
    if (result == UDP_EVENT) {
        client->state = event->kind == PEER_GONE ? CLIENT_IDLE : CLIENT_CONNECTED;
        if (event->kind == PEER_CONNECTED) {
            schedule_check(client, now);
        }
        client->heard = now;
        client->probe.wanted |= event->kind == PEER_MESSAGE && event->channel == CHANNEL_BULK;
        return true;
    }
    if (client->state == CLIENT_CONNECTED) {
        *event = (PeerEvent){ .kind = PEER_GONE, .farewell = FAREWELL_LOST };
        return !check_path(client, now);
    }
    if (client->state == CLIENT_CONNECTING && now >= client->retry_at) {
        client_connect(self, now);
    }
    *event = (PeerEvent){ .kind = PEER_GONE, .farewell = FAREWELL_VERSION };
    return client->state == CLIENT_GREETING && !greet(client, now);
}

/* What goes reliably may be large, or ask for something that is. */
static void client_send(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    ((UdpClient *)self)->probe.wanted |= channel != CHANNEL_STATE;
    udp_host_send(self, peer, channel, message);
}

static void client_flush(Transport *self)
{
    udp_host_flush(self);
    pump_relay((UdpClient *)self, ((UdpClient *)self)->udp.now);
}

static PeerInfo client_info(const Transport *self, PeerId peer)
{
    const UdpClient *client = (const UdpClient *)self;
    PeerInfo info = udp_host_info(self, peer);
    info.round_trip = client->answered ? info.round_trip : -1;
    info.path_limit = client->path_limit;
    const ENetHost *host = client->udp.host;
    info.traffic =
        (Traffic){ host->totalReceivedData, host->totalSentData, host->totalSentPackets };
    return info;
}

static void client_advance(Transport *self, PeerId peer, JoinStep step)
{
    (void)self, (void)peer, (void)step;
}

static void client_destroy(Transport *self)
{
    UdpClient *client = (UdpClient *)self;
    relay_destroy(client->relay);
    udp_host_free(&client->udp);
    free(client);
}

Transport *udp_client_create(const UdpClientConfig *config, Error *error)
{
    static const TransportOps OPS = { client_poll, client_send,    client_flush,   client_close,
                                      client_info, client_advance, client_connect, client_destroy };
    crypto_start();
    UdpClient *client = memory_new(1, sizeof *client);
    if (!udp_host_init(&client->udp, NULL, 1, MAX_SERVER_MESSAGE)) {
        error_set(error, "cannot open a socket: %s", socket_failure().text);
        free(client);
        return NULL;
    }
    client->udp.base.ops = &OPS;
    client->udp.filter = filter;
    client->udp.ping_ms = PING_MS;
    client->largest = client->ceiling = config->mtu ? config->mtu : MAX_DATAGRAM_PAYLOAD;
    client->target = config->server;
    if (link_has_faults(&config->faults)) {
        client->relay = relay_create(config->server, &config->faults, error);
        if (!client->relay) {
            client_destroy(&client->udp.base);
            return NULL;
        }
        client->target = relay_address(client->relay);
    }
    return &client->udp.base;
}
