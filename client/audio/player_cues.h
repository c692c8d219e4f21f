/* The sounds of players. Our own reports events, but of the others we get only snapshots, so theirs
 * come from comparing one frame with the last. */
#pragma once
#include "client/audio/ears.h"
#include "shared/protocol/protocol.h"

typedef struct HeardPlayer {
    uint64_t frame;
    Figure figure;  /* Its name is not to be followed. */
    double time;    /* Ticks on the scene's clock. */
    vec3s velocity; /* Blocks a second, smoothed. */
} HeardPlayer;

/* All zero has heard nothing yet. */
typedef struct PlayerCues {
    HeardPlayer others[MAX_PLAYERS];
} PlayerCues;

/* Someone who was not there at `frame` - 1 is a newcomer, of whom nothing is news. */
void player_cues_hear(PlayerCues *cues, Ears *ears, uint64_t frame);
