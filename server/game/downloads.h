/* Sends the world to those who lack it, a little on each tick, so that nobody playing notices. */
#pragma once
#include "server/game/messenger.h"

enum {
    /* To everyone together. The most is 40 Mbit/s, to leave an uplink room for snapshots. */
    MIN_PIECES_PER_TICK = 48,
    MAX_PIECES_PER_TICK = 76,
};

/* All zero to begin with. */
typedef struct Downloads {
    uint32_t turn;        /* The member who was served last. */
    int32_t extra_pieces; /* That ticks have had time for, above the least. */
    bool spent;           /* The last tick sent all that it might. */
} Downloads;

/* Begins or, past what they have of it already, goes on. Nothing is sent twice in a round. */
void downloads_request(Member *member, uint32_t offset);
/* `world` is packed. */
void downloads_tick(Downloads *downloads, Messenger *messenger, RoundId round, Bytes world);
/* Call it after each tick, with the time that it took to read, step and send. */
void downloads_note_work(Downloads *downloads, Nanos work);
