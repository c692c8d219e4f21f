/* Plays a tune as it is needed, note by note. So nothing is worked out in advance, and the last
 * notes of a loop ring on into its first. */
#pragma once
#include <stddef.h>

#include "client/audio/arrangement.h"
#include "shared/base/random.h"

enum { MUSIC_VOICES = 32 };

typedef struct MusicVoice {
    Struck note;
    float phase;        /* In cycles. */
    float onset, level; /* The first rises to 1, while the second falls from there. */
    uint32_t held;      /* Samples left. */
} MusicVoice;

typedef struct MusicPlayer {
    Wave waves[INSTRUMENT_COUNT];
    MusicVoice voices[MUSIC_VOICES];
    Random noise;
    Music playing, wanted;
    float gain, wanted_gain;
    uint32_t step;
    uint32_t until_step; /* Samples. */
} MusicPlayer;

/* Silent at first. */
void music_player_init(MusicPlayer *player);
/* Fades out before a new theme. At a gain of 0 the tune waits, and costs nothing. */
void music_player_set(MusicPlayer *player, Music theme, float gain);
/* Adds to `frames` pairs of samples, left and right. */
void music_player_add(MusicPlayer *player, float *out, size_t frames);

/* Of one step. */
uint32_t music_step_samples(const Tune *tune);
