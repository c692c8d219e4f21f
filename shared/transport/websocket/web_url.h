/* The link to a server's page, or to its WebSocket, as a native program follows it. */
#pragma once
#include "shared/transport/address_text.h"

typedef enum {
    SCHEME_OTHER, /* Or none. */
    SCHEME_HTTP,
    SCHEME_WS,
    SCHEME_TLS, /* https or wss, which only a browser speaks. */
} WebScheme;

typedef struct WebUrl {
    HostAndPort server;
    char path[256]; /* Of the WebSocket. */
} WebUrl;

/* Both take the link as it was pasted: see address_read. */
WebScheme web_url_scheme(const char *text);
/* False for any but SCHEME_HTTP and SCHEME_WS. */
bool web_url_read(const char *text, WebUrl *link, Error *error);
