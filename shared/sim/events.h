/* What happened to a player on one tick. The simulation only reports these; sound and effects come
 * from whoever reads them, who can tell a new tick from a replayed one. */
#pragma once
#include <stdint.h>

typedef enum {
    EVENT_JUMP,
    EVENT_LAND,
    EVENT_HIT,
    EVENT_FALL,
    EVENT_PICKUP, /* Beside one of the next four. */
    EVENT_TREASURE,
    EVENT_EGG,
    EVENT_SHIELD,
    EVENT_KEY,
    EVENT_CHECKPOINT,
    EVENT_EXIT,
    EVENT_STOMP,
    EVENT_SPRING,
    EVENT_SPLASH,
    EVENT_LOW_BREATH,
    EVENT_SWITCH,
    EVENT_DOOR,
    EVENT_CRUMBLE,
    EVENT_FLATTEN,
    EVENT_TELEPORT,
    EVENT_RESPAWN,
    EVENT_OUT,
    EVENT_RESTART,
    EVENT_COUNT,
} Event;

/* A bit for each Event. */
typedef uint32_t Events;

#define EVENT_BIT(event) ((Events)1 << (event))

extern const char *const EVENT_NAMES[EVENT_COUNT];
