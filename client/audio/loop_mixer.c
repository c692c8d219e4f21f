#include "client/audio/loop_mixer.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "shared/base/memory.h"

/* The share of the way that a glide goes in a sample: most of it in 30 ms, and in 80 for pitch. */
static const float GAIN_GLIDE = 1 / (0.03F * SAMPLE_RATE);
static const float PITCH_GLIDE = 1 / (0.08F * SAMPLE_RATE);
static const float INAUDIBLE = 0.001F;

void loop_mixer_init(LoopMixer *mixer)
{
    *mixer = (LoopMixer){ 0 };
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) {
        mixer->samples[loop] = synth_render_loop(loop);
    }
}

void loop_mixer_free(LoopMixer *mixer)
{
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) {
        free(mixer->samples[loop].values);
    }
}

static bool is_silent(const LoopVoice *voice)
{
    return voice->now.left + voice->now.right + voice->wanted.left + voice->wanted.right <
           INAUDIBLE;
}

/* NULL while all are busy: the cue then waits for a later frame, as cutting one off would click. */
static LoopVoice *voice_for(LoopMixer *mixer, const LoopCue *cue)
{
    LoopVoice *spare = NULL;
    for (LoopVoice *voice = mixer->voices; voice < mixer->voices + COUNT_OF(mixer->voices);
         voice++) {
        if (is_silent(voice)) {
            spare = voice;
        } else if (voice->now.loop == cue->loop && voice->now.source == cue->source) {
            return voice;
        }
    }
    if (spare) {
        /* Each starts at a place of its own, or several alike would be one loud one. */
        const uint32_t place = cue->source * 7919 % mixer->samples[cue->loop].count;
        *spare =
            (LoopVoice){ .now = { cue->loop, cue->source, .pitch = cue->pitch }, .place = place };
    }
    return spare;
}

void loop_mixer_set(LoopMixer *mixer, const LoopCues *cues)
{
    for (size_t i = 0; i < COUNT_OF(mixer->voices); i++) {
        mixer->voices[i].wanted.left = mixer->voices[i].wanted.right = 0;
    }
    for (uint32_t i = 0; i < cues->count; i++) {
        LoopVoice *voice = voice_for(mixer, &cues->items[i]);
        if (voice) {
            voice->wanted = cues->items[i];
        }
    }
}

static float glide(float *value, float wanted, float share)
{
    /* Arriving exactly keeps a gain from dwindling into denormal numbers, which are slow. */
    const float gap = wanted - *value;
    return *value = fabsf(gap) < INAUDIBLE / 100 ? wanted : *value + gap * share;
}

static void add_voice(LoopVoice *voice, const Samples *samples, float *out, size_t frames)
{
    for (size_t frame = 0; frame < frames && !is_silent(voice); frame++) {
        const uint32_t index = (uint32_t)voice->place;
        const float before = samples->values[index];
        const float after = samples->values[(index + 1) % samples->count];
        const float value = before + (after - before) * (float)(voice->place - index);
        out[2 * frame] += value * glide(&voice->now.left, voice->wanted.left, GAIN_GLIDE);
        out[2 * frame + 1] += value * glide(&voice->now.right, voice->wanted.right, GAIN_GLIDE);
        voice->place += (double)glide(&voice->now.pitch, voice->wanted.pitch, PITCH_GLIDE);
        voice->place -= voice->place >= samples->count ? samples->count : 0;
    }
}

void loop_mixer_add(LoopMixer *mixer, float *out, size_t frames)
{
    for (LoopVoice *voice = mixer->voices; voice < mixer->voices + COUNT_OF(mixer->voices);
         voice++) {
        add_voice(voice, &mixer->samples[voice->now.loop], out, frames);
    }
}
