/* The database of release 0.1.0, and databases whose disk has too little room for a large write. */
#include "server/records/removal.h"
#include "server/store/inspection.h"
#include "server/store/schema.h"
#include "shared/platform/storage.h"
#include "tests/hosting/venue.h"

static Path copy_released(const Scratch *scratch)
{
    const Path path = scratch_path(scratch, "server.db");
    Buffer file;
    Error error;
    ck_assert(file_read(BLUPI_TESTS "/release/1.db", 1 << 20, &file, &error) &&
              storage_write(path.text, buffer_bytes(&file), WRITE_REPLACING, &error));
    buffer_free(&file);
    return path;
}

static Sql open_at(const Path *path, CheckDepth depth)
{
    Sql sql;
    database_open(&sql, path->text, depth, 60000);
    return sql;
}

static void run_script(const Path *path, const char *script)
{
    Sql sql = open_at(path, CHECK_SCHEMA);
    query_script(&sql, script);
    ck_assert_msg(!sql.failed, "%s", sql.error.text);
    database_close(&sql);
}

START_TEST(the_upgrade_counts_what_was_stored)
{
    SCRATCH(scratch);
    const Path path = copy_released(&scratch);
    Sql sql = open_at(&path, CHECK_ALL);
    ck_assert_int_eq(schema_check(&sql), SCHEMA_VERSION);
    const int64_t used = QUERY(&sql, "SELECT sum(length(file) + length(run)) FROM replays", "");
    ck_assert(used > 0 && removal_bytes_used(&sql) == used);
    ck_assert(!removal_trim(&sql, used, 1) && QUERY(&sql, "SELECT count(*) FROM records", "") == 1);
    ck_assert(!removal_trim(&sql, used - 1, 1) && removal_bytes_used(&sql) == 0 && !sql.failed);
    database_close(&sql);
}
END_TEST

START_TEST(a_released_race_record_is_still_on_the_board)
{
    enum { RECORD_TICKS = 57 };
    VENUE(venue);
    copy_released(&venue.scratch);
    Buffer world;
    Error error;
    ck_assert(file_read(BLUPI_TESTS "/release/1.world", 1 << 20, &world, &error));
    buffer_append(&world, "", 1);
    venue_open_with(&venue, (const char *)world.data, MODE_RACE, REPLAY_BUDGET_BYTES);
    buffer_free(&world);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    settle(&venue);
    ck_assert_said(ask(&venue, "records"), "Runner");
    ck_assert_int_eq(proved_time(&venue, 1), RECORD_TICKS);

    /* A run under today's rules joins it there. */
    finish(&venue, ann, 0);
    ck_assert_said(ask(&venue, "records boards"), "times: 2 (now)");
}
END_TEST

START_TEST(with_no_room_for_the_upgrade_the_bans_hold_and_it_follows_later)
{
    SCRATCH(scratch);
    const Path path = copy_released(&scratch);
    const struct rlimit usual = disk_fill();
    Sql sql = open_at(&path, CHECK_ALL);
    Rulings rulings = database_read_rulings(&sql);
    disk_clear(usual);
    ck_assert_ptr_nonnull(rulings_find(&rulings, RULING_BAN, "192.0.2.1", 1));
    rulings_free(&rulings);
    ck_assert_int_eq(schema_check(&sql), 1);
    database_close(&sql);
    sql = open_at(&path, CHECK_ALL);
    ck_assert_int_gt(removal_bytes_used(&sql), 0);
    database_close(&sql);
}
END_TEST

START_TEST(times_are_stored_and_deleted_when_the_upgrade_fails)
{
    VENUE(venue);
    const Path path = copy_released(&venue.scratch);
    run_script(&path, "CREATE TABLE totals (in_the_way)");
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    finish(&venue, ann, 0);
    ck_assert(lab_has_heard(venue.lab, ann, "Ann set a record"));
    ck_assert_said(ask(&venue, "records delete 1"), "deleted record 1");
}
END_TEST

START_TEST(a_time_is_stored_even_if_the_trimming_with_it_fails)
{
    VENUE(venue);
    const Path path = scratch_path(&venue.scratch, "server.db");
    run_script(&path, "INSERT INTO replays VALUES (1, NULL, zeroblob(2000000));"
                      "CREATE TRIGGER full BEFORE DELETE ON replays"
                      " BEGIN SELECT raise(FAIL, 'no room'); END");
    venue_open(&venue, MODE_RACE, 1 << 20);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    finish(&venue, ann, 0);
    ck_assert(lab_has_heard(venue.lab, ann, "Ann set a record"));
    run_script(&path, "DROP TRIGGER full");
    Sql sql = open_at(&path, CHECK_SCHEMA);
    AWAIT(removal_bytes_used(&sql) < 1 << 20);
    database_close(&sql);
}
END_TEST

START_TEST(a_database_that_lacks_a_table_is_damaged)
{
    SCRATCH(scratch);
    const Path path = _i ? scratch_path(&scratch, "new.db") : copy_released(&scratch);
    run_script(&path, _i ? "DROP TABLE totals" : "DROP TABLE rulings");
    Error error;
    ck_assert(!inspection_passes(path.text, &(Log){ 0 }, &error));
    ck_assert_contains(error.text, "damaged");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("upgrade", the_upgrade_counts_what_was_stored,
                            a_released_race_record_is_still_on_the_board,
                            with_no_room_for_the_upgrade_the_bans_hold_and_it_follows_later,
                            times_are_stored_and_deleted_when_the_upgrade_fails,
                            a_time_is_stored_even_if_the_trimming_with_it_fails);
    suite_add_loop(suite, a_database_that_lacks_a_table_is_damaged, 2);
    return suite;
}
