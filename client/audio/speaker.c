#include "client/audio/speaker.h"

#include <SDL.h>
#include <stdlib.h>

#include "shared/base/memory.h"

struct Speaker {
    SDL_AudioDeviceID device;
    bool hushed;
    Music theme;
    Mixer mixer; /* Shared with SDL's audio thread, under the device's lock. */
};

static void fill(void *context, Uint8 *stream, int bytes)
{
    mixer_fill(context, (void *)stream, (size_t)bytes / (2 * sizeof(float)));
}

Speaker *speaker_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return NULL;
    }
    Speaker *speaker = memory_new(1, sizeof *speaker);
    const SDL_AudioSpec wanted = {
        .freq = SAMPLE_RATE,
        .format = AUDIO_F32SYS,
        .channels = 2,
        .samples = 1024,
        .callback = fill,
        .userdata = &speaker->mixer,
    };
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device == 0) {
        free(speaker);
        return NULL;
    }
    mixer_init(&speaker->mixer);
    SDL_PauseAudioDevice(speaker->device, 0);
    return speaker;
}

void speaker_close(Speaker *speaker)
{
    if (speaker) {
        SDL_CloseAudioDevice(speaker->device);
        mixer_free(&speaker->mixer);
        free(speaker);
    }
}

void speaker_hush(Speaker *speaker, bool hushed)
{
    if (speaker) {
        speaker->hushed = hushed;
    }
    if (speaker && hushed) {
        speaker_set_loops(speaker, (LoopCues){ 0 }, 0);
        speaker_set_music(speaker, speaker->theme, 0);
    }
}

/* Squared, so that equal steps sound about equal. */
static float gain_of(int32_t volume)
{
    return (float)(volume * volume) / (100 * 100);
}

void speaker_play(Speaker *speaker, Cue cue, int32_t volume)
{
    if (speaker && !speaker->hushed) {
        const float gain = gain_of(volume);
        SDL_LockAudioDevice(speaker->device);
        mixer_play(&speaker->mixer, (Cue){ cue.sound, cue.left * gain, cue.right * gain });
        SDL_UnlockAudioDevice(speaker->device);
    }
}

void speaker_set_loops(Speaker *speaker, LoopCues cues, int32_t volume)
{
    if (speaker) {
        for (uint32_t i = 0; i < cues.count; i++) {
            cues.items[i].left *= gain_of(volume);
            cues.items[i].right *= gain_of(volume);
        }
        SDL_LockAudioDevice(speaker->device);
        loop_mixer_set(&speaker->mixer.loops, &cues);
        SDL_UnlockAudioDevice(speaker->device);
    }
}

void speaker_set_music(Speaker *speaker, Music theme, int32_t volume)
{
    if (speaker) {
        speaker->theme = theme;
        SDL_LockAudioDevice(speaker->device);
        music_player_set(&speaker->mixer.music, theme, speaker->hushed ? 0 : gain_of(volume));
        SDL_UnlockAudioDevice(speaker->device);
    }
}
