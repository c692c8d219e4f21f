#include "client/audio/synth.h"

#include <math.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"

enum { BUZZ_HARMONICS = 8 };

static const float ATTACK = 0.004F; /* Seconds. Any shorter would click. */

typedef struct Oscillator {
    float phase; /* Radians. */
    float noise; /* Low-passed. */
    Random random;
} Oscillator;

static uint32_t in_samples(int32_t milliseconds)
{
    return (uint32_t)(milliseconds * SAMPLE_RATE / 1000);
}

/* Tones are sums of a few sines, which unlike a square wave do not alias. */
static float next_value(Oscillator *oscillator, Timbre timbre, float hertz, float seconds)
{
    const float vibrato =
        timbre == TIMBRE_WOBBLE ? 1 + 0.09F * sinf(RADIANS_A_CYCLE * 17 * seconds) : 1;
    const float step = RADIANS_A_CYCLE * hertz * vibrato / SAMPLE_RATE;
    const float phase = oscillator->phase += step;
    switch (timbre) {
    case TIMBRE_REED:
        return 0.8F * sinf(phase) + 0.25F * sinf(3 * phase) + 0.1F * sinf(5 * phase);
    case TIMBRE_BUZZ: {
        float sum = 0;
        for (int32_t harmonic = 1; harmonic <= BUZZ_HARMONICS; harmonic++) {
            sum += sinf((float)harmonic * phase) / (float)harmonic;
        }
        return 0.58F * sum;
    }
    case TIMBRE_BELL:
        return 0.75F * sinf(phase) + 0.25F * sinf(2.76F * phase) * expf(-14 * seconds);
    case TIMBRE_NOISE: {
        const float white = (float)random_between(&oscillator->random, -1500, 1500) / 1000;
        return oscillator->noise += (white - oscillator->noise) * step / (1 + step);
    }
    default:
        return sinf(phase);
    }
}

static void add_note(float *values, const Note *note)
{
    Oscillator oscillator = { .random = { (uint64_t)note->from } };
    const uint32_t count = in_samples(note->length);
    for (uint32_t i = 0; i < count; i++) {
        const float done = (float)i / (float)count;
        const float seconds = (float)i / SAMPLE_RATE;
        const float hertz = (float)note->from * powf((float)note->to / (float)note->from, done);
        const float fade = note->timbre == TIMBRE_BELL ? (1 - done) * (1 - done) : 1 - done;
        values[i] += next_value(&oscillator, note->timbre, hertz, seconds) *
                     fminf(seconds / ATTACK, fade) * (float)note->loudness / 100;
    }
}

Samples synth_render(Sound sound)
{
    const Note *notes = SOUNDS[sound];
    Samples samples = { 0 };
    for (int32_t i = 0; i < MAX_NOTES; i++) {
        const uint32_t end = in_samples(notes[i].start) + in_samples(notes[i].length);
        samples.count = end > samples.count ? end : samples.count;
    }
    samples.values = memory_new(samples.count, sizeof *samples.values);
    for (int32_t i = 0; i < MAX_NOTES; i++) {
        add_note(samples.values + in_samples(notes[i].start), &notes[i]);
    }
    return samples;
}

/* In radians, of something that goes round `hertz` times in a second of samples. */
static float phase_at(uint32_t sample, int32_t hertz)
{
    return RADIANS_A_CYCLE * (float)(sample * (uint32_t)hertz % SAMPLE_RATE) / SAMPLE_RATE;
}

static void add_drone(float *values, const Drone *drone)
{
    Oscillator oscillator = { 0 };
    /* Noise goes round once unheard, so that its filter starts as it will end. */
    for (int32_t lap = drone->timbre == TIMBRE_NOISE ? 0 : 1; lap <= 1; lap++) {
        oscillator.random = (Random){ (uint64_t)drone->hertz };
        for (uint32_t i = 0; i < SAMPLE_RATE; i++) {
            oscillator.phase = phase_at(i, drone->hertz);
            const float swell = (1 + cosf(phase_at(i, drone->beats))) / 2;
            const float gain = 1 - (1 - swell * swell) * (float)drone->depth / 100;
            values[i] += next_value(&oscillator, drone->timbre, drone->hertz, 0) * gain *
                         (float)(lap * drone->loudness) / 100;
        }
    }
}

Samples synth_render_loop(Loop loop)
{
    const Samples samples = { memory_new(SAMPLE_RATE, sizeof *samples.values), SAMPLE_RATE };
    for (int32_t i = 0; i < MAX_DRONES && LOOPS[loop][i].loudness > 0; i++) {
        add_drone(samples.values, &LOOPS[loop][i]);
    }
    return samples;
}
