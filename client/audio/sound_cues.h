/* Decides what is heard. Our own player reports events, but of the others we get only snapshots, so
 * their sounds come from comparing one frame with the last. */
#pragma once
#include "client/audio/mixer.h"
#include "client/render/view.h"
#include "client/session/scene.h"
#include "shared/protocol/protocol.h"

typedef struct Cues {
    Cue items[MAX_VOICES];
    uint32_t count;
} Cues;

typedef struct Heard {
    uint64_t frame;
    Action action;
    uint8_t warps;
    bool shielded;
} Heard;

/* All zero has heard nothing yet. */
typedef struct SoundCues {
    uint64_t frame;
    uint32_t world_serial;
    int64_t chat_time;
    int32_t countdown; /* Seconds. */
    Heard others[MAX_PLAYERS];
    bool spent[MAX_OBJECTS];
} SoundCues;

/* The sounds that begin in this frame. `events` are our own player's. */
Cues sound_cues_hear(SoundCues *cues, const Scene *scene, const View *view, Events events);
