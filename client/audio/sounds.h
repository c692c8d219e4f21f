/* Every sound of the game, written as a few notes for synth.h to play. */
#pragma once
#include "shared/sim/events.h"

/* One for each Event, and then these. */
enum {
    SOUND_MOVE = EVENT_COUNT,
    SOUND_CHOOSE,
    SOUND_CHAT,
    SOUND_COUNTDOWN,
    SOUND_GO,
    SOUND_CRATE_LAND,
    SOUND_CRATE_HOME,
    SOUND_BLAST,
    SOUND_MINE_WAKE,
    SOUND_MINE_BURST,
    SOUND_SHOT,
    SOUND_PLATE_UP,
    SOUND_GATE_OPEN,
    SOUND_GATE_SHUT,
    SOUND_PING,
    SOUND_EMOTE,
    SOUND_GOOD_NEWS,
    SOUND_BAD_NEWS,
    SOUND_MEDAL,
    SOUND_COUNT,
    SOUND_NONE = SOUND_COUNT,
};
typedef uint32_t Sound;

typedef enum {
    TIMBRE_PURE,
    TIMBRE_REED,
    TIMBRE_BUZZ,
    TIMBRE_BELL,
    TIMBRE_WOBBLE,
    TIMBRE_NOISE
} Timbre;

typedef struct Note {
    Timbre timbre;
    int16_t start, length; /* Milliseconds. A note of no length ends the list. */
    int16_t from, to;      /* Hertz, gliding. For noise, where it is cut off. */
    int16_t loudness;      /* Percent. */
} Note;

enum { MAX_NOTES = 6 };

extern const Note SOUNDS[SOUND_COUNT][MAX_NOTES];

/* The sounds that go on for as long as their cause does. */
typedef enum {
    LOOP_ROTOR,
    LOOP_FAN,
    LOOP_MOTOR,
    LOOP_ROLL,
    LOOP_SCRAPE,
    LOOP_FUSE,
    LOOP_WASP,
    LOOP_COUNT,
} Loop;

/* A steady note that throbs. A loop lasts a second, so whole numbers make it seamless. */
typedef struct Drone {
    Timbre timbre;
    int16_t hertz;
    int16_t loudness; /* Percent. A drone with none ends the list. */
    int16_t beats;    /* A second. */
    int16_t depth;    /* Percent of its loudness that it loses between them. */
} Drone;

enum { MAX_DRONES = 3 };

extern const Drone LOOPS[LOOP_COUNT][MAX_DRONES];
