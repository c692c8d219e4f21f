/* Tells players of best times: announcements, the leaders, and the record's run for a ghost. */
#pragma once
#include "server/game/best_time_keeper.h"
#include "server/game/messenger.h"

enum { GHOST_PIECES_A_TURN = 2 };

/* Set the messenger, which is borrowed, and leave the rest zero. */
typedef struct Leaderboard {
    Messenger *messenger;
    BoardView view;
    uint32_t serials[LEAGUE_COUNT]; /* Count the changes to the leaders in this round. */
} Leaderboard;

static inline League member_league(const Member *member)
{
    return member->automated ? LEAGUE_AUTOMATED : LEAGUE_PEOPLE;
}

/* The piece of a run that follows the `sent` bytes, which it adds to. It borrows from the run. */
GhostPiece ghost_piece_next(RoundId round, const Leader *holder, const Buffer *run, uint32_t *sent);

/* Frees the last round's board, and waits for this one's. */
void leaderboard_reset(Leaderboard *board, RoundId round);
/* Takes in what the keeper has finished. */
void leaderboard_update(Leaderboard *board, const BestTimeRequests *keeper);
void leaderboard_announce(Leaderboard *board, const ClaimBatch *batch);
/* Sends a connected member some of what they lack. */
void leaderboard_serve(Leaderboard *board, const Round *round, Member *member);
