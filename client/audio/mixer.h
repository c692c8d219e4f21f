/* Adds up the sounds that are playing. It knows no device and no thread. */
#pragma once
#include "client/audio/loop_mixer.h"
#include "client/audio/music_player.h"

enum { MAX_VOICES = 24 };

/* A sound to play, and how loud in each ear, from 0 to 1. */
typedef struct Cue {
    Sound sound;
    float left, right;
} Cue;

typedef struct Voice {
    Cue cue;
    uint32_t left_to_play; /* Samples. */
} Voice;

typedef struct Mixer {
    Samples samples[SOUND_COUNT];
    Voice voices[MAX_VOICES];
    LoopMixer loops;
    MusicPlayer music;
} Mixer;

void mixer_init(Mixer *mixer);
void mixer_free(Mixer *mixer);
/* With every voice busy, the faintest gives way if the cue is louder. */
void mixer_play(Mixer *mixer, Cue cue);
/* Writes `frames` pairs of samples, left and right. */
void mixer_fill(Mixer *mixer, float *out, size_t frames);
