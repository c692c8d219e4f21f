/* Votes to restart the round, to play another world or to remove a player. */
#pragma once
#include "server/game/electorate.h"
#include "server/game/match.h"
#include "shared/transport/address_limiter.h"

enum { VOTE_TICKS = 30 * TICKS_PER_SECOND };

typedef struct Vote {
    Poll poll; /* As last announced. */
    Motion motion;
    RoundId round;
    uint32_t caller; /* Their address. */
    uint32_t world;  /* In the rotation. */
    Person accused;
    NetTick ends;
} Vote;

/* Set the first group of fields, which are borrowed, and call voting_open. */
typedef struct Voting {
    const ServerConfig *config;
    const GameClock *clock;
    const AdminHooks *hooks;
    const Members *members;
    Messenger *messenger;
    const Match *match;

    Vote vote; /* The open one, if its poll has a question. */
    Electorate electorate;
    AddressLimiter calls;
} Voting;

void voting_open(Voting *voting);
void voting_close(Voting *voting);

/* `subject` is "restart", "next", "hub", a world of the rotation, or "kick" and a name or number.
 */
void vote_call(Voting *voting, Member *caller, const char *subject);
void vote_cast(Voting *voting, Member *member, Ballot ballot);
/* Tells a new connection of any vote that is open. */
void vote_show(Voting *voting, const Member *member);
/* Ends any vote with no result. */
void vote_cancel(Voting *voting);
/* Counts again, as voters come, go and fall idle, and returns a vote that has just passed, for the
 * caller to carry out. Otherwise NULL. */
const Vote *vote_tick(Voting *voting);

/* The ways to call a vote that this server allows, each followed by a comma and a space. */
typedef struct VoteUsage {
    char text[80];
} VoteUsage;

VoteUsage vote_usage(const ServerConfig *config);
