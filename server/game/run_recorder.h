/* Notes what players do, so that each finish can be handed in with the means to prove it.
 * On a server that keeps no best times, none of these does anything. */
#pragma once
#include "server/game/leaderboard.h"
#include "shared/replay/input_log.h"
#include "shared/replay/run_inputs.h"

enum {
    MAX_RUNS_BYTES = 32 << 20, /* For all racers' runs in progress. Then the largest is let go. */
    MAX_INPUT_LOG_BYTES = 8 << 20, /* For a co-op round. */
};

/* Set the first group of fields, which are borrowed, and leave the rest zero. */
typedef struct RunRecorder {
    const BestTimeRequests *best_times;
    const Round *round;
    Messenger *messenger;
    Leaderboard *leaderboard;

    WorldLabel world;    /* The last that was handed in. */
    RunWriter *runs;     /* During a race: one for each seat. */
    size_t run_bytes;    /* The memory that they hold. */
    InputLog *input_log; /* During a co-op round. */
    bool overflowed;     /* That grew too long, and has stopped. */
    ClaimBatch finishes; /* Not yet handed in. */
} RunRecorder;

/* Once the round is set up, and before anyone enters it. */
void run_recorder_start(RunRecorder *recorder, RoundId id, const PackedWorld *world);
/* Hands in the finishes that wait for the end of play, and frees what was noted. */
void run_recorder_stop(RunRecorder *recorder);
/* Before the change is made. */
void run_recorder_seat(RunRecorder *recorder, SeatChange change);
/* After round_step. */
void run_recorder_tick(RunRecorder *recorder);
