/* Every sound of the game, written as a few notes for synth.h to play. */
#pragma once
#include "shared/sim/events.h"

/* One for each Event, and then these. */
enum { SOUND_MOVE = EVENT_COUNT, SOUND_CHOOSE, SOUND_CHAT, SOUND_COUNTDOWN, SOUND_GO, SOUND_COUNT };
typedef uint32_t Sound;

typedef enum { TIMBRE_PURE, TIMBRE_REED, TIMBRE_BELL, TIMBRE_WOBBLE, TIMBRE_NOISE } Timbre;

typedef struct Note {
    Timbre timbre;
    int16_t start, length; /* Milliseconds. A note of no length ends the list. */
    int16_t from, to;      /* Hertz, gliding. For noise, where it is cut off. */
    int16_t loudness;      /* Percent. */
} Note;

enum { MAX_NOTES = 6 };

extern const Note SOUNDS[SOUND_COUNT][MAX_NOTES];
