/* What comes to a web server of the test's own, from some 127.x address. */
#pragma once
#include "shared/transport/websocket/message_socket.h"
#include "tests/lab/process.h"

#define FRONT_PAGE_TEXT "<p>Join</p>"

/* Makes the folder `site`, with only a front page. */
Path site_make(const Scratch *scratch);
/* Starts blupi-server with that site, and returns the address that its log gives for the web. */
Address process_serve_web(Process *process, const Scratch *scratch, const char *flags,
                          Address *udp);

/* The address that `number` picks, as for a Stranger. But 0 is 127.0.0.1. */
uint32_t visitor_host(uint32_t number);
MessageSocket *visitor_socket(Address server, uint32_t number);

typedef struct HttpAnswer {
    char text[4096];
} HttpAnswer;

/* A connected socket that blocks, for a minute at most. Aborts if it fails. */
int visitor_dial(Address server, uint32_t number);
/* Sends the text, and returns what comes until `end` has, or the connection ends. */
HttpAnswer visitor_exchange(int socket, const char *request, const char *end);
/* One request on a connection of its own. `headers` are whole lines. */
HttpAnswer visitor_ask(Address server, uint32_t number, const char *request_line,
                       const char *headers);
/* A socket that has become a WebSocket, for the test to write frames to. */
int visitor_upgrade(Address server, uint32_t number);
/* Whether the other side has ended the connection. It discards what came before, and never waits.
 */
bool visitor_is_cut(int socket);

#define UPGRADE_HEADERS                                                                \
    "Connection: keep-alive, Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: " \
    "13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
