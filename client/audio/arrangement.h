/* Says which notes of a tune begin on each step. */
#pragma once
#include "client/audio/tunes.h"

enum { MAX_STRUCK = 4 }; /* The melody, the harmony, the bass and a drum. */

typedef struct Struck {
    InstrumentId instrument;
    float hertz;
    uint32_t steps;    /* For which it is held. */
    float left, right; /* From 0 to 1. */
} Struck;

/* Until it goes round again. */
uint32_t arrangement_steps(const Tune *tune);
/* Returns how many. */
uint32_t arrangement_strike(const Tune *tune, uint32_t step, Struck notes[MAX_STRUCK]);
