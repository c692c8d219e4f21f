/* The link to a server's page, or to its WebSocket, as a native program follows it. */
#pragma once
#include "shared/transport/address_text.h"

typedef enum {
    SCHEME_OTHER, /* Or none. */
    SCHEME_HTTP,
    SCHEME_WS,
    SCHEME_TLS, /* https or wss, which only a browser speaks. */
} WebScheme;

typedef struct WebLink {
    HostAndPort server;
    char path[256]; /* Of the WebSocket. */
} WebLink;

/* Both take the link as it was pasted: see address_read. */
WebScheme web_link_scheme(const char *text);
/* False for any but SCHEME_HTTP and SCHEME_WS. */
bool web_link_read(const char *text, WebLink *link, Error *error);
