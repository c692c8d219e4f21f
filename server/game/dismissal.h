/* Sending a peer away with a reason. Closing a connection drops what is still on its way, so the
 * close waits until the reason has arrived, or for a second. */
#pragma once
#include "server/game/state.h"

Parting parting_of(Farewell farewell, const char *reason);

/* Sends the reason. */
Dismissal dismissal_begin(Server *server, PeerId peer, const Parting *parting);
bool dismissal_is_due(const Server *server, PeerId peer, const Dismissal *dismissal);

/* Turns away a peer that has asked to join. */
void refusal_give(Server *server, PeerId peer, const Parting *parting);
/* True if the event is from a peer that was turned away, and so is to be ignored. */
bool refusal_takes(Server *server, const PeerEvent *event);
/* Closes the connections of those that are due. */
void refusals_check(Server *server);
