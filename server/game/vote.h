/* Votes to restart the round, to play another world or to remove a player. */
#pragma once
#include "server/game/state.h"

enum { VOTE_TICKS = 30 * TICKS_PER_SECOND };

/* `subject` is "restart", "next", a world of the rotation, or "kick" and a name or number. */
void vote_call(Server *server, Member *caller, const char *subject);
void vote_cast(Server *server, Member *member, Ballot ballot);
/* Tells a new connection of any vote that is open. */
void vote_show(Server *server, const Member *member);
/* Ends any vote with no result. */
void vote_cancel(Server *server);
/* Counts again, as voters come, go and fall idle, and acts on a result. */
void vote_tick(Server *server);

/* The ways to call a vote that this server allows, each followed by a comma and a space. */
typedef struct VoteUsage {
    char text[80];
} VoteUsage;

VoteUsage vote_usage(const Server *server);
