/* Writes down all that is done to a series of rounds. Every function accepts NULL, and then does
 * nothing. */
#pragma once
#include "shared/replay/seat_change.h"

typedef struct Recorder Recorder;

/* Given a block of entries about once a second. It must not block. */
typedef struct BlockSink {
    void (*take)(void *context, Bytes entries);
    void *context;
} BlockSink;

/* Asked before each round, with the sink's context. If it takes `ending` as its last entries and
 * returns true, what follows is a replay of its own. It must not block. */
typedef bool SinkCut(void *context, Bytes ending);

Recorder *recorder_create(BlockSink sink);
Recorder *recorder_create_in_parts(BlockSink sink, SinkCut *cut);
/* Marks the end, and hands over what is left. */
void recorder_destroy(Recorder *recorder);

/* Before the change is made. A round is recorded from its first player on. */
void recorder_seat(Recorder *recorder, const Round *round, const PackedWorld *world,
                   SeatChange change);
void recorder_note(Recorder *recorder, const char *command);
/* After round_step. */
void recorder_tick(Recorder *recorder, const Round *round);
/* Hands over what there is now, as when no tick will come for a while. */
void recorder_flush(Recorder *recorder);
