#include "client/discovery/server_list.h"

#include <linux/sockios.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "client/discovery/local_addresses.h"
#include "shared/base/memory.h"
#include "shared/platform/task.h"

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
    int socket; /* If there is none, every server just seems silent. */
    bool broadcasts;
    Nanos next_round;
    ListedServer entries[MAX_LISTINGS];
    uint32_t count;
};

ServerList *server_list_create(bool broadcasts)
{
    ServerList *browser = memory_new(1, sizeof *browser);
    browser->socket = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    browser->broadcasts = broadcasts;
    setsockopt(browser->socket, SOL_SOCKET, SO_BROADCAST, &(int){ broadcasts }, sizeof(int));
    return browser;
}

void server_list_destroy(ServerList *browser)
{
    if (browser) {
        for (uint32_t i = 0; i < browser->count; i++) {
            task_drop(browser->entries[i].lookup);
        }
        close(browser->socket);
        free(browser);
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

static ListedServer *add_entry(ServerList *browser, const char *address)
{
    ListedServer *entry = &browser->entries[browser->count++];
    *entry = (ListedServer){ .lookup = NULL };
    snprintf(entry->listing.address, sizeof entry->listing.address, "%s", address);
    return entry;
}

void server_list_name(ServerList *browser, const char *address)
{
    HostAndPort where;
    Error ignored;
    if (browser->count < MAX_LISTINGS && address_split(address, &where, &ignored)) {
        Lookup *lookup = memory_new(1, sizeof *lookup);
        lookup->where = where;
        ListedServer *entry = add_entry(browser, address);
        entry->listing.named = true;
        entry->lookup = task_start(look_up, free, lookup);
    }
}

static void ask(const ServerList *browser, Address address, uint32_t challenge)
{
    QueryDatagram request;
    query_write_request((QueryRequest){ QUERY_INFO, challenge }, &request);
    const struct sockaddr_in to = socket_address(address);
    if (address.port != 0) {
        sendto(browser->socket, request.data, request.size, 0, (const struct sockaddr *)&to,
               sizeof to);
    }
}

static void ask_everyone(const ServerList *browser)
{
    for (uint32_t i = 0; i < browser->count; i++) {
        if (browser->entries[i].listing.named) {
            ask(browser, browser->entries[i].address, QUERY_NO_CHALLENGE);
        }
    }
    const Interfaces interfaces = interfaces_list();
    for (uint32_t i = 0; browser->broadcasts && i < interfaces.count * LOCAL_PORTS; i++) {
        const uint16_t port = (uint16_t)(DEFAULT_PORT + i % LOCAL_PORTS);
        ask(browser, (Address){ interfaces.broadcast[i / LOCAL_PORTS], port }, QUERY_NO_CHALLENGE);
    }
}

/* How long the last datagram lay in the socket. We look once a frame, which is no part of a ping.
 */
static Nanos time_queued(const ServerList *browser)
{
    struct timeval arrived;
    struct timespec now;
    if (ioctl(browser->socket, SIOCGSTAMP, &arrived) != 0 || !timespec_get(&now, TIME_UTC)) {
        return 0;
    }
    return (now.tv_sec - arrived.tv_sec) * SECOND + now.tv_nsec - arrived.tv_usec * 1000;
}

static void on_reply(ServerList *browser, Address from, const QueryReply *reply, Nanos now)
{
    const Nanos arrived = now - time_queued(browser);
    bool known = false;
    for (ListedServer *entry = browser->entries; entry < browser->entries + browser->count;
         entry++) {
        if (entry->address.host != from.host || entry->address.port != from.port) {
            continue;
        }
        known = true;
        if (reply->kind == QUERY_CHALLENGE && (entry->asked == 0 || now - entry->asked > SECOND)) {
            entry->asked = now;
            ask(browser, from, reply->challenge);
        } else if (reply->kind == QUERY_INFO && entry->asked != 0) {
            entry->listing.info = reply->info;
            entry->listing.answers = true;
            entry->listing.ping = max_i32((int32_t)((arrived - entry->asked) / MILLISECOND), 0);
            entry->heard = now;
            entry->asked = 0;
        }
    }
    if (!known && reply->kind == QUERY_CHALLENGE && browser->count < MAX_LISTINGS) {
        ListedServer *entry = add_entry(browser, address_to_text(from).text);
        entry->address = from;
        entry->asked = entry->heard = now;
        ask(browser, from, reply->challenge);
    }
}

static void receive(ServerList *browser, Nanos now)
{
    for (int32_t i = 0; i < MAX_DATAGRAMS_AN_UPDATE; i++) {
        uint8_t data[MAX_DATAGRAM_PAYLOAD];
        struct sockaddr_in from = { 0 };
        const ssize_t size = recvfrom(browser->socket, data, sizeof data, 0,
                                      (struct sockaddr *)&from, &(socklen_t){ sizeof from });
        QueryReply reply;
        if (size < 0) {
            return;
        }
        if (query_read_reply((Bytes){ data, (size_t)size }, &reply)) {
            const Address sender = { ntohl(from.sin_addr.s_addr), ntohs(from.sin_port) };
            on_reply(browser, sender, &reply, now);
        }
    }
}

void server_list_update(ServerList *browser, Nanos now, Listings *listings)
{
    receive(browser, now);
    uint32_t kept = listings->count = 0;
    for (uint32_t i = 0; i < browser->count; i++) {
        ListedServer entry = browser->entries[i];
        const Lookup *lookup = entry.lookup ? task_result(entry.lookup) : NULL;
        if (lookup) {
            entry.address = lookup->found;
            task_drop(entry.lookup);
            entry.lookup = NULL;
            ask(browser, entry.address, QUERY_NO_CHALLENGE);
        }
        const bool silent = now - entry.heard > SILENCE;
        entry.listing.answers &= !silent;
        if (entry.listing.named || !silent) {
            browser->entries[kept++] = entry;
        }
        if (entry.listing.named || entry.listing.answers) {
            listings->items[listings->count++] = entry.listing;
        }
    }
    browser->count = kept;
    if (now >= browser->next_round) {
        browser->next_round = now + ROUND;
        ask_everyone(browser);
    }
}
