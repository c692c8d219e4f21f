/* Joining, leaving, dropping out and resuming. */
#pragma once
#include "server/game/dismissal.h"
#include "server/game/ticker.h"
#include "server/game/vote.h"

enum {
    SILENCE_SECONDS = 6,
    MAX_BACKLOG_BYTES = 256 * 1024,
    PASSWORD_GUESSES = 5, /* A minute, from one address. */
};

/* Set the first group of fields, which are borrowed, and call admission_open. */
typedef struct Admission {
    const ServerConfig *config;
    const GameClock *clock;
    const AdminHooks *hooks;
    Members *members;
    Messenger *messenger;
    Match *match;
    Voting *voting;
    Ticker *ticker; /* The first to come starts it. */

    Refusals refusals;
    AddressLimiter guesses;
} Admission;

void admission_open(Admission *admission);
/* Tells those who are left that the server is going. */
void admission_close(Admission *admission);

/* Answers the first message of a peer: with a welcome, or by closing the connection. */
void admission_join(Admission *admission, PeerId peer, const Join *join);
/* After a member's connection has ended. If that was an accident, the place is kept. */
void admission_disconnected(Admission *admission, Member *member, Farewell farewell);
/* Ends a member's connection from this side. */
void admission_drop(Admission *admission, Member *member, Farewell farewell);
/* Sends a member away without keeping the place, once they have been told the reason. */
void admission_dismiss(Admission *admission, Member *member, const Parting *parting);
/* Drops a member who is dismissed, silent or cannot keep up, and forgets one who has been away too
 * long. */
void admission_check(Admission *admission, Member *member);
/* For a member who asks for another name. */
void admission_rename(Admission *admission, Member *member, const char *wanted);
/* Carries out a vote to remove a player. */
void admission_vote_out(Admission *admission, const Person *accused);
