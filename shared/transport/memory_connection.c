#include "shared/transport/memory_connection.h"

#include <stdlib.h>

/* A parcel's tag is a Channel, or one of these. */
enum { TAG_CONNECT = CHANNEL_COUNT, TAG_CLOSE /* Plus the farewell. */ };

static void empty(Inbox *inbox)
{
    bad_link_clear(&inbox->link);
    inbox->backlog = 0;
}

bool memory_connection_is_free(const MemoryConnection *connection)
{
    const Inbox *server = &connection->inboxes[SIDE_SERVER];
    return !connection->inboxes[SIDE_CLIENT].open && !server->open && !server->link.parcels;
}

void memory_connection_clear(MemoryConnection *connection)
{
    empty(&connection->inboxes[SIDE_CLIENT]);
    empty(&connection->inboxes[SIDE_SERVER]);
    *connection = (MemoryConnection){ 0 };
}

static bool is_blocked(const MemoryConnection *connection, Side to)
{
    return connection->line->cut || (to == SIDE_CLIENT && connection->line->deaf);
}

/* As a timeout would: all that waits is dropped, and both ends hear of that next. */
static void lose(MemoryConnection *connection)
{
    for (Side side = SIDE_CLIENT; side <= SIDE_SERVER; side++) {
        Inbox *inbox = &connection->inboxes[side];
        empty(inbox);
        if (inbox->open) {
            bad_link_deliver_at(&inbox->link, 0, TAG_CLOSE + FAREWELL_LOST, (Bytes){ 0 });
        }
    }
}

/* A lost reliable packet costs a wait and another try, and holds back those after it. */
static void post(MemoryConnection *connection, Side to, uint32_t tag, Bytes bytes, Nanos now)
{
    Inbox *inbox = &connection->inboxes[to];
    BadLink *link = &inbox->link;
    link->faults = connection->line->faults;
    if (tag == CHANNEL_STATE) {
        if (!is_blocked(connection, to)) {
            bad_link_send(link, now, tag, bytes);
        }
        return;
    }
    if (inbox->backlog + bytes.size > MAX_WAITING_BYTES || link->count >= MAX_WAITING_MESSAGES) {
        lose(connection);
        return;
    }
    Nanos due = now + bad_link_delay(link);
    for (Nanos wait = (link->faults.round_trip + 50) * MILLISECOND;
         wait < 10 * SECOND && bad_link_loses(link); wait *= 2) {
        due += wait;
    }
    Nanos *last = &inbox->last_due[tag < CHANNEL_COUNT ? tag : CHANNEL_CONTROL];
    *last = due > *last ? due : *last;
    inbox->backlog += bytes.size;
    bad_link_deliver_at(link, *last, tag, bytes);
}

void memory_connection_open(MemoryConnection *connection, const MemoryLine *line, Random *random,
                            Nanos now)
{
    memory_connection_clear(connection);
    connection->line = line;
    connection->inboxes[SIDE_CLIENT].open = true;
    connection->inboxes[SIDE_CLIENT].link.random.state = random_next(random);
    connection->inboxes[SIDE_SERVER].link.random.state = random_next(random);
    post(connection, SIDE_SERVER, TAG_CONNECT, (Bytes){ 0 }, now);
}

bool memory_connection_send(MemoryConnection *connection, Side from, Channel channel, Bytes message,
                            Nanos now)
{
    const bool open = connection->inboxes[from].open;
    if (open) {
        post(connection, side_opposite(from), channel, message, now);
    }
    return open;
}

void memory_connection_close(MemoryConnection *connection, Side from, Farewell farewell, Nanos now)
{
    const Side to = side_opposite(from);
    if (!connection->inboxes[from].open) {
        return;
    }
    connection->inboxes[from].open = false;
    /* Tries that a stalled server never saw must not use up its slots. */
    if (!connection->accepted || is_blocked(connection, to)) {
        empty(&connection->inboxes[to]);
    } else {
        post(connection, to, TAG_CLOSE + farewell, (Bytes){ 0 }, now);
    }
}

static PeerEvent event_of(const Parcel *parcel)
{
    if (parcel->tag < CHANNEL_COUNT) {
        return (PeerEvent){ .kind = PEER_MESSAGE,
                            .channel = (Channel)parcel->tag,
                            .message = { parcel->data, parcel->size } };
    }
    return parcel->tag == TAG_CONNECT
               ? (PeerEvent){ .kind = PEER_CONNECTED }
               : (PeerEvent){ .kind = PEER_GONE, .farewell = (Farewell)(parcel->tag - TAG_CLOSE) };
}

Parcel *memory_connection_receive(MemoryConnection *connection, Side at, Nanos now,
                                  PeerEvent *event)
{
    Inbox *inbox = &connection->inboxes[at];
    if (!connection->line || is_blocked(connection, at)) {
        return NULL;
    }
    for (Parcel *parcel; (parcel = bad_link_receive(&inbox->link, now)); free(parcel)) {
        inbox->backlog -= parcel->tag == CHANNEL_STATE ? 0 : parcel->size;
        if (parcel->tag == TAG_CONNECT && at == SIDE_SERVER) {
            connection->accepted = inbox->open = true;
            post(connection, SIDE_CLIENT, TAG_CONNECT, (Bytes){ 0 }, now);
        }
        if (inbox->open) {
            *event = event_of(parcel);
            inbox->open = event->kind != PEER_GONE;
            return parcel;
        }
    }
    return NULL;
}
