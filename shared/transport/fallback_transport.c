#include "shared/transport/fallback_transport.h"

#include <stdlib.h>

#include "shared/base/memory.h"

typedef struct Fallback {
    Transport base;
    Transport *current; /* The preferred one, unless the other has answered first. */
    Transport *spare;   /* NULL once either has answered. */
    Nanos spare_due;    /* When it is to begin connecting, or 0. */
} Fallback;

static Transport *current(const Transport *self)
{
    return ((const Fallback *)self)->current;
}

static bool has_answered(const Transport *way)
{
    return way->ops->info(way, 0).round_trip >= 0;
}

static void keep(Fallback *ways, Transport *kept, Transport *other)
{
    transport_destroy(other);
    ways->current = kept;
    ways->spare = NULL;
}

static bool poll_spare(Fallback *ways, Nanos now, PeerEvent *event)
{
    Transport *spare = ways->spare;
    if (ways->spare_due != 0 && now >= ways->spare_due) {
        ways->spare_due = 0;
        spare->ops->connect(spare, now);
    }
    const bool made = spare->ops->poll(spare, now, event);
    if (made || has_answered(spare)) {
        keep(ways, spare, ways->current);
    }
    return made;
}

static bool fallback_poll(Transport *self, Nanos now, PeerEvent *event)
{
    Fallback *ways = (Fallback *)self;
    const bool made = ways->current->ops->poll(ways->current, now, event);
    if (ways->spare && (made || has_answered(ways->current))) {
        keep(ways, ways->current, ways->spare);
    }
    return ways->spare ? poll_spare(ways, now, event) : made;
}

static void fallback_send(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    current(self)->ops->send(current(self), peer, channel, message);
}

static void fallback_flush(Transport *self)
{
    current(self)->ops->flush(current(self));
}

static void fallback_close(Transport *self, PeerId peer, Farewell farewell)
{
    Fallback *ways = (Fallback *)self;
    ways->current->ops->close(ways->current, peer, farewell);
    if (ways->spare) {
        ways->spare->ops->close(ways->spare, peer, farewell);
        ways->spare_due = 0;
    }
}

static PeerInfo fallback_info(const Transport *self, PeerId peer)
{
    return current(self)->ops->info(current(self), peer);
}

static void fallback_advance(Transport *self, PeerId peer, JoinStep step)
{
    current(self)->ops->advance(current(self), peer, step);
}

static void fallback_connect(Transport *self, Nanos now)
{
    Fallback *ways = (Fallback *)self;
    ways->current->ops->connect(ways->current, now);
    ways->spare_due = now + HEAD_START_MS * MILLISECOND;
}

static void fallback_destroy(Transport *self)
{
    Fallback *ways = (Fallback *)self;
    transport_destroy(ways->current);
    transport_destroy(ways->spare);
    free(ways);
}

Transport *fallback_transport_create(Transport *preferred, Transport *fallback)
{
    static const TransportOps OPS = { fallback_poll,    fallback_send,   fallback_flush,
                                      fallback_close,   fallback_info,   fallback_advance,
                                      fallback_connect, fallback_destroy };
    Fallback *ways = memory_new(1, sizeof *ways);
    *ways = (Fallback){ { &OPS, .peer_count = 1 }, .current = preferred, .spare = fallback };
    return &ways->base;
}
