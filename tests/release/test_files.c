/* Files that a release wrote, and that every later one must open. Never write them again: put a
 * new release's beside them. */
#include "server/app/settings.h"
#include "server/records/tables.h"
#include "server/store/database.h"
#include "shared/formats/world_file.h"
#include "shared/replay/playback.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#define KEPT(name) BLUPI_TESTS "/release/" name

enum { RECORD_TICKS = 57 };

static Buffer read_whole(const char *path)
{
    Error error;
    Buffer file;
    ck_assert_msg(file_read(path, 1 << 20, &file, &error), "%s", error.text);
    return file;
}

static void check_replay(Bytes file)
{
    Error error = { "" };
    Playback *playback = playback_open(file, &error);
    ck_assert_msg(playback, "%s", error.text);
    PlaybackResult result = PLAYBACK_TICK;
    while (result == PLAYBACK_TICK) {
        result = playback_step(playback, &error);
    }
    ck_assert_msg(result == PLAYBACK_END && playback->whole, "%s", error.text);
    ck_assert_int_eq(playback->round.seats[0].score.best_time, RECORD_TICKS);
    playback_close(playback);
}

START_TEST(the_replay_plays_to_its_end)
{
    Buffer file = read_whole(KEPT("1.replay"));
    check_replay(buffer_bytes(&file));
    buffer_free(&file);
}
END_TEST

/* A solution of each shipped world, and then bots in each movement who drop out, return, speak and
 * leave. It has every type of entry. Each round is also taken up from its last keyframe. */
START_TEST(the_long_replay_is_proved_and_can_be_searched)
{
    Buffer file = read_whole(KEPT("1-rounds.replay"));
    Error error = { "" };
    Playback *straight = playback_open(buffer_bytes(&file), &error);
    Playback *leaper = playback_open(buffer_bytes(&file), &error);
    Buffer contents = { 0 };
    ck_assert_msg(straight && playback_skim(leaper, &contents, &error), "%s", error.text);
    while (playback_step(straight, &error) == PLAYBACK_TICK) {
    }
    ck_assert_msg(straight->whole, "%s", error.text);
    ck_assert_uint_eq(straight->rounds, 17);
    ck_assert_uint_eq(straight->ticks, 67014);

    const Chapter *chapters = (const Chapter *)contents.data;
    for (uint32_t i = 1; i < straight->rounds; i++) {
        ck_assert_msg(playback_approach(leaper, &chapters[i - 1], chapters[i].ticks, &error), "%s",
                      error.text);
        while (leaper->ticks < chapters[i].ticks) {
            ck_assert_msg(playback_step(leaper, &error) == PLAYBACK_TICK, "%s", error.text);
        }
    }
    buffer_free(&contents);
    playback_close(leaper);
    playback_close(straight);
    buffer_free(&file);
}
END_TEST

START_TEST(the_config_is_read_with_every_key)
{
    Buffer file = read_whole(KEPT("1.ini"));
    Settings settings;
    Error error;
    ck_assert_msg(settings_parse(&settings, "1.ini", buffer_bytes(&file), &error), "%s",
                  error.text);
    ck_assert(settings.time_limit == 90 * TICKS_PER_SECOND && settings.replay_budget == 64);
    ck_assert_str_eq(settings.password, "correct horse");
    settings_free(&settings);
    buffer_free(&file);
}
END_TEST

/* A copy, since opening may migrate it. */
static Sql open_copy(const Scratch *scratch)
{
    const Path path = scratch_path(scratch, "server.db");
    Buffer file = read_whole(KEPT("1.db"));
    FILE *copy = fopen(path.text, "wb");
    ck_assert_ptr_nonnull(copy);
    fwrite(file.data, 1, file.size, copy);
    fclose(copy);
    buffer_free(&file);
    Sql sql;
    database_open(&sql, path.text, CHECK_ALL, 0);
    ck_assert_msg(!sql.failed, "%s", sql.error.text);
    return sql;
}

START_TEST(the_database_has_its_ban_its_player_and_the_worlds_record)
{
    SCRATCH(scratch);
    Sql sql = open_copy(&scratch);
    Rulings rulings = database_read_rulings(&sql);
    ck_assert_ptr_nonnull(rulings_find(&rulings, RULING_BAN, "192.0.2.1", 1));
    rulings_free(&rulings);
    ck_assert_int_eq(QUERY(&sql, "SELECT visits FROM players WHERE name = 'Ann'", ""), 1);

    Warnings warnings;
    World *world = world_load(KEPT("1.world"), &warnings, &sql.error);
    ck_assert_msg(world && warnings.count == 0, "%s", sql.error.text);
    ck_assert_uint_eq(world->sign_count, 1);
    const int64_t replay = QUERY(&sql,
                                 "SELECT replay FROM records JOIN boards ON boards.id = board"
                                 " WHERE world = ? AND ticks = ?",
                                 "ti", course_hash(world).text, (int64_t)RECORD_TICKS);
    world_destroy(world);
    ck_assert_int_gt(replay, 0);
    sqlite3_stmt *row = query_open(&sql, "SELECT file FROM replays WHERE id = ?", "i", replay);
    ck_assert(query_step(&sql, row));
    check_replay(query_bytes(row, 0));
    query_finish(&sql, row);
    database_close(&sql);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("release", the_replay_plays_to_its_end,
                    the_long_replay_is_proved_and_can_be_searched,
                    the_config_is_read_with_every_key,
                    the_database_has_its_ban_its_player_and_the_worlds_record);
}
