/* Notes what players do, so that each finish can go to the archive with the means to prove it.
 * On a server without an archive, none of these does anything. */
#pragma once
#include "server/game/state.h"

enum {
    MAX_RUNS_BYTES = 32 << 20, /* For all racers' runs in progress. Then the largest is let go. */
    MAX_INPUT_LOG_BYTES = 8 << 20, /* For a co-op round. */
};

/* Once the round is set up, and before anyone enters it. */
void run_recorder_start(Server *server);
/* Hands in the finishes that wait for the end of play, and frees what was noted. */
void run_recorder_stop(Server *server);
/* Before the change is made. */
void run_recorder_seat(Server *server, SeatChange change);
/* After round_step. */
void run_recorder_tick(Server *server);
