/* A client's WebSocket to one server, as little of it as the game needs. A browser has its own, and
 * shared/transport/tcp has one for native programs. No call blocks. */
#pragma once
#include "shared/base/bytes.h"

typedef struct MessageSocket MessageSocket;

typedef enum {
    SOCKET_QUIET, /* Nothing for now: it is open, or still opening. */
    SOCKET_MESSAGE,
    SOCKET_CLOSED, /* Or it could not be opened. Comes after the last message. */
} SocketNews;

typedef struct MessageSocketOps {
    /* Begins a new connection. It is closed when this is called. */
    void (*open)(MessageSocket *self);
    /* Copies one binary message. Called only after one has been received. */
    void (*send)(MessageSocket *self, Bytes message);
    /* Bytes that were sent and have not left yet: a browser's bufferedAmount. */
    size_t (*queued)(const MessageSocket *self);
    /* The message is borrowed until the next call of `receive`, `open` or `destroy`. */
    SocketNews (*receive)(MessageSocket *self, Bytes *message);
    /* What was sent still goes out, and what was not yet received is forgotten. Harmless if it is
     * closed already. */
    void (*close)(MessageSocket *self);
    void (*destroy)(MessageSocket *self);
} MessageSocketOps;

struct MessageSocket {
    const MessageSocketOps *ops;
};
