/* Gives out each of our player's events once: at once if it was predicted, and on the server's word
 * if it was not. It follows the tally in the predicted state, and so replayed ticks add nothing. */
#pragma once
#include "shared/protocol/protocol.h"
#include "shared/sim/events.h"

typedef struct EventFeed {
    EventTally given;
    NetTick when[EVENT_COUNT]; /* The last of each kind was given. */
    Events waiting;            /* For the reader, who clears it. */
} EventFeed;

/* On entering a round: what is in this tally is old news. */
void event_feed_start(EventFeed *feed, const EventTally *tally);
/* After each new tick, and after each correction. */
void event_feed_follow(EventFeed *feed, const EventTally *tally, NetTick tick);
