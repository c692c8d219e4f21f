/* Turns a sound's notes into samples. */
#pragma once
#include "client/audio/sounds.h"

enum { SAMPLE_RATE = 44100 };
#define RADIANS_A_CYCLE 6.2831853F

/* Mono, from -1 to 1. */
typedef struct Samples {
    float *values; /* Owned. */
    uint32_t count;
} Samples;

Samples synth_render(Sound sound);
/* Its end runs into its start without a seam. */
Samples synth_render_loop(Loop loop);
