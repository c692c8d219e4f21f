/* The audio device. NULL is a speaker that makes no sound, which every function accepts. */
#pragma once
#include <stdbool.h>

#include "client/audio/mixer.h"

typedef struct Speaker Speaker;

/* NULL if there is no device. */
Speaker *speaker_open(void);
void speaker_close(Speaker *speaker);
/* `volume` is in percent. */
void speaker_play(Speaker *speaker, Cue cue, int32_t volume);
/* These go on until the next call. */
void speaker_set_loops(Speaker *speaker, LoopCues cues, int32_t volume);
void speaker_set_music(Speaker *speaker, Music theme, int32_t volume);
/* Hushing ends the loops and the music, and cues are dropped while it lasts. */
void speaker_hush(Speaker *speaker, bool hushed);
