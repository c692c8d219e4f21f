/* What was done to one round, noted as cheaply as can be. The checks and keyframes that make it a
 * replay are worked out later, by simulating it again, and only if somebody wants one. */
#pragma once
#include "shared/net/protocol.h"
#include "shared/replay/seat_change.h"

/* All zero is empty. Free the bytes. They never leave the process, and so are trusted. */
typedef struct Journal {
    Buffer bytes;
    Input inputs[MAX_PLAYERS]; /* As last noted. */
} Journal;

void journal_seat(Journal *journal, SeatChange change);
/* After round_step. */
void journal_tick(Journal *journal, const Round *round);
/* The journal of a race in which seat 0 makes this run (see run.h), alone. The caller frees it. */
Buffer journal_of_run(Bytes run, int32_t ticks, const char *name);

typedef struct Finish {
    uint16_t seat;
    int32_t ticks;
} Finish;

/* Plays the journal on a fresh round, and appends the whole replay file to `out`. False unless
 * all of `finishes` happen, in that order. */
bool journal_to_replay(Bytes journal, Round *round, const PackedWorld *world,
                       const Finish *finishes, size_t finish_count, Buffer *out);
