/* Passes pings and emotes on. Only each player's latest are kept, and a receiver looks for new ones
 * among those in their own snapshot, so what they cost does not grow with the crowd. */
#pragma once
#include "server/game/messenger.h"

enum { RELAY_BURST = 24, RELAYS_A_SECOND = 8 }; /* To one receiver, besides their own. */

typedef struct LatestGestures {
    uint64_t ping_serial;
    uint64_t emote_serial;
    Gesture ping;
    Gesture emote;
} LatestGestures;

/* Set the first group of fields, which are borrowed, and allocate `latest`. */
typedef struct GestureRelay {
    Messenger *messenger;
    const AdminHooks *hooks;
    const Round *round;

    LatestGestures *latest; /* [seat] */
    uint64_t serial;        /* Counts all that were taken. */
} GestureRelay;

/* One that is not allowed is dropped. */
void gesture_relay_take(GestureRelay *relay, Member *member, Gesture gesture);
/* Sends a connected member what is new. What they have no allowance for, they never get. */
void gesture_relay_serve(const GestureRelay *relay, Member *member);
