/* Tells players of best times: announcements, the leaders, and the record's run for a ghost. */
#pragma once
#include "server/game/state.h"

enum { GHOST_PIECES_A_TURN = 2 };

/* Forgets the last round's board. */
void leaderboard_clear(Server *server);
/* Takes in what the archive has finished. */
void leaderboard_update(Server *server);
void leaderboard_announce(Server *server, const Job *job);
/* Sends a connected member some of what they lack. */
void leaderboard_serve(Server *server, Member *member);
