#include "client/discovery/server_list.h"

#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/task.h"
#include "shared/transport/udp/local_addresses.h"
#include "shared/transport/udp/name_lookup.h"
#include "shared/transport/udp/query_socket.h"

enum { MAX_DATAGRAMS_AN_UPDATE = 64 };

static const Nanos ROUND = 2 * SECOND;
static const Nanos SILENCE = 5 * SECOND; /* Two rounds lost. */

typedef struct Lookup {
    HostAndPort where;
    Address found; /* The port is 0 if it was not. */
} Lookup;

typedef struct ListedServer {
    Listing listing;
    Task *lookup; /* Owned, while the name is being looked up. */
    Address address;
    Nanos asked; /* With its challenge. 0 once it has answered. */
    Nanos heard;
} ListedServer;

struct ServerList {
    QuerySocket *socket;
    bool broadcasts;
    Nanos next_round;
    ListedServer entries[MAX_LISTINGS];
    uint32_t count;
};

ServerList *server_list_create(bool broadcasts)
{
    ServerList *list = memory_new(1, sizeof *list);
    list->socket = query_socket_open(broadcasts);
    list->broadcasts = broadcasts;
    return list;
}

void server_list_destroy(ServerList *list)
{
    if (list) {
        for (uint32_t i = 0; i < list->count; i++) {
            task_drop(list->entries[i].lookup);
        }
        query_socket_close(list->socket);
        free(list);
    }
}

static void look_up(void *task)
{
    Lookup *lookup = task;
    Error ignored;
    if (address_resolve(lookup->where.host, &lookup->found.host, &ignored)) {
        lookup->found.port = lookup->where.port;
    }
}

static ListedServer *add_entry(ServerList *list, const char *address)
{
    ListedServer *entry = &list->entries[list->count++];
    *entry = (ListedServer){ .lookup = NULL };
    snprintf(entry->listing.address, sizeof entry->listing.address, "%s", address);
    return entry;
}

void server_list_name(ServerList *list, const char *address)
{
    HostAndPort where;
    Error ignored;
    if (list->count < MAX_LISTINGS && address_split(address, &where, &ignored)) {
        Lookup *lookup = memory_new(1, sizeof *lookup);
        lookup->where = where;
        ListedServer *entry = add_entry(list, address);
        entry->listing.named = true;
        entry->lookup = task_start(look_up, free, lookup);
    }
}

static void ask(const ServerList *list, Address address, uint32_t challenge)
{
    QueryDatagram request;
    query_write_request((QueryRequest){ QUERY_INFO, challenge }, &request);
    if (address.port != 0) {
        query_socket_send(list->socket, address, (Bytes){ request.data, request.size });
    }
}

static void ask_everyone(const ServerList *list)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->entries[i].listing.named) {
            ask(list, list->entries[i].address, QUERY_NO_CHALLENGE);
        }
    }
    const Interfaces interfaces = interfaces_list();
    for (uint32_t i = 0; list->broadcasts && i < interfaces.count * LOCAL_PORTS; i++) {
        const uint16_t port = (uint16_t)(DEFAULT_PORT + i % LOCAL_PORTS);
        ask(list, (Address){ interfaces.broadcast[i / LOCAL_PORTS], port }, QUERY_NO_CHALLENGE);
    }
}

/* We look once a frame, and the time that a reply was `queued` for is no part of a ping. */
static void on_reply(ServerList *list, Address from, const QueryReply *reply, Nanos queued,
                     Nanos now)
{
    const Nanos arrived = now - queued;
    bool known = false;
    for (ListedServer *entry = list->entries; entry < list->entries + list->count; entry++) {
        if (entry->address.host != from.host || entry->address.port != from.port) {
            continue;
        }
        known = true;
        if (reply->kind == QUERY_CHALLENGE && (entry->asked == 0 || now - entry->asked > SECOND)) {
            entry->asked = now;
            ask(list, from, reply->challenge);
        } else if (reply->kind == QUERY_INFO && entry->asked != 0) {
            entry->listing.info = reply->info;
            entry->listing.answers = true;
            entry->listing.ping = max_i32((int32_t)((arrived - entry->asked) / MILLISECOND), 0);
            entry->heard = now;
            entry->asked = 0;
        }
    }
    if (!known && reply->kind == QUERY_CHALLENGE && list->count < MAX_LISTINGS) {
        ListedServer *entry = add_entry(list, address_to_text(from).text);
        entry->address = from;
        entry->asked = entry->heard = now;
        ask(list, from, reply->challenge);
    }
}

static void receive(ServerList *list, Nanos now)
{
    ReceivedDatagram datagram;
    for (int32_t i = 0;
         i < MAX_DATAGRAMS_AN_UPDATE && query_socket_receive(list->socket, &datagram); i++) {
        QueryReply reply;
        if (query_read_reply((Bytes){ datagram.data, datagram.size }, &reply)) {
            on_reply(list, datagram.from, &reply, datagram.queued, now);
        }
    }
}

void server_list_update(ServerList *list, Nanos now, Listings *listings)
{
    receive(list, now);
    uint32_t kept = listings->count = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        ListedServer entry = list->entries[i];
        const Lookup *lookup = entry.lookup ? task_result(entry.lookup) : NULL;
        if (lookup) {
            entry.address = lookup->found;
            task_drop(entry.lookup);
            entry.lookup = NULL;
            ask(list, entry.address, QUERY_NO_CHALLENGE);
        }
        const bool silent = now - entry.heard > SILENCE;
        entry.listing.answers &= !silent;
        if (entry.listing.named || !silent) {
            list->entries[kept++] = entry;
        }
        if (entry.listing.named || entry.listing.answers) {
            listings->items[listings->count++] = entry.listing;
        }
    }
    list->count = kept;
    if (now >= list->next_round) {
        list->next_round = now + ROUND;
        ask_everyone(list);
    }
}
