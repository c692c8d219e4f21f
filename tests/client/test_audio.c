#include <math.h>
#include <stdlib.h>

#include "client/audio/speaker.h"
#include "shared/base/memory.h"
#include "tests/support/suite.h"

START_TEST(every_sound_is_audible_and_begins_and_ends_in_silence)
{
    const Samples samples = synth_render((Sound)_i);
    float peak = 0;
    for (uint32_t i = 0; i < samples.count; i++) {
        peak = fmaxf(peak, fabsf(samples.values[i]));
    }
    ck_assert_msg(peak > 0.1F && peak < 1, "sound %d peaks at %f", _i, (double)peak);
    ck_assert_float_eq_tol(samples.values[0], 0, 0.01F);
    ck_assert_float_eq_tol(samples.values[samples.count - 1], 0, 0.01F);
    free(samples.values);
}
END_TEST

START_TEST(a_crowd_of_sounds_stays_in_range_and_in_its_ear)
{
    enum { FRAMES = 2000 };
    Mixer mixer;
    mixer_init(&mixer);
    for (int32_t i = 0; i < 4 * MAX_VOICES; i++) {
        mixer_play(&mixer, (Cue){ EVENT_HIT, 1, 0 });
    }
    float out[FRAMES][2];
    mixer_fill(&mixer, out[0], FRAMES);
    float peak = 0;
    for (int32_t i = 0; i < FRAMES; i++) {
        peak = fmaxf(peak, fabsf(out[i][0]));
        ck_assert_float_eq(out[i][1], 0);
    }
    ck_assert(peak > 0.5F && peak <= 1);
    mixer_free(&mixer);
}
END_TEST

static float largest_step(const float *values, size_t count, size_t stride)
{
    float largest = 0;
    for (size_t i = stride; i < count * stride; i += stride) {
        largest = fmaxf(largest, fabsf(values[i] - values[i - stride]));
    }
    return largest;
}

START_TEST(every_loop_is_audible_and_has_no_seam)
{
    const Samples samples = synth_render_loop((Loop)_i);
    float peak = 0;
    for (uint32_t i = 1; i < samples.count; i++) {
        peak = fmaxf(peak, fabsf(samples.values[i]));
    }
    ck_assert_msg(peak > 0.1F && peak < 0.6F, "loop %d peaks at %f", _i, (double)peak);
    const float seam = fabsf(samples.values[0] - samples.values[samples.count - 1]);
    ck_assert_float_le(seam, 1.001F * largest_step(samples.values, samples.count, 1));
    free(samples.values);
}
END_TEST

START_TEST(a_loop_fades_in_and_out_in_its_own_ear)
{
    enum { FRAMES = SAMPLE_RATE / 2, ONSET = SAMPLE_RATE / 1000 };
    LoopMixer mixer;
    loop_mixer_init(&mixer);
    float *on = memory_new(2 * (size_t)FRAMES, sizeof *on);
    float *off = memory_new(2 * (size_t)FRAMES, sizeof *off);
    loop_mixer_set(&mixer, &(LoopCues){ { { LOOP_MOTOR, 1, 1, 0, 1.7F } }, 1 });
    loop_mixer_add(&mixer, on, FRAMES);
    loop_mixer_set(&mixer, &(LoopCues){ 0 });
    loop_mixer_add(&mixer, off, FRAMES);

    const float usual = largest_step(on, FRAMES, 2);
    ck_assert_float_gt(usual, 0.01F);
    ck_assert_float_eq(largest_step(on + 1, FRAMES, 2), 0);
    ck_assert_float_lt(fabsf(on[0]) + largest_step(on, ONSET, 2), usual / 10);
    ck_assert_float_le(fabsf(off[0] - on[2 * FRAMES - 2]), usual);
    ck_assert_float_gt(largest_step(off, ONSET, 2), 0);
    ck_assert_float_eq(largest_step(off + FRAMES, FRAMES / 2, 2), 0);
    free(on);
    free(off);
    loop_mixer_free(&mixer);
}
END_TEST

START_TEST(no_device_is_no_error)
{
    setenv("SDL_AUDIODRIVER", "none", 1);
    Speaker *speaker = speaker_open();
    ck_assert_ptr_null(speaker);
    speaker_play(speaker, (Cue){ EVENT_JUMP, 1, 1 }, 100);
    speaker_set_loops(speaker, (LoopCues){ 0 }, 100);
    speaker_close(speaker);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("audio", a_crowd_of_sounds_stays_in_range_and_in_its_ear,
                            a_loop_fades_in_and_out_in_its_own_ear, no_device_is_no_error);
    suite_add_loop(suite, every_sound_is_audible_and_begins_and_ends_in_silence, SOUND_COUNT);
    suite_add_loop(suite, every_loop_is_audible_and_has_no_seam, LOOP_COUNT);
    return suite;
}
