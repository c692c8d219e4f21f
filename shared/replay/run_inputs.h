/* One racer's inputs from clock 0, in few bytes. With the stage, they are the whole run.
 *
 * The first byte is the buttons that were already down: a restart leaves them so, and a button
 * that is held is not pressed. Then each byte says, in its high half, for how many ticks the input
 * stays as it was, and in its low half which fields follow for the tick after those. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/sim/input.h"

enum { MAX_RUN_TICKS = 3600 * TICKS_PER_SECOND, MAX_RUN_BYTES = 256 << 10 };

typedef struct RunWriter {
    Buffer bytes; /* Owned. */
    Input last;
    uint8_t repeats; /* Of `last`, not yet written. A reader supplies those at the end. */
    int32_t ticks;
} RunWriter;

/* Forgets what it held, but keeps the memory. */
void run_begin(RunWriter *run, uint8_t held);
void run_add(RunWriter *run, Input input);

typedef struct RunReader {
    Bytes rest; /* Borrowed. */
    uint8_t held;
    uint8_t repeats;
    Input input;
} RunReader;

/* Any bytes are some run, of inputs that a player could give. */
RunReader run_read(Bytes bytes);
Input run_next(RunReader *reader);
