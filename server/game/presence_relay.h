/* Passes on where each builder is and points. Only the latest counts, so nothing is queued, and in
 * a crowd each receiver hears of them in turns. */
#pragma once
#include "server/game/messenger.h"

enum { MAX_SHOWN_BUILDERS = 128 };

typedef struct LatestPresence {
    BuilderPresence presence;
    NetTick heard;
} LatestPresence;

typedef struct PresenceRelay {
    Messenger *messenger;   /* Borrowed. */
    LatestPresence *latest; /* For each seat. */
} PresenceRelay;

void presence_relay_take(PresenceRelay *relay, Member *member, const BuilderPresence *presence);
void presence_relay_tick(PresenceRelay *relay);
