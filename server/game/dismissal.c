#include "server/game/dismissal.h"

Dismissal dismissal_begin(Messenger *messenger, PeerId peer, const Parting *parting)
{
    Message message = { .type = MESSAGE_PARTING, .parting = *parting };
    message_send(messenger->transport, peer, &message, &messenger->scratch);
    return (Dismissal){ true, parting->farewell, messenger->clock->now + SECOND };
}

bool dismissal_is_due(const Messenger *messenger, PeerId peer, const Dismissal *dismissal)
{
    return messenger->clock->now > dismissal->deadline ||
           messenger->transport->ops->info(messenger->transport, peer).backlog == 0;
}

void refusal_give(Refusals *refusals, PeerId peer, const Parting *parting)
{
    if (parting->reason[0] == '\0') {
        refusals->messenger->transport->ops->close(refusals->messenger->transport, peer,
                                                   parting->farewell);
    } else {
        refusals->by_peer[peer] = dismissal_begin(refusals->messenger, peer, parting);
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
    for (PeerId peer = 0; refusals->count > 0 && peer < refusals->messenger->transport->peer_count;
         peer++) {
        const Dismissal *refusal = &refusals->by_peer[peer];
        if (refusal->pending && dismissal_is_due(refusals->messenger, peer, refusal)) {
            refusals->messenger->transport->ops->close(refusals->messenger->transport, peer,
                                                       refusal->farewell);
            settle(refusals, peer);
        }
    }
}
