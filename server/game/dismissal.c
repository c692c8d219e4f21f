#include "server/game/dismissal.h"

#include "shared/base/text.h"

Parting parting_of(Farewell farewell, const char *reason)
{
    Parting parting = { .farewell = farewell };
    text_clean_string(parting.reason, sizeof parting.reason, reason);
    return parting;
}

Dismissal dismissal_begin(Server *server, PeerId peer, const Parting *parting)
{
    Message message = { .type = MESSAGE_PARTING, .parting = *parting };
    message_send(server->transport, peer, &message, &server->scratch);
    return (Dismissal){ true, parting->farewell, server->now + SECOND };
}

bool dismissal_is_due(const Server *server, PeerId peer, const Dismissal *dismissal)
{
    return server->now > dismissal->deadline ||
           server->transport->ops->info(server->transport, peer).backlog == 0;
}

void refusal_give(Server *server, PeerId peer, const Parting *parting)
{
    if (parting->reason[0] == '\0') {
        server->transport->ops->close(server->transport, peer, parting->farewell);
    } else {
        server->refusals[peer] = dismissal_begin(server, peer, parting);
        server->refusal_count++;
    }
}

static void settle(Server *server, PeerId peer)
{
    server->refusals[peer].pending = false;
    server->refusal_count--;
}

bool refusal_takes(Server *server, const PeerEvent *event)
{
    const bool refused = server->refusal_count > 0 && server->refusals[event->peer].pending;
    if (refused && event->kind != PEER_MESSAGE) {
        settle(server, event->peer);
    }
    return refused;
}

void refusals_check(Server *server)
{
    for (PeerId peer = 0; server->refusal_count > 0 && peer < server->transport->peer_count;
         peer++) {
        const Dismissal *refusal = &server->refusals[peer];
        if (refusal->pending && dismissal_is_due(server, peer, refusal)) {
            server->transport->ops->close(server->transport, peer, refusal->farewell);
            settle(server, peer);
        }
    }
}
