/* The game's music, written down. Every tune is in a mode of C major, so that it agrees with the
 * sounds.
 *
 * A line has a character for each step, which is an eighth note, and a space after each bar:
 *   1 to 7   a degree of the mode; A to G are an octave lower, and a to g an octave higher
 *   -        holds the note before
 *   .        rests
 * The bass and the harmony are one bar, whose degrees count from the root of the bar's chord. */
#pragma once
#include <stdbool.h>

#include "client/audio/instruments.h"
#include "shared/sim/music.h"

enum { STRAIN_BARS = 8, DEGREES = 7 };

/* A tonic, as so many white keys above middle C. */
typedef enum {
    KEY_A_MINOR = -2,
    KEY_C_MAJOR = 0,
    KEY_D_DORIAN,
    KEY_E_PHRYGIAN,
    KEY_F_LYDIAN
} MusicalKey;

typedef struct Strain {
    const char *chords; /* The root of each bar's triad. */
    const char *melody;
} Strain;

typedef struct Accompaniment {
    InstrumentId instrument;
    const char *bar;
} Accompaniment;

typedef struct Tune {
    MusicalKey key;
    uint32_t tempo; /* Steps a minute. */
    float gain;     /* Makes it as loud as the others. */
    InstrumentId leads[2];
    Strain verse, bridge;
    Accompaniment bass, harmony;
    const char *drums; /* A bar of k, s and h for the kick, the snare and the hi-hat. */
} Tune;

extern const Tune TUNES[MUSIC_COUNT];

/* False if the character is no note. Degrees count from 0. */
bool tune_degree(char written, int32_t *degree);
/* In hertz, of the note so many white keys above middle C. */
float tune_pitch(int32_t white_keys);
