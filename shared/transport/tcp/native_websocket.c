#include "shared/transport/tcp/native_websocket.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/transport/identity.h"
#include "shared/transport/tcp/tcp_socket.h"
#include "shared/transport/tcp/upgrade_response.h"
#include "shared/transport/tcp/websocket_frames.h"
#include "shared/transport/websocket/envelope.h"

enum { READ_BYTES = 16 * 1024, MAX_OUTPUT_BYTES = 1 << 20 };

typedef struct NativeSocket {
    MessageSocket base;
    NativeSocketConfig config;
    int file; /* -1 once the connection has ended. */
    WebsocketFrames *frames;
    bool drained; /* The last read left nothing, so the next call need not ask again. */
    UpgradeResponse response;
    Buffer messages; /* From one read, each after its size. */
    size_t taken;
} NativeSocket;

static void keep_message(void *context, Bytes message)
{
    Buffer *messages = &((NativeSocket *)context)->messages;
    store_u32(buffer_extend(messages, sizeof(uint32_t)), (uint32_t)message.size);
    buffer_append(messages, message.data, message.size);
}

static void socket_open(MessageSocket *self)
{
    NativeSocket *socket = (NativeSocket *)self;
    const WebUrl *link = &socket->config.link;
    websocket_frames_destroy(socket->frames);
    socket->frames = websocket_frames_create(&(FramesConfig){
        SIDE_CLIENT, ENVELOPE_OVERHEAD + MAX_SERVER_MESSAGE, keep_message, socket });
    socket->drained = false;
    socket->messages.size = socket->taken = 0;
    socket->file =
        tcp_connect((Address){ socket->config.host, link->server.port }, socket->config.source);
    if (socket->file >= 0) {
        tcp_tune(socket->file);
    }
    const UpgradeKey key = upgrade_key_random();
    upgrade_response_expect(&socket->response, &key);
    char request[1024];
    snprintf(request, sizeof request,
             "GET %s HTTP/1.1\r\nHost: %s:%u\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
             "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %s\r\n\r\n",
             link->path, link->server.host, link->server.port, key.text);
    buffer_append(websocket_frames_output(socket->frames), request, strlen(request));
}

/* A failure shows at the next read, once all that the server said has been taken. */
static void socket_send(MessageSocket *self, Bytes message)
{
    NativeSocket *socket = (NativeSocket *)self;
    if (socket->file >= 0) {
        websocket_frames_write(socket->frames, message);
        tcp_send(socket->file, websocket_frames_output(socket->frames));
    }
}

static size_t socket_queued(const MessageSocket *self)
{
    const NativeSocket *socket = (const NativeSocket *)self;
    return socket->file >= 0 ? websocket_frames_output(socket->frames)->size : 0;
}

static void socket_close(MessageSocket *self)
{
    NativeSocket *socket = (NativeSocket *)self;
    if (socket->file < 0) {
        return;
    }
    if (socket->response.accepted) {
        websocket_frames_write_close(socket->frames);
        tcp_send(socket->file, websocket_frames_output(socket->frames));
    }
    /* Closing with unread bytes would reset the connection, and our farewell might be lost. */
    uint8_t unread[READ_BYTES];
    tcp_receive(socket->file, unread, &(size_t){ sizeof unread });
    close(socket->file);
    socket->file = -1;
}

static void read_more(NativeSocket *socket)
{
    uint8_t chunk[READ_BYTES];
    Bytes bytes = { chunk, sizeof chunk };
    uint32_t frame_count = 0;
    Buffer *output = websocket_frames_output(socket->frames);
    socket->messages.size = socket->taken = 0;
    tcp_send(socket->file, output);
    const bool open = tcp_receive(socket->file, chunk, &bytes.size);
    socket->drained = bytes.size < sizeof chunk;
    if (!open || !upgrade_response_read(&socket->response, &bytes) ||
        websocket_frames_read(socket->frames, bytes, &frame_count) != FRAMES_OPEN ||
        output->size > MAX_OUTPUT_BYTES) {
        socket_close(&socket->base);
    }
}

static SocketNews socket_receive(MessageSocket *self, Bytes *message)
{
    NativeSocket *socket = (NativeSocket *)self;
    if (socket->taken == socket->messages.size && socket->file >= 0 && !socket->drained) {
        read_more(socket);
    }
    if (socket->taken == socket->messages.size) {
        socket->drained = false;
        return socket->file >= 0 ? SOCKET_QUIET : SOCKET_CLOSED;
    }
    const uint8_t *next = socket->messages.data + socket->taken;
    *message = (Bytes){ next + sizeof(uint32_t), load_u32(next) };
    socket->taken += sizeof(uint32_t) + message->size;
    return SOCKET_MESSAGE;
}

static void socket_destroy(MessageSocket *self)
{
    NativeSocket *socket = (NativeSocket *)self;
    socket_close(self);
    websocket_frames_destroy(socket->frames);
    buffer_free(&socket->messages);
    free(socket);
}

MessageSocket *native_websocket_create(const NativeSocketConfig *config)
{
    static const MessageSocketOps OPS = { socket_open,    socket_send,  socket_queued,
                                          socket_receive, socket_close, socket_destroy };
    crypto_start();
    NativeSocket *socket = memory_new(1, sizeof *socket);
    socket->base.ops = &OPS;
    socket->config = *config;
    socket->file = -1;
    return &socket->base;
}
