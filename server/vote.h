/* Votes to restart the round or to play another world. */
#pragma once
#include "server/state.h"

enum { VOTE_TICKS = 30 * TICKS_PER_SECOND };

/* `subject` is "restart", "next" or a world of the rotation. */
void vote_call(Server *server, Member *caller, const char *subject);
void vote_cast(Server *server, Member *member, Ballot ballot);
/* Ends any vote with no result. */
void vote_cancel(Server *server);
/* Counts again, as voters come, go and fall idle, and acts on a result. */
void vote_tick(Server *server);
