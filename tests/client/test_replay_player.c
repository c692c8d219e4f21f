#include "client/replay/replay_player.h"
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

static ReplayPlayer *open_whole(Bytes file)
{
    Error error = { "" };
    ReplayPlayer *replay_player = replay_player_open(file, UINT64_MAX, &error);
    ck_assert_msg(replay_player, "%s", error.text);
    return replay_player;
}

/* Returns how many ticks that took. */
static uint64_t catch_up(ReplayPlayer *replay_player)
{
    uint64_t ticks = 0;
    for (Error error = { "" }; replay_player_is_behind(replay_player); ticks++) {
        ck_assert_msg(replay_player_work(replay_player, &error), "%s", error.text);
    }
    return ticks;
}

static void assert_as_if_played_through(const ReplayPlayer *replay_player, Bytes file,
                                        uint64_t tick)
{
    Error error;
    Playback *straight = playback_open(file, &error);
    while (straight->ticks < tick && playback_step(straight, &error) == PLAYBACK_TICK) {
    }
    Buffer wanted = { 0 };
    Buffer got = { 0 };
    keyframe_write(&straight->round, 0, &wanted);
    keyframe_write(&replay_player_playback(replay_player)->round, 0, &got);
    ck_assert_uint_eq(replay_player_playback(replay_player)->chain, straight->chain);
    ck_assert_uint_eq(got.size, wanted.size);
    ck_assert_mem_eq(got.data, wanted.data, got.size);
    buffer_free(&wanted);
    buffer_free(&got);
    playback_close(straight);
}

START_TEST(seeking_gives_the_same_bits_as_playing_straight_through)
{
    Buffer file = record(MODE_COOP);
    ReplayPlayer *replay_player = open_whole(buffer_bytes(&file));
    const Playhead *head = replay_player_playhead(replay_player);
    ck_assert_uint_ge(head->chapter_count, 3);
    const uint64_t second = head->chapters[1].ticks;
    const uint64_t stops[] = { head->last, 1, second + 1, second, 300, 299, second + 400, 400 };
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        replay_player_seek(replay_player, (double)stops[i]);
        catch_up(replay_player);
        assert_as_if_played_through(replay_player, buffer_bytes(&file), stops[i]);
        ck_assert_uint_eq(replay_player_take_events(replay_player), 0);
    }
    replay_player_skip_round(replay_player, true);
    replay_player_skip_round(replay_player, true);
    ck_assert_uint_eq(catch_up(replay_player), 1); /* The rounds on the way are not simulated. */
    replay_player_skip_round(replay_player, false);
    catch_up(replay_player);
    assert_as_if_played_through(replay_player, buffer_bytes(&file), second + 1);
    replay_player_close(replay_player);
    buffer_free(&file);
}
END_TEST

START_TEST(the_playhead_keeps_its_speed_and_the_camera_finds_a_player)
{
    Buffer file = record(MODE_RACE);
    ReplayPlayer *replay_player = open_whole(buffer_bytes(&file));
    const Playhead *head = replay_player_playhead(replay_player);
    for (int32_t i = 0; i < 9; i++) {
        replay_player_change_speed(replay_player, false);
    }
    replay_player_advance(replay_player, SECOND / 10);
    catch_up(replay_player);
    ck_assert_double_eq_tol(head->tick, 2.5, 1e-6);
    ck_assert_float_eq_tol(replay_player_scene(replay_player).fraction, 0.5F, 1e-4F);
    replay_player_toggle_pause(replay_player);
    replay_player_advance(replay_player, SECOND);
    ck_assert(!replay_player_is_behind(replay_player));

    replay_player_seek(replay_player, 5 * TICKS_PER_SECOND); /* Both are in by then. */
    catch_up(replay_player);
    ck_assert_str_eq(replay_player_scene(replay_player).me.name, "Ann");
    replay_player_change_player(replay_player, true);
    ck_assert_str_eq(replay_player_scene(replay_player).me.name, "Bob");
    replay_player_change_player(replay_player, true);
    replay_player_seek(replay_player, 12 * TICKS_PER_SECOND);
    catch_up(replay_player);
    ck_assert_str_eq(replay_player_scene(replay_player).me.name, "Bob");
    ck_assert_uint_eq(replay_player_scene(replay_player).other_count, 0);
    replay_player_close(replay_player);
    buffer_free(&file);
}
END_TEST

START_TEST(a_cut_file_plays_to_the_cut_and_a_bad_one_does_not_open)
{
    Buffer file = record(MODE_COOP);
    ReplayPlayer *replay_player = open_whole((Bytes){ file.data, file.size / 2 });
    replay_player_advance(replay_player, 100 * SECOND);
    catch_up(replay_player);
    ck_assert(replay_player_has_ended(replay_player) &&
              replay_player_playhead(replay_player)->cut_short);
    replay_player_close(replay_player);

    Error error;
    ck_assert(!replay_player_open((Bytes){ file.data, 20 }, UINT64_MAX, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "cut short"));
    file.data[file.size - 1] ^= 1;
    ck_assert(!replay_player_open(buffer_bytes(&file), UINT64_MAX, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "damaged"));
    buffer_free(&file);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("replay_player", seeking_gives_the_same_bits_as_playing_straight_through,
                    the_playhead_keeps_its_speed_and_the_camera_finds_a_player,
                    a_cut_file_plays_to_the_cut_and_a_bad_one_does_not_open);
}
