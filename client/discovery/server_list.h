/* The list of servers to join: those that the player names, and those that answer a broadcast. */
#pragma once
#include "shared/protocol/a2s_query.h"

enum { MAX_LISTINGS = 8 };

typedef struct Listing {
    char address[256]; /* To join it by. */
    bool named;        /* By the player, and so listed even while it is silent. */
    bool answers;      /* Lately. The rest is known only then. */
    int32_t ping;      /* Milliseconds. */
    QueryInfo info;
} Listing;

typedef struct Listings {
    Listing items[MAX_LISTINGS];
    uint32_t count;
} Listings;

typedef struct ServerList ServerList;

ServerList *server_list_create(bool broadcasts);
void server_list_destroy(ServerList *list); /* Accepts NULL. */

/* Adds HOST[:PORT] to the list. */
void server_list_name(ServerList *list, const char *address);
/* Asks whom it is time to ask, and reads the answers. Never blocks. */
void server_list_update(ServerList *list, Nanos now, Listings *listings);
