/* The link to a server's page, or to its WebSocket, as a native program follows it. */
#pragma once
#include "shared/transport/address_text.h"

typedef struct WebLink {
    HostAndPort server;
    char path[256]; /* Of the WebSocket. */
} WebLink;

/* Whether it starts with http://, https://, ws:// or wss://. */
bool web_link_is_meant(const char *text);
/* Refuses those that need TLS. */
bool web_link_read(const char *text, WebLink *link, Error *error);
