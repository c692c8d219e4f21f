#include "client/replay/theatre.h"
#include "shared/base/memory.h"
#include "shared/replay/container.h"
#include "shared/replay/keyframe.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const char YARD[] = "size 12 12 12\nunderside void\nspawn 0 1 0\nfill -6 0 -6  5 0 5 stone\n"
                           "object treasure 0 1 2\nobject exit 0 1 4\n";

static void keep(void *file, Bytes entries)
{
    container_write_block(file, entries);
}

/* Several rounds on two worlds. The first player leaves early, and a third comes late. */
static Buffer record(Mode mode)
{
    Buffer file = { 0 };
    container_write_header(&file);
    Lab *lab = lab_open(YARD, mode);
    rotation_add(&lab->rotation, "second", world_from_text(PLAIN));
    Recorder *recorder = lab->config.recorder = recorder_create((BlockSink){ keep, &file });
    lab->config.time_limit = 4 * TICKS_PER_SECOND;
    Client *first = lab_play(lab, (ClientSpec){ .name = "Ann", .roam = 1 });
    lab_play(lab, (ClientSpec){ .name = "Bob", .roam = 2 });
    lab_run(lab, 6 * SECOND);
    lab_leave(first);
    lab_run(lab, 12 * SECOND);
    lab_play(lab, (ClientSpec){ .name = "Cat", .roam = 3 });
    lab_run(lab, 20 * SECOND);
    lab_close(&lab);
    recorder_destroy(recorder);
    return file;
}

static Theatre *open_whole(Bytes file)
{
    Error error = { "" };
    Theatre *theatre = theatre_open(file, UINT64_MAX, &error);
    ck_assert_msg(theatre, "%s", error.text);
    return theatre;
}

/* Returns how many ticks that took. */
static uint64_t catch_up(Theatre *theatre)
{
    uint64_t ticks = 0;
    for (Error error = { "" }; theatre_is_behind(theatre); ticks++) {
        ck_assert_msg(theatre_work(theatre, &error), "%s", error.text);
    }
    return ticks;
}

static void assert_as_if_played_through(const Theatre *theatre, Bytes file, uint64_t tick)
{
    Error error;
    Playback *straight = playback_open(file, &error);
    while (straight->ticks < tick && playback_step(straight, &error) == PLAYBACK_TICK) {
    }
    Buffer wanted = { 0 };
    Buffer got = { 0 };
    keyframe_write(&straight->round, 0, &wanted);
    keyframe_write(&theatre_playback(theatre)->round, 0, &got);
    ck_assert_uint_eq(theatre_playback(theatre)->chain, straight->chain);
    ck_assert_uint_eq(got.size, wanted.size);
    ck_assert_mem_eq(got.data, wanted.data, got.size);
    buffer_free(&wanted);
    buffer_free(&got);
    playback_close(straight);
}

START_TEST(seeking_gives_the_same_bits_as_playing_straight_through)
{
    Buffer file = record(MODE_COOP);
    Theatre *theatre = open_whole(buffer_bytes(&file));
    const Playhead *head = theatre_playhead(theatre);
    ck_assert_uint_ge(head->chapter_count, 3);
    const uint64_t second = head->chapters[1].ticks;
    const uint64_t stops[] = { head->last, 1, second + 1, second, 300, 299, second + 400, 400 };
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        theatre_seek(theatre, (double)stops[i]);
        catch_up(theatre);
        assert_as_if_played_through(theatre, buffer_bytes(&file), stops[i]);
        ck_assert_uint_eq(theatre_take_events(theatre), 0);
    }
    theatre_skip_round(theatre, true);
    theatre_skip_round(theatre, true);
    ck_assert_uint_eq(catch_up(theatre), 1); /* The rounds on the way are not simulated. */
    theatre_skip_round(theatre, false);
    catch_up(theatre);
    assert_as_if_played_through(theatre, buffer_bytes(&file), second + 1);
    theatre_close(theatre);
    buffer_free(&file);
}
END_TEST

START_TEST(the_playhead_keeps_its_speed_and_the_camera_finds_a_player)
{
    Buffer file = record(MODE_RACE);
    Theatre *theatre = open_whole(buffer_bytes(&file));
    const Playhead *head = theatre_playhead(theatre);
    for (int32_t i = 0; i < 9; i++) {
        theatre_change_speed(theatre, false);
    }
    theatre_advance(theatre, SECOND / 10);
    catch_up(theatre);
    ck_assert_double_eq_tol(head->tick, 2.5, 1e-6);
    ck_assert_float_eq_tol(theatre_scene(theatre).fraction, 0.5F, 1e-4F);
    theatre_toggle_pause(theatre);
    theatre_advance(theatre, SECOND);
    ck_assert(!theatre_is_behind(theatre));

    theatre_seek(theatre, 200);
    catch_up(theatre);
    ck_assert_str_eq(theatre_scene(theatre).me.name, "Ann");
    theatre_change_player(theatre, true);
    ck_assert_str_eq(theatre_scene(theatre).me.name, "Bob");
    theatre_change_player(theatre, true);
    theatre_seek(theatre, 12 * TICKS_PER_SECOND);
    catch_up(theatre);
    ck_assert_str_eq(theatre_scene(theatre).me.name, "Bob");
    ck_assert_uint_eq(theatre_scene(theatre).other_count, 0);
    theatre_close(theatre);
    buffer_free(&file);
}
END_TEST

START_TEST(a_cut_file_plays_to_the_cut_and_a_bad_one_does_not_open)
{
    Buffer file = record(MODE_COOP);
    Theatre *theatre = open_whole((Bytes){ file.data, file.size / 2 });
    theatre_advance(theatre, 100 * SECOND);
    catch_up(theatre);
    ck_assert(theatre_has_ended(theatre) && theatre_playhead(theatre)->cut_short);
    theatre_close(theatre);

    Error error;
    ck_assert(!theatre_open((Bytes){ file.data, 20 }, UINT64_MAX, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "cut short"));
    file.data[file.size - 1] ^= 1;
    ck_assert(!theatre_open(buffer_bytes(&file), UINT64_MAX, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "damaged"));
    buffer_free(&file);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("theatre", seeking_gives_the_same_bits_as_playing_straight_through,
                    the_playhead_keeps_its_speed_and_the_camera_finds_a_player,
                    a_cut_file_plays_to_the_cut_and_a_bad_one_does_not_open);
}
