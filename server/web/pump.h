/* The thread that reads and writes every WebSocket, so that the tick makes no call for any of them.
 * It knows frames and sockets, and nothing of who may play. */
#pragma once
#include "server/web/memo_box.h"
#include "server/web/web_counters.h"

enum {
    FRAME_BURST = 8000, /* Of any kind. Twice what the game takes from a player, as is the rate. */
    FRAMES_A_SECOND = 2000,
    MAX_QUEUED_BYTES = 1 << 20, /* For one connection. The game drops a player well before. */
    MAX_NEWS_BYTES = 1 << 20,   /* With more waiting for the tick, nothing is read. */
    LINGER_SECONDS = 2,         /* For the other side to read a farewell and close. */
};

typedef struct Pump Pump;

typedef struct PumpConfig {
    uint32_t slot_count;
    MemoBox *orders; /* To the pump. All three are borrowed. */
    MemoBox *news;   /* From it. */
    WebCounters *counters;
} PumpConfig;

/* NULL, with errno set, if there is no thread or file to be had. */
Pump *pump_start(const PumpConfig *config);
/* Carries out the orders so far, and gives farewells a moment to arrive. Accepts NULL. */
void pump_stop(Pump *pump);

/* Call it for each MEMO_MESSAGE, before that is posted. */
void pump_expect(Pump *pump, PeerId peer, size_t size);
/* Those bytes, and all others that the kernel has not taken yet. */
size_t pump_backlog(const Pump *pump, PeerId peer);
