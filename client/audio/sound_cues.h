/* Decides what is heard in a frame. */
#pragma once
#include "client/audio/mechanism_cues.h"
#include "client/audio/mover_cues.h"
#include "client/audio/object_cues.h"
#include "client/audio/player_cues.h"
#include "client/audio/team_cues.h"
#include "client/audio/wiring_cues.h"

/* All zero has heard nothing yet. */
typedef struct SoundCues {
    uint64_t frame;
    uint32_t world_serial;
    int32_t clock; /* The latest that has been heard. A correction may set the scene's back. */
    int64_t chat_time;
    int32_t countdown; /* Seconds. */
    PlayerCues players;
    ObjectCues objects;
    MoverCues movers;
    MechanismCues mechanisms;
    WiringCues wiring;
    TeamCues team;
} SoundCues;

/* `events` are our own player's. */
Cues sound_cues_hear(SoundCues *cues, const Scene *scene, const View *view, Events events);
