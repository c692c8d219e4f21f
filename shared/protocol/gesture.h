/* What a player can say without words: a ping at a place, or an emote. */
#pragma once
#include "shared/protocol/snapshot_crowd.h"

enum {
    PING_SECONDS = 6, /* For which each is shown. */
    EMOTE_SECONDS = 3,
    GESTURE_BURST = 3, /* For one player; after that, one a second. */
};

/* The numbers are part of the protocol. */
typedef enum {
    EMOTE_NONE,
    EMOTE_WAVE,
    EMOTE_COME,
    EMOTE_WAIT,
    EMOTE_HELP,
    EMOTE_THANKS,
    EMOTE_CHEER,
    EMOTE_COUNT,
} Emote;

/* What each says, such as "Come here!". */
extern const char *const EMOTE_WORDS[EMOTE_COUNT];

typedef struct Gesture {
    PlayerId player; /* Not sent by a client. */
    Emote emote;     /* EMOTE_NONE for a ping, */
    Vec3 place;      /* which is at this point. */
} Gesture;

/* Whether a ping may be there: in the world, or not far outside it. */
bool gesture_can_point_at(const World *world, Vec3 place);
