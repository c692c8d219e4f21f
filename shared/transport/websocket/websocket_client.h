/* A client's transport over a WebSocket, with no ENet inside. A server of another version, which
 * to a browser means a stale page, ends it with FAREWELL_VERSION. */
#pragma once
#include "shared/transport/transport.h"
#include "shared/transport/websocket/message_socket.h"

/* Takes over the socket, and opens it only when told to connect. */
Transport *websocket_client_create(MessageSocket *socket);
