/* A client's WebSocket without a browser, and without TLS. */
#pragma once
#include "shared/transport/address.h"
#include "shared/transport/websocket/message_socket.h"
#include "shared/transport/websocket/web_url.h"

typedef struct NativeSocketConfig {
    WebUrl link;
    uint32_t host;   /* The link's, looked up. */
    uint32_t source; /* Our own address, or 0 for any. */
} NativeSocketConfig;

MessageSocket *native_websocket_create(const NativeSocketConfig *config);
