/* Sending a peer away with a reason. Closing a connection drops what is still on its way, so the
 * close waits until the reason has arrived, or for a second. */
#pragma once
#include "server/game/messenger.h"

/* Sends the reason. */
Dismissal dismissal_begin(Messenger *messenger, PeerId peer, const Parting *parting);
bool dismissal_is_due(const Messenger *messenger, PeerId peer, const Dismissal *dismissal);

/* The peers that have asked to join, may not, and are being told why. */
typedef struct Refusals {
    Messenger *messenger; /* Borrowed. */
    Dismissal *by_peer;   /* Has room for every peer of the transport. */
    uint32_t count;
} Refusals;

/* Turns away a peer that has asked to join. */
void refusal_give(Refusals *refusals, PeerId peer, const Parting *parting);
/* True if the event is from a peer that was turned away, and so is to be ignored. */
bool refusal_takes(Refusals *refusals, const PeerEvent *event);
/* Closes the connections of those that are due. */
void refusals_check(Refusals *refusals);
