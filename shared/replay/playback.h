/* Simulates a replay again, and checks each tick against what was recorded. That proves that a run
 * was legal, though not that a person played it. */
#pragma once
#include "shared/replay/entry.h"

/* Where an entry is. */
typedef struct Bookmark {
    Bytes file;  /* Borrowed: from the start of its block. */
    size_t skip; /* Bytes of the unpacked block that come before it. */
} Bookmark;

/* The start of a round, which depends on nothing before it but the world. */
typedef struct Chapter {
    Bookmark start;
    Bookmark world;  /* The latest round up to this one that carries a world. */
    uint32_t rounds; /* Before it, */
    uint64_t ticks;  /* and in those. */
} Chapter;

typedef struct Playback {
    Bytes file; /* Borrowed: what is left of it. */
    Buffer block;
    Bytes entries; /* What is left of the block. */
    Bookmark mark; /* Of the entry last read. */
    Unpacker unpacker;
    Buffer scratch;

    World *world;
    WorldLabel label;
    uint32_t world_serial; /* Changes when the world does. */
    Round round;           /* Has seats once the first round has begun. */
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
/* Reads a playback that has just been opened to its end, without simulating, and appends a Chapter
 * for each round. That finds damage, and sets `ticks` and `whole`. Approach a tick before stepping.
 */
bool playback_skim(Playback *playback, Buffer *chapters, Error *error);
/* Goes to the last keyframe, or the start of the round, before a tick of that chapter, unless it is
 * nearer already. What it passes over is not simulated, and so is not proved. */
bool playback_approach(Playback *playback, const Chapter *chapter, uint64_t tick, Error *error);
