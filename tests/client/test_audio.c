#include <stdlib.h>

#include "client/audio/sound_cues.h"
#include "client/audio/speaker.h"
#include "shared/base/memory.h"
#include "tests/client/studio.h"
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

START_TEST(what_others_do_is_heard_once_and_from_their_side)
{
    Studio *studio = studio_open("spawn 0 0 0\nobject treasure -6 0 0\n");
    SoundCues *hearing = memory_new(1, sizeof *hearing);
    Figure other = { .id = 1, .position = { 6, 0, 0 } };
    studio->scene.others = &other;
    studio->scene.other_count = 1;
    ck_assert_uint_eq(sound_cues_hear(hearing, &studio->scene, &studio->view, 0).count, 0);

    other.action = ACTION_JUMP;
    studio->scene.moment.clock = 5;
    progress_set(&studio->progress, object_slot(0), 5);
    const Cues cues = sound_cues_hear(hearing, &studio->scene, &studio->view, 0);
    ck_assert_uint_eq(cues.count, 2);
    ck_assert(cues.items[0].sound == EVENT_TREASURE &&
              cues.items[0].left > 2 * cues.items[0].right);
    ck_assert(cues.items[1].sound == EVENT_JUMP && cues.items[1].right > 2 * cues.items[1].left);
    ck_assert_uint_eq(sound_cues_hear(hearing, &studio->scene, &studio->view, 0).count, 0);
    free(hearing);
    studio_close(studio);
}
END_TEST

START_TEST(a_heap_is_heard_as_one)
{
    Studio *studio = studio_open("spawn 0 0 0\nrepeat 300 0 0 0\nobject treasure -6 0 0\nend\n");
    SoundCues *hearing = memory_new(1, sizeof *hearing);
    for (uint32_t i = 0; i < studio->world->object_count; i++) {
        progress_set(&studio->progress, object_slot(i), 1);
    }
    ck_assert_uint_eq(sound_cues_hear(hearing, &studio->scene, &studio->view, 0).count, 1);
    free(hearing);
    studio_close(studio);
}
END_TEST

START_TEST(no_device_is_no_error)
{
    setenv("SDL_AUDIODRIVER", "none", 1);
    Speaker *speaker = speaker_open();
    ck_assert_ptr_null(speaker);
    speaker_play(speaker, (Cue){ EVENT_JUMP, 1, 1 }, 100);
    speaker_close(speaker);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("audio", a_crowd_of_sounds_stays_in_range_and_in_its_ear,
                            what_others_do_is_heard_once_and_from_their_side,
                            a_heap_is_heard_as_one, no_device_is_no_error);
    suite_add_loop(suite, every_sound_is_audible_and_begins_and_ends_in_silence, SOUND_COUNT);
    return suite;
}
