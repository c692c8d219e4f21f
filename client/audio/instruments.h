/* What the music is played on. */
#pragma once
#include <stdint.h>

typedef enum {
    INSTRUMENT_FLUTE,
    INSTRUMENT_REED,
    INSTRUMENT_BRASS,
    INSTRUMENT_STRINGS,
    INSTRUMENT_HARP,
    INSTRUMENT_MARIMBA,
    INSTRUMENT_BELLS,
    INSTRUMENT_BASS,
    INSTRUMENT_KICK,
    INSTRUMENT_SNARE,
    INSTRUMENT_HI_HAT,
    INSTRUMENT_COUNT,
} InstrumentId;

enum { HARMONICS = 6, WAVE_SAMPLES = 512 };

typedef struct Instrument {
    float harmonics[HARMONICS];
    float noise;
    float attack;  /* Seconds to full strength. */
    float decay;   /* Seconds in which a held note fades to a third. */
    float release; /* The same, once it is let go. */
    float sag;     /* The same for a drum's pitch, or 0. */
} Instrument;

extern const Instrument INSTRUMENTS[INSTRUMENT_COUNT];

/* One cycle of an instrument's tone, and its first sample again. */
typedef struct Wave {
    float at[WAVE_SAMPLES + 1];
} Wave;

void instrument_wave(InstrumentId id, Wave *wave);
