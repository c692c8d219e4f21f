/* What was done to one round, noted as cheaply as can be. The checks and keyframes that make it a
 * replay are worked out later, by simulating it again, and only if somebody wants one. */
#pragma once
#include "shared/replay/seat_change.h"

/* All zero is empty. Free the bytes. They never leave the process, and so are trusted. */
typedef struct InputLog {
    Buffer bytes;
    Input inputs[MAX_PLAYERS]; /* As last noted. */
} InputLog;

void input_log_seat(InputLog *input_log, SeatChange change);
/* After round_step. */
void input_log_tick(InputLog *input_log, const Round *round);
/* The input log of a race in which seat 0 makes this run (see run_inputs.h), alone. The caller
 * frees it. */
Buffer input_log_of_run(Bytes run, int32_t ticks, const char *name);

typedef struct Finish {
    uint16_t seat;
    int32_t ticks;
} Finish;

/* Plays the input log on a fresh round, and appends the whole replay file to `out`. False unless
 * all of `finishes` happen, in that order. */
bool input_log_to_replay(Bytes input_log, Round *round, const PackedWorld *world,
                         const Finish *finishes, size_t finish_count, Buffer *out);
