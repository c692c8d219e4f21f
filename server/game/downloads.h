/* Sends the world to those who lack it, a little on each tick, so that nobody playing notices. */
#pragma once
#include "server/game/outbox.h"

enum {
    /* To everyone together. The more play, the less of a tick there is to spare. */
    MAX_PIECES_PER_TICK = 128,
    MIN_PIECES_PER_TICK = 48,
    PIECES_PER_MEMBER = 96, /* A tick. */
};

/* Begins or, past what they have of it already, goes on. Nothing is sent twice in a round. */
void downloads_request(Member *member, uint32_t offset);
/* `turn` is the seat that was served last, and `world` is packed. */
void downloads_tick(uint32_t *turn, Outbox *outbox, RoundId round, Bytes world);
