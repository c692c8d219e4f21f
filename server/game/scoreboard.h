/* The round's standings, worked out once for everyone. */
#pragma once
#include "server/game/messenger.h"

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

/* For a member who has come, gone or changed. In a crowd that is hardly news to the others, unless
 * it is one of the top. */
void scoreboard_note_member(Scoreboard *scoreboard, const Members *members, Member *member);
/* Works it out again if that is due. */
void scoreboard_update(Scoreboard *scoreboard, const Messenger *messenger, const Round *round);
/* Sends it to a connected member who lacks its news. One who is not in the top gets its last row.
 */
void scoreboard_serve(const Scoreboard *scoreboard, Messenger *messenger, const Round *round,
                      Member *member);
