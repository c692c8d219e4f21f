/* Plays the sounds that go on for as long as they are asked for, such as engines. Every change of
 * loudness or pitch is a glide, so nothing clicks. */
#pragma once
#include <stddef.h>

#include "client/audio/synth.h"

enum { MAX_LOOPS = 8 };

typedef struct LoopCue {
    Loop loop;
    uint32_t source;   /* Tells one of a kind from another, from frame to frame. */
    float left, right; /* From 0 to 1. */
    float pitch;       /* 1 is as it was written. */
} LoopCue;

typedef struct LoopCues {
    LoopCue items[MAX_LOOPS];
    uint32_t count;
} LoopCues;

typedef struct LoopVoice {
    LoopCue now, wanted;
    double place; /* In samples. */
} LoopVoice;

typedef struct LoopMixer {
    Samples samples[LOOP_COUNT];
    LoopVoice voices[2 * MAX_LOOPS]; /* As many again may be dying away. */
} LoopMixer;

void loop_mixer_init(LoopMixer *mixer);
void loop_mixer_free(LoopMixer *mixer);
/* These play from now on, and all others die away. */
void loop_mixer_set(LoopMixer *mixer, const LoopCues *cues);
/* Adds to `frames` pairs of samples, left and right. */
void loop_mixer_add(LoopMixer *mixer, float *out, size_t frames);
