#include "client/audio/instruments.h"

#include <math.h>

#include "client/audio/synth.h"

const Instrument INSTRUMENTS[INSTRUMENT_COUNT] = {
    [INSTRUMENT_FLUTE] = { { 0.8F, 0.22F, 0.06F }, .attack = 0.04F, .decay = 2, .release = 0.07F },
    [INSTRUMENT_REED] = { { 0.7F, 0.05F, 0.3F, 0.04F, 0.12F },
                          .attack = 0.012F,
                          .decay = 1.2F,
                          .release = 0.05F },
    [INSTRUMENT_BRASS] = { { 0.55F, 0.4F, 0.28F, 0.18F, 0.1F, 0.05F },
                           .attack = 0.03F,
                           .decay = 1.5F,
                           .release = 0.06F },
    [INSTRUMENT_STRINGS] = { { 0.6F, 0.3F, 0.18F, 0.12F, 0.08F, 0.05F },
                             .attack = 0.09F,
                             .decay = 3,
                             .release = 0.14F },
    [INSTRUMENT_HARP] = { { 1, 0.4F, 0.16F, 0.06F },
                          .attack = 0.004F,
                          .decay = 0.4F,
                          .release = 0.25F },
    [INSTRUMENT_MARIMBA] = { { 1.3F, 0, 0, 0.25F },
                             .attack = 0.003F,
                             .decay = 0.2F,
                             .release = 0.18F },
    [INSTRUMENT_BELLS] = { { 0.9F, 0.35F, 0, 0.18F, 0, 0.08F },
                           .attack = 0.003F,
                           .decay = 0.6F,
                           .release = 0.35F },
    /* Its overtones are all that a phone's speaker gives of it. */
    [INSTRUMENT_BASS] = { { 0.8F, 0.42F, 0.2F, 0.08F },
                          .attack = 0.008F,
                          .decay = 0.8F,
                          .release = 0.05F },
    [INSTRUMENT_KICK] = { { 1.3F },
                          .attack = 0.002F,
                          .decay = 0.07F,
                          .release = 0.07F,
                          .sag = 0.09F },
    [INSTRUMENT_SNARE] = { { 0.3F },
                           .noise = 0.32F,
                           .attack = 0.002F,
                           .decay = 0.05F,
                           .release = 0.05F,
                           .sag = 0.4F },
    [INSTRUMENT_HI_HAT] = { .noise = 0.14F, .attack = 0.002F, .decay = 0.018F, .release = 0.018F },
};

void instrument_wave(InstrumentId id, Wave *wave)
{
    for (int32_t i = 0; i <= WAVE_SAMPLES; i++) {
        wave->at[i] = 0;
        for (int32_t harmonic = 0; harmonic < HARMONICS; harmonic++) {
            wave->at[i] += INSTRUMENTS[id].harmonics[harmonic] *
                           sinf(RADIANS_A_CYCLE * (float)(i * (harmonic + 1)) / WAVE_SAMPLES);
        }
    }
}
