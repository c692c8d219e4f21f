#include "client/audio/music_player.h"

#include <math.h>
#include <string.h>

#include "client/audio/synth.h"

enum { BLOCK_FRAMES = 256 };

static const float LEVEL = 0.1F;       /* Well under the sounds, which must be heard through it. */
static const float FADE = 0.6F;        /* Seconds, from full gain to none. */
static const float INAUDIBLE = 0.002F; /* Of a note's level. */

void music_player_init(MusicPlayer *player)
{
    *player = (MusicPlayer){ 0 };
    for (InstrumentId id = 0; id < INSTRUMENT_COUNT; id++) {
        instrument_wave(id, &player->waves[id]);
    }
}

void music_player_set(MusicPlayer *player, Music theme, float gain)
{
    player->wanted = theme;
    player->wanted_gain = gain;
}

uint32_t music_step_samples(const Tune *tune)
{
    return 60 * SAMPLE_RATE / tune->tempo;
}

static void take_step(MusicPlayer *player)
{
    const Tune *tune = &TUNES[player->playing];
    Struck notes[MAX_STRUCK];
    const uint32_t count = arrangement_strike(tune, player->step, notes);
    player->step = (player->step + 1) % arrangement_steps(tune);
    player->until_step = music_step_samples(tune);
    for (uint32_t i = 0; i < count; i++) {
        MusicVoice *faintest = player->voices;
        for (MusicVoice *voice = faintest; voice < player->voices + MUSIC_VOICES; voice++) {
            faintest = voice->level < faintest->level ? voice : faintest;
        }
        /* Let go a little early, so that a repeated note is heard as two. */
        const uint32_t held = notes[i].steps * player->until_step - player->until_step / 5;
        *faintest = (MusicVoice){ notes[i], .level = 1, .held = held };
    }
}

/* What is left after one sample. */
static float kept_of(float seconds)
{
    return seconds > 0 ? expf(-1 / (seconds * SAMPLE_RATE)) : 1;
}

static void add_voice(MusicPlayer *player, MusicVoice *voice, float (*block)[2], uint32_t frames)
{
    const Instrument *instrument = &INSTRUMENTS[voice->note.instrument];
    const float *wave = player->waves[voice->note.instrument].at;
    const float kept = kept_of(voice->held > 0 ? instrument->decay : instrument->release);
    const float pitch_kept = kept_of(instrument->sag);
    const float rise = 1 / (instrument->attack * SAMPLE_RATE);
    MusicVoice now = *voice;
    for (uint32_t i = 0; i < frames; i++) {
        const float place = now.phase * WAVE_SAMPLES;
        const int32_t before = (int32_t)place;
        float value = wave[before] + (wave[before + 1] - wave[before]) * (place - (float)before);
        if (instrument->noise > 0) {
            value += instrument->noise * (float)random_between(&player->noise, -1000, 1000) / 1000;
        }
        value *= now.onset * now.level;
        block[i][0] += value * now.note.left;
        block[i][1] += value * now.note.right;
        now.phase += now.note.hertz / SAMPLE_RATE;
        now.phase -= now.phase >= 1 ? 1.0F : 0.0F;
        now.note.hertz *= pitch_kept;
        now.onset = now.onset + rise < 1 ? now.onset + rise : 1;
        now.level *= kept;
    }
    now.held = now.held > frames ? now.held - frames : 0;
    *voice = now;
}

/* No further than the next step. */
static void add_block(MusicPlayer *player, float *out, uint32_t frames)
{
    float block[BLOCK_FRAMES][2] = { { 0 } };
    for (MusicVoice *voice = player->voices; voice < player->voices + MUSIC_VOICES; voice++) {
        if (voice->level > INAUDIBLE) {
            add_voice(player, voice, block, frames);
        }
    }
    const float target = player->playing == player->wanted ? player->wanted_gain : 0;
    const float glide = 1 / (FADE * SAMPLE_RATE);
    const float level = LEVEL * TUNES[player->playing].gain;
    for (size_t i = 0; i < frames; i++) {
        player->gain = fminf(fmaxf(target, player->gain - glide), player->gain + glide);
        out[2 * i] += block[i][0] * player->gain * level;
        out[2 * i + 1] += block[i][1] * player->gain * level;
    }
    player->until_step -= frames;
}

void music_player_add(MusicPlayer *player, float *out, size_t frames)
{
    while (frames > 0 && (player->gain > 0 || player->wanted_gain > 0)) {
        if (player->gain == 0 && player->playing != player->wanted) {
            player->playing = player->wanted;
            player->step = player->until_step = 0;
            memset(player->voices, 0, sizeof player->voices);
        }
        if (player->until_step == 0) {
            take_step(player);
        }
        const uint32_t most = player->until_step < BLOCK_FRAMES ? player->until_step : BLOCK_FRAMES;
        const uint32_t count = frames < most ? (uint32_t)frames : most;
        add_block(player, out, count);
        out += 2 * (size_t)count;
        frames -= count;
    }
}
