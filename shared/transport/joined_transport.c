#include "shared/transport/joined_transport.h"

#include <assert.h>
#include <stdlib.h>

#include "shared/base/memory.h"

typedef struct JoinedPart {
    Transport *transport;
    uint32_t first_peer;
    bool drained; /* In this round of polls. Asked again, it would begin a new one. */
} JoinedPart;

typedef struct Joined {
    Transport base;
    uint32_t count;
    uint32_t turn;
    JoinedPart parts[];
} Joined;

/* Turns our number for the peer into the part's. */
static Transport *part_of(const Transport *self, PeerId *peer)
{
    const JoinedPart *part = ((const Joined *)self)->parts;
    while (*peer >= part->first_peer + part->transport->peer_count) {
        part++;
    }
    *peer = (PeerId)(*peer - part->first_peer);
    return part->transport;
}

/* One event from each part in turn, so that a flood on one does not keep another waiting. */
static bool joined_poll(Transport *self, Nanos now, PeerEvent *event)
{
    Joined *joined = (Joined *)self;
    for (uint32_t i = 0; i < joined->count; i++) {
        JoinedPart *part = &joined->parts[joined->turn];
        joined->turn = (joined->turn + 1) % joined->count;
        part->drained = part->drained || !part->transport->ops->poll(part->transport, now, event);
        if (!part->drained) {
            event->peer = (PeerId)(event->peer + part->first_peer);
            return true;
        }
    }
    for (uint32_t i = 0; i < joined->count; i++) {
        joined->parts[i].drained = false;
    }
    return false;
}

static void joined_send(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    Transport *part = part_of(self, &peer);
    part->ops->send(part, peer, channel, message);
}

static void joined_flush(Transport *self)
{
    const Joined *joined = (Joined *)self;
    for (uint32_t i = 0; i < joined->count; i++) {
        joined->parts[i].transport->ops->flush(joined->parts[i].transport);
    }
}

static void joined_close(Transport *self, PeerId peer, Farewell farewell)
{
    Transport *part = part_of(self, &peer);
    part->ops->close(part, peer, farewell);
}

static PeerInfo joined_info(const Transport *self, PeerId peer)
{
    const Transport *part = part_of(self, &peer);
    return part->ops->info(part, peer);
}

static void joined_advance(Transport *self, PeerId peer, JoinStep step)
{
    Transport *part = part_of(self, &peer);
    part->ops->advance(part, peer, step);
}

static void joined_destroy(Transport *self)
{
    Joined *joined = (Joined *)self;
    for (uint32_t i = 0; i < joined->count; i++) {
        transport_destroy(joined->parts[i].transport);
    }
    free(joined);
}

Transport *joined_transport_create(Transport *const *parts, uint32_t count)
{
    static const TransportOps OPS = { joined_poll, joined_send,    joined_flush, joined_close,
                                      joined_info, joined_advance, NULL,         joined_destroy };
    Joined *joined = memory_new(1, sizeof *joined + count * sizeof(JoinedPart));
    *joined = (Joined){ .base.ops = &OPS, .count = count };
    for (uint32_t i = 0; i < count; i++) {
        joined->parts[i] = (JoinedPart){ parts[i], joined->base.peer_count, false };
        joined->base.peer_count += parts[i]->peer_count;
    }
    assert(joined->base.peer_count <= UINT16_MAX);
    return &joined->base;
}
