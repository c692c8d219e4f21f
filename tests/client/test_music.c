#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/audio/music_player.h"
#include "client/audio/synth.h"
#include "shared/base/memory.h"
#include "tests/support/suite.h"

/* Returns the last note's degree. */
static int32_t check_strain(const Strain *strain, size_t steps)
{
    ck_assert_uint_eq(strlen(strain->chords), STRAIN_BARS);
    ck_assert_uint_eq(strlen(strain->melody), STRAIN_BARS * (steps + 1) - 1);
    int32_t last = 0;
    ck_assert(tune_degree(strain->melody[0], &last));
    for (size_t i = 0; strain->melody[i]; i++) {
        const size_t beat = i % (steps + 1);
        int32_t degree = 0;
        if (!tune_degree(strain->melody[i], &degree)) {
            ck_assert_ptr_nonnull(strchr(beat == steps ? " " : "-.", strain->melody[i]));
            continue;
        }
        const int32_t root = strain->chords[i / (steps + 1)] - '1';
        const int32_t above_root = (degree - root + 2 * DEGREES) % DEGREES;
        const bool strong = beat == 0 || (steps == 8 && beat == 4);
        ck_assert_msg(!strong || above_root == 0 || above_root == 2 || above_root == 4,
                      "off the chord at %s", strain->melody + i);
        ck_assert_msg(abs(degree - last) <= DEGREES, "a leap at %s", strain->melody + i);
        last = degree;
    }
    return last;
}

START_TEST(a_tune_keeps_the_rules)
{
    const Tune *tune = &TUNES[_i];
    const size_t steps = strlen(tune->drums);
    ck_assert_uint_eq(strlen(tune->bass.bar), steps);
    ck_assert_uint_eq(strlen(tune->harmony.bar), steps);
    ck_assert_int_eq(check_strain(&tune->verse, steps) % DEGREES, 0);
    check_strain(&tune->bridge, steps);
    for (int32_t other = 0; other < _i; other++) {
        ck_assert_str_ne(tune->verse.melody, TUNES[other].verse.melody);
    }
}
END_TEST

START_TEST(pitches_are_those_of_a_piano)
{
    ck_assert_float_eq_tol(tune_pitch(5), 440, 0.01F);
    ck_assert_float_eq_tol(tune_pitch(5 - 2 * DEGREES), 110, 0.01F);
    ck_assert_float_eq_tol(tune_pitch(-1), 246.94F, 0.01F);
}
END_TEST

typedef struct Reading {
    float loudness; /* Root mean square, in decibels below full scale. */
    float peak;
    float first, last; /* In the left ear. */
    float largest_step;
} Reading;

static Reading listen(MusicPlayer *player, size_t frames)
{
    float *out = memory_new(2 * frames, sizeof *out);
    music_player_add(player, out, frames);
    Reading reading = { .first = out[0], .last = out[2 * frames - 2] };
    double power = 0;
    for (size_t i = 0; i < 2 * frames; i++) {
        const float step = i >= 2 ? fabsf(out[i] - out[i - 2]) : 0;
        power += (double)(out[i] * out[i]);
        reading.peak = fabsf(out[i]) > reading.peak ? fabsf(out[i]) : reading.peak;
        reading.largest_step = step > reading.largest_step ? step : reading.largest_step;
    }
    reading.loudness = (float)(10 * log10(power / (double)(2 * frames) + 1e-20));
    free(out);
    return reading;
}

/* The fullest bars stand for the whole: the end of the last verse, and then on round the seam. */
START_TEST(a_tune_is_as_loud_as_the_others_never_clips_and_has_no_seam)
{
    const Tune *tune = &TUNES[_i];
    const uint32_t bar_steps = (uint32_t)strlen(tune->drums);
    const size_t bar = (size_t)bar_steps * music_step_samples(tune);
    ck_assert_uint_gt((uint64_t)arrangement_steps(tune) * music_step_samples(tune),
                      90UL * SAMPLE_RATE);
    MusicPlayer player;
    music_player_init(&player);
    music_player_set(&player, (Music)_i, 1);
    listen(&player, bar);

    player.step = STRAIN_BARS * bar_steps;
    const Reading full = listen(&player, STRAIN_BARS * bar);
    ck_assert_msg(fabsf(full.loudness + 24) < 0.5F, "tune %d is at %f dB", _i,
                  (double)full.loudness);
    ck_assert_float_lt(full.peak, 0.4F);

    player.step = arrangement_steps(tune) - bar_steps;
    const Reading end = listen(&player, bar);
    const Reading start = listen(&player, bar);
    ck_assert_uint_eq(player.step, bar_steps);
    ck_assert_float_lt(fabsf(start.first - end.last), 0.01F);
    ck_assert_float_gt(end.loudness, -33);
    ck_assert_float_gt(start.loudness, -30);
}
END_TEST

START_TEST(a_change_of_theme_or_volume_is_a_fade)
{
    MusicPlayer player;
    music_player_init(&player);
    ck_assert_float_eq(listen(&player, 100).peak, 0);
    music_player_set(&player, MUSIC_HUB, 1);
    const Reading before = listen(&player, SAMPLE_RATE);

    music_player_set(&player, MUSIC_ICE, 1);
    const Reading change = listen(&player, SAMPLE_RATE);
    ck_assert_int_eq(player.playing, MUSIC_ICE);
    ck_assert_float_le(fabsf(change.first - before.last), before.largest_step);
    ck_assert_float_le(change.largest_step, 2 * before.largest_step);

    music_player_set(&player, MUSIC_ICE, 0);
    ck_assert_float_gt(listen(&player, SAMPLE_RATE).peak, 0);
    ck_assert_float_eq(listen(&player, SAMPLE_RATE).peak, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("music", pitches_are_those_of_a_piano, a_change_of_theme_or_volume_is_a_fade);
    suite_add_loop(suite, a_tune_keeps_the_rules, MUSIC_COUNT);
    suite_add_loop(suite, a_tune_is_as_loud_as_the_others_never_clips_and_has_no_seam, MUSIC_COUNT);
    return suite;
}
