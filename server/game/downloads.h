/* Sends the world to those who lack it, a little on each tick, so that nobody playing notices. */
#pragma once
#include "server/game/outbox.h"

enum {
    PIECES_PER_TICK = 48,
    PIECES_PER_MEMBER = 8, /* A tick. */
    DOWNLOAD_WINDOW_BYTES = 48 * 1024,
};

/* `turn` is the seat that was served last, and `world` is packed. */
void downloads_tick(uint32_t *turn, Outbox *outbox, RoundId round, Bytes world);
