#include "shared/net/udp_client.h"

#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/net/hello.h"
#include "shared/net/identity.h"
#include "shared/net/relay.h"
#include "shared/net/udp_host.h"

enum { MAX_COMMANDS_OUT_OF_ORDER = 2048 };

static const Nanos HELLO_INTERVAL = 250 * MILLISECOND;
static const Nanos CONNECT_PATIENCE = 1200 * MILLISECOND; /* A busy server forgets a connect. */

typedef enum {
    CLIENT_IDLE,
    CLIENT_GREETING,
    CLIENT_CHALLENGED,
    CLIENT_CONNECTING,
    CLIENT_CONNECTED,
} ClientState;

typedef struct UdpClient {
    UdpHost udp;
    Relay *relay;   /* NULL unless there are faults to add. */
    Address target; /* The server, or the relay. */
    ClientState state;
    bool answered;
    uint32_t echo;
    Challenge challenge;
    Nanos retry_at;
} UdpClient;

static bool filter(UdpHost *udp, Address from, Bytes datagram)
{
    UdpClient *client = (UdpClient *)udp;
    Challenge challenge;
    if (!challenge_read(datagram, &challenge)) {
        /* The one slot is for our own connect: ENet would give it to any stranger who asked. */
        return client->state >= CLIENT_CONNECTING && from.port == client->target.port &&
               !udp_peer_is_hoarding(udp->host->peers, MAX_COMMANDS_OUT_OF_ORDER);
    }
    if (client->state == CLIENT_GREETING && challenge.echo == client->echo) {
        client->challenge = challenge;
        client->state = CLIENT_CHALLENGED;
        client->answered = true;
        /* A server with several addresses may answer from another than we wrote to. */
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
    client->echo = randombytes_random();
    client->retry_at = now;
}

/* Takes the next step toward a connection. False if the server is of another version. */
static bool pursue(UdpClient *client, Nanos now)
{
    if (client->state == CLIENT_CHALLENGED) {
        if (client->challenge.version != PROTOCOL_VERSION) {
            client->state = CLIENT_IDLE;
            return false;
        }
        const ENetAddress address = address_to_enet(client->target);
        client->udp.host->peers[0].mtu = client->udp.host->mtu;
        enet_host_connect(client->udp.host, &address, CHANNEL_COUNT, client->challenge.cookie);
        client->state = CLIENT_CONNECTING;
        client->retry_at = now + CONNECT_PATIENCE;
    } else if (client->state == CLIENT_CONNECTING && now >= client->retry_at) {
        client_connect(&client->udp.base, now);
    }
    if (client->state == CLIENT_GREETING && now >= client->retry_at) {
        uint8_t hello[HELLO_BYTES];
        hello_write(client->echo, hello);
        udp_host_send_raw(&client->udp, client->target, (Bytes){ hello, sizeof hello });
        client->retry_at = now + HELLO_INTERVAL;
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
        return true;
    }
    *event = (PeerEvent){ .kind = PEER_GONE, .farewell = FAREWELL_VERSION };
    return !pursue(client, now);
}

static void client_flush(Transport *self)
{
    udp_host_flush(self);
    pump_relay((UdpClient *)self, ((UdpClient *)self)->udp.now);
}

static PeerInfo client_info(const Transport *self, PeerId peer)
{
    PeerInfo info = udp_host_info(self, peer);
    info.round_trip = ((const UdpClient *)self)->answered ? info.round_trip : -1;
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
    static const TransportOps OPS = { client_poll, udp_host_send,  client_flush,   client_close,
                                      client_info, client_advance, client_connect, client_destroy };
    crypto_start();
    UdpClient *client = memory_new(1, sizeof *client);
    if (!udp_host_init(&client->udp, NULL, 1, MAX_SERVER_MESSAGE)) {
        error_set(error, "cannot open a socket: %s", strerror(errno));
        free(client);
        return NULL;
    }
    client->udp.base.ops = &OPS;
    client->udp.filter = filter;
    client->udp.host->mtu = config->mtu ? config->mtu : client->udp.host->mtu;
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

Traffic udp_client_traffic(const Transport *transport)
{
    const ENetHost *host = ((const UdpHost *)transport)->host;
    return (Traffic){ host->totalReceivedData, host->totalSentData, host->totalSentPackets };
}
