/* Turns the round of a playback into a scene, as one of its players would have had it. */
#pragma once
#include "client/session/scene.h"
#include "shared/replay/playback.h"

/* All zero remembers nothing. */
typedef struct ReplayScene {
    /* As things were a tick ago, to draw between then and now. */
    uint32_t rounds;
    bool seated[MAX_PLAYERS];
    Player players[MAX_PLAYERS];

    /* What the latest scene points to. */
    Figure others[MAX_PLAYERS];
    Standing standings[MAX_PLAYERS];
} ReplayScene;

/* Call before each playback_step. */
void replay_scene_remember(ReplayScene *replay_scene, const Playback *playback);
/* The instant `fraction` of the way through the last tick. It borrows from both arguments. */
Scene replay_scene_build(ReplayScene *replay_scene, const Playback *playback, uint32_t seat,
                         float fraction);
