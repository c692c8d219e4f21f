/* A client's WebSocket without a browser, and without TLS: for bots and tests. */
#pragma once
#include "shared/transport/address.h"
#include "shared/transport/tcp/web_link.h"
#include "shared/transport/websocket/message_socket.h"

typedef struct NativeSocketConfig {
    WebLink link;
    uint32_t host;   /* The link's, looked up. */
    uint32_t source; /* Our own address, or 0 for any. */
} NativeSocketConfig;

MessageSocket *native_socket_create(const NativeSocketConfig *config);
