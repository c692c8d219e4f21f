/* Reaches servers through the browser's WebSocket, which library/socket.js holds. */
#include <stdlib.h>

#include "client/connect/dial.h"
#include "client/web/tab.h"
#include "shared/base/memory.h"
#include "shared/transport/websocket/websocket_client.h"

enum { NO_MESSAGE = -1, NO_MORE = -2 };

/* Each socket is known to the script by its address in memory. False if it is not for this page. */
bool js_socket_create(const MessageSocket *socket, const char *link);
void js_socket_open(MessageSocket *socket);
void js_socket_send(const MessageSocket *socket, const uint8_t *data, size_t size);
size_t js_socket_queued(const MessageSocket *socket);
/* The size of the next message, or one of the two above. */
int32_t js_socket_peek(const MessageSocket *socket);
void js_socket_take(const MessageSocket *socket, uint8_t *out);
void js_socket_close(MessageSocket *socket);
void js_socket_destroy(const MessageSocket *socket);

typedef struct BrowserSocket {
    MessageSocket base;
    Buffer message; /* The latest that was received. */
} BrowserSocket;

static void send_message(MessageSocket *self, Bytes message)
{
    js_socket_send(self, message.data, message.size);
}

static SocketNews receive(MessageSocket *self, Bytes *message)
{
    BrowserSocket *socket = (BrowserSocket *)self;
    const int32_t size = js_socket_peek(self);
    if (size == NO_MESSAGE || size == NO_MORE) {
        return size == NO_MESSAGE ? SOCKET_QUIET : SOCKET_CLOSED;
    }
    socket->message.size = 0;
    js_socket_take(self, buffer_extend(&socket->message, (size_t)size));
    *message = buffer_bytes(&socket->message);
    return SOCKET_MESSAGE;
}

static void destroy(MessageSocket *self)
{
    BrowserSocket *socket = (BrowserSocket *)self;
    js_socket_close(self);
    js_socket_destroy(self);
    buffer_free(&socket->message);
    free(socket);
}

static const MessageSocketOps OPS = {
    .open = js_socket_open,
    .send = send_message,
    .queued = js_socket_queued,
    .receive = receive,
    .close = js_socket_close,
    .destroy = destroy,
};

Transport *dial(const char *address, LinkFaults faults, Error *error)
{
    (void)faults; /* A page has no --net-sim. */
    BrowserSocket *socket = memory_new(1, sizeof *socket);
    socket->base.ops = &OPS;
    if (!js_socket_create(&socket->base, address)) {
        free(socket);
        tab_follow_link(address);
        error_set(error, "only its own page can join %.200s: open that link in the browser",
                  address);
        return NULL;
    }
    return websocket_client_create(&socket->base);
}
