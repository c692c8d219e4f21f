/* Joining, leaving, dropping out and resuming. */
#pragma once
#include "server/game/state.h"

enum {
    SILENCE_SECONDS = 6,
    MAX_BACKLOG_BYTES = 256 * 1024,
    PASSWORD_GUESSES = 5, /* A minute, from one address. */
};

/* Answers the first message of a peer: with a welcome, or by closing the connection. */
void admission_join(Server *server, PeerId peer, const Join *join);
/* After a member's connection has ended. If that was an accident, the place is kept. */
void admission_disconnected(Server *server, Member *member, Farewell farewell);
/* Ends a member's connection from this side. */
void admission_drop(Server *server, Member *member, Farewell farewell);
/* Sends a member away without keeping the place, once they have been told the reason. */
void admission_dismiss(Server *server, Member *member, const Parting *parting);
/* Drops a member who is dismissed, silent or cannot keep up, and forgets one who has been away too
 * long. */
void admission_check(Server *server, Member *member);
