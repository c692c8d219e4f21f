/* The server's time, which it sets and its parts read. */
#pragma once
#include "shared/protocol/protocol.h"

typedef struct GameClock {
    Nanos now;                 /* As the latest pass was told. */
    NetTick tick;              /* The last one run. */
    int32_t snapshot_interval; /* Ticks. See snapshot_throttle.h. */
} GameClock;
