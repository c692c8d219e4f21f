#include "server/game/dismissal.h"

Dismissal dismissal_begin(Outbox *outbox, PeerId peer, const Parting *parting)
{
    Message message = { .type = MESSAGE_PARTING, .parting = *parting };
    message_send(outbox->transport, peer, &message, &outbox->scratch);
    return (Dismissal){ true, parting->farewell, outbox->clock->now + SECOND };
}

bool dismissal_is_due(const Outbox *outbox, PeerId peer, const Dismissal *dismissal)
{
    return outbox->clock->now > dismissal->deadline ||
           outbox->transport->ops->info(outbox->transport, peer).backlog == 0;
}

void refusal_give(Refusals *refusals, PeerId peer, const Parting *parting)
{
    if (parting->reason[0] == '\0') {
        refusals->outbox->transport->ops->close(refusals->outbox->transport, peer,
                                                parting->farewell);
    } else {
        refusals->by_peer[peer] = dismissal_begin(refusals->outbox, peer, parting);
        refusals->count++;
    }
}

static void settle(Refusals *refusals, PeerId peer)
{
    refusals->by_peer[peer].pending = false;
    refusals->count--;
}

bool refusal_takes(Refusals *refusals, const PeerEvent *event)
{
    const bool refused = refusals->count > 0 && refusals->by_peer[event->peer].pending;
    if (refused && event->kind != PEER_MESSAGE) {
        settle(refusals, event->peer);
    }
    return refused;
}

void refusals_check(Refusals *refusals)
{
    for (PeerId peer = 0; refusals->count > 0 && peer < refusals->outbox->transport->peer_count;
         peer++) {
        const Dismissal *refusal = &refusals->by_peer[peer];
        if (refusal->pending && dismissal_is_due(refusals->outbox, peer, refusal)) {
            refusals->outbox->transport->ops->close(refusals->outbox->transport, peer,
                                                    refusal->farewell);
            settle(refusals, peer);
        }
    }
}
