/* The round's standings, worked out once for everyone. */
#pragma once
#include "server/game/outbox.h"

/* All zero to begin with. Free the message. */
typedef struct Scoreboard {
    Standings top;
    Buffer message; /* Of those. */
    uint32_t serial;
    NetTick due;
    uint32_t news_serial; /* The last that everyone must be sent. */
    NetTick pings_due;
} Scoreboard;

/* After a change that should not wait for the usual two seconds. */
static inline void scoreboard_hurry(Scoreboard *scoreboard)
{
    scoreboard->due = 0;
}

/* Works it out again if that is due. */
void scoreboard_update(Scoreboard *scoreboard, const Outbox *outbox, const Round *round);
/* Sends it to a connected member who lacks its news. One who is not in the top gets its last row.
 */
void scoreboard_serve(const Scoreboard *scoreboard, Outbox *outbox, const Round *round,
                      Member *member);
