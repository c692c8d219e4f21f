/* Simulates a replay again, and checks each tick against what was recorded. That proves that a run
 * was legal, though not that a person played it. */
#pragma once
#include "shared/net/protocol.h"
#include "shared/replay/entry.h"

typedef struct Playback {
    Bytes file; /* Borrowed: what is left of it. */
    Buffer block;
    Bytes entries; /* What is left of the block. */
    Unpacker unpacker;
    Buffer scratch;

    World *world;
    WorldLabel label;
    Round round; /* Has seats once the first round has begun. */
    uint32_t rounds;
    uint64_t ticks; /* Played so far, in all rounds. */
    uint64_t chain;
    bool whole; /* Its end was marked, so it was not cut short. */
    Input inputs[MAX_PLAYERS];
    char names[MAX_PLAYERS][NAME_BYTES];
} Playback;

typedef enum { PLAYBACK_TICK, PLAYBACK_END, PLAYBACK_FAILED } PlaybackResult;

/* Returns NULL if it is not a replay that we can read. */
Playback *playback_open(Bytes file, Error *error);
void playback_close(Playback *playback); /* Accepts NULL. */
/* Plays up to and including the next tick. */
PlaybackResult playback_step(Playback *playback, Error *error);
