#include "shared/transport/websocket/websocket_client.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/transport/websocket/round_trip.h"

/* With more than this waiting, inputs are dropped: the next packet repeats them. It is not 0, as a
 * browser counts all that was sent since it last ran its event loop. */
enum { MAX_QUEUED_FOR_INPUTS = 2048 };

/* Then the caller has its turn, even if the server never stops talking. */
enum { MAX_MESSAGES_A_ROUND = 4096 };

static const Nanos REOPEN_PAUSE = SECOND / 2; /* As often as a server lets one address try. */

typedef enum {
    WEBSOCKET_IDLE,
    WEBSOCKET_PAUSED, /* Between two tries. */
    WEBSOCKET_OPENING,
    WEBSOCKET_CONNECTED,
} WebSocketState;

typedef struct WebSocketClient {
    Transport base;
    MessageSocket *socket;
    WebSocketState state;
    bool answered;
    uint32_t taken; /* Messages, in this round of polls. */
    Nanos reopen_at;
    RoundTrip trip;
    uint32_t bulk_received; /* For ENVELOPE_RECEIPT. */
    bool owes_receipt;
    Traffic traffic;
    Buffer outgoing;
} WebSocketClient;

static void post(WebSocketClient *client, Envelope envelope)
{
    client->outgoing.size = 0;
    envelope_write(envelope, &client->outgoing);
    client->socket->ops->send(client->socket, buffer_bytes(&client->outgoing));
    client->traffic.sent += (uint32_t)client->outgoing.size;
    client->traffic.datagrams_sent++;
}

static void hang_up(WebSocketClient *client)
{
    client->socket->ops->close(client->socket);
    client->state = WEBSOCKET_IDLE;
}

static void client_close(Transport *self, PeerId peer, Farewell farewell)
{
    (void)peer;
    WebSocketClient *client = (WebSocketClient *)self;
    if (client->state == WEBSOCKET_CONNECTED) {
        post(client, (Envelope){ .kind = ENVELOPE_FAREWELL, .number = farewell });
    }
    hang_up(client);
}

static void client_connect(Transport *self, Nanos now)
{
    WebSocketClient *client = (WebSocketClient *)self;
    client_close(self, 0, FAREWELL_LOST);
    client->socket->ops->open(client->socket);
    client->state = WEBSOCKET_OPENING;
    client->reopen_at = now + REOPEN_PAUSE;
}

/* Each of these returns whether it has made an event. */
static bool end(WebSocketClient *client, Farewell farewell, PeerEvent *event)
{
    hang_up(client);
    *event = (PeerEvent){ .kind = PEER_GONE, .farewell = farewell };
    return true;
}

static bool on_closed(WebSocketClient *client, PeerEvent *event)
{
    if (client->state == WEBSOCKET_CONNECTED) {
        return end(client, FAREWELL_LOST, event);
    }
    hang_up(client);
    client->state = WEBSOCKET_PAUSED;
    return false;
}

static bool on_greeting(WebSocketClient *client, Envelope greeting, PeerEvent *event)
{
    if (greeting.kind != ENVELOPE_HELLO || greeting.number != PROTOCOL_VERSION) {
        return end(client, FAREWELL_VERSION, event);
    }
    client->state = WEBSOCKET_CONNECTED;
    client->bulk_received = 0;
    client->owes_receipt = false;
    *event = (PeerEvent){ .kind = PEER_CONNECTED };
    return true;
}

static bool on_message(WebSocketClient *client, Bytes bytes, Nanos now, PeerEvent *event)
{
    client->answered = true;
    client->traffic.received += (uint32_t)bytes.size;
    Envelope envelope;
    if (!envelope_read(bytes, &envelope) || envelope.message.size > MAX_SERVER_MESSAGE) {
        return end(client, FAREWELL_TAMPERED, event);
    }
    if (envelope.kind == ENVELOPE_FAREWELL) {
        return end(client, envelope_farewell(envelope), event);
    }
    if (client->state == WEBSOCKET_OPENING) {
        return on_greeting(client, envelope, event);
    }
    if (envelope.kind == ENVELOPE_PING) {
        post(client, (Envelope){ .kind = ENVELOPE_PONG, .number = envelope.number });
    } else if (envelope.kind == ENVELOPE_PONG) {
        round_trip_hear(&client->trip, now, envelope);
    } else if (envelope_has_message(envelope)) {
        if (envelope.kind == CHANNEL_BULK) {
            client->bulk_received += (uint32_t)envelope.message.size;
            client->owes_receipt = true;
        }
        *event = (PeerEvent){ .kind = PEER_MESSAGE,
                              .channel = (Channel)envelope.kind,
                              .message = envelope.message };
        return true;
    }
    return false;
}

static bool client_poll(Transport *self, Nanos now, PeerEvent *event)
{
    WebSocketClient *client = (WebSocketClient *)self;
    if (client->state == WEBSOCKET_PAUSED && now >= client->reopen_at) {
        client_connect(self, now);
    }
    while (client->state >= WEBSOCKET_OPENING && client->taken++ < MAX_MESSAGES_A_ROUND) {
        Bytes bytes;
        const SocketNews news = client->socket->ops->receive(client->socket, &bytes);
        if (news == SOCKET_QUIET) {
            break;
        }
        if (news == SOCKET_CLOSED ? on_closed(client, event)
                                  : on_message(client, bytes, now, event)) {
            return true;
        }
    }
    client->taken = 0;
    Envelope ping;
    if (client->state == WEBSOCKET_CONNECTED && round_trip_ping(&client->trip, now, &ping)) {
        post(client, ping);
    }
    if (client->state == WEBSOCKET_CONNECTED && client->owes_receipt) {
        post(client, (Envelope){ .kind = ENVELOPE_RECEIPT, .number = client->bulk_received });
        client->owes_receipt = false;
    }
    return false;
}

static void client_send(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    (void)peer;
    WebSocketClient *client = (WebSocketClient *)self;
    if (client->state == WEBSOCKET_CONNECTED &&
        (channel != CHANNEL_STATE ||
         client->socket->ops->queued(client->socket) <= MAX_QUEUED_FOR_INPUTS)) {
        post(client, (Envelope){ .kind = (uint8_t)channel, .message = message });
    }
}

static void client_flush(Transport *self)
{
    (void)self;
}

static PeerInfo client_info(const Transport *self, PeerId peer)
{
    (void)peer;
    const WebSocketClient *client = (const WebSocketClient *)self;
    const bool connected = client->state == WEBSOCKET_CONNECTED;
    return (PeerInfo){
        .round_trip = client->answered ? client->trip.milliseconds : -1,
        .room = MAX_CLIENT_MESSAGE,
        .backlog = connected ? client->socket->ops->queued(client->socket) : 0,
        .stream = true,
        .traffic = client->traffic,
    };
}

static void client_advance(Transport *self, PeerId peer, JoinStep step)
{
    (void)self, (void)peer, (void)step;
}

static void client_destroy(Transport *self)
{
    WebSocketClient *client = (WebSocketClient *)self;
    hang_up(client);
    client->socket->ops->destroy(client->socket);
    buffer_free(&client->outgoing);
    free(client);
}

Transport *websocket_client_create(MessageSocket *socket)
{
    static const TransportOps OPS = { client_poll, client_send,    client_flush,   client_close,
                                      client_info, client_advance, client_connect, client_destroy };
    WebSocketClient *client = memory_new(1, sizeof *client);
    *client = (WebSocketClient){ .base = { &OPS, .peer_count = 1 }, .socket = socket };
    return &client->base;
}
