#include "client/audio/mixer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void mixer_init(Mixer *mixer)
{
    *mixer = (Mixer){ 0 };
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        mixer->samples[sound] = synth_render(sound);
    }
    loop_mixer_init(&mixer->loops);
    music_player_init(&mixer->music);
}

void mixer_free(Mixer *mixer)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        free(mixer->samples[sound].values);
    }
    loop_mixer_free(&mixer->loops);
}

static float loudness(const Voice *voice)
{
    return voice->left_to_play > 0 ? voice->cue.left + voice->cue.right : 0;
}

void mixer_play(Mixer *mixer, Cue cue)
{
    const Voice fresh = { cue, mixer->samples[cue.sound].count };
    Voice *faintest = mixer->voices;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
        faintest = loudness(voice) < loudness(faintest) ? voice : faintest;
    }
    if (loudness(&fresh) >= loudness(faintest)) {
        *faintest = fresh;
    }
}

void mixer_fill(Mixer *mixer, float *out, size_t frames)
{
    memset(out, 0, 2 * frames * sizeof *out);
    loop_mixer_add(&mixer->loops, out, frames);
    music_player_add(&mixer->music, out, frames);
    for (size_t frame = 0; frame < frames; frame++) {
        float left = out[2 * frame];
        float right = out[2 * frame + 1];
        for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
            if (voice->left_to_play > 0) {
                const Samples *samples = &mixer->samples[voice->cue.sound];
                const float value = samples->values[samples->count - voice->left_to_play--];
                left += value * voice->cue.left;
                right += value * voice->cue.right;
            }
        }
        /* A crowd is squeezed into range, where clipping would crackle. */
        out[2 * frame] = tanhf(left);
        out[2 * frame + 1] = tanhf(right);
    }
}
