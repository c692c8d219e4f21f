/* The budget for replays, and purges, among many times that another program has put there. */
#include "server/records/removal.h"
#include "shared/base/random.h"
#include "tests/hosting/venue.h"
#include "tests/support/worlds.h"

/* The order that docs/records.md gives, worked out the long way. */
static const char LOWEST[] =
    "SELECT replay FROM (SELECT replay, automated, row_number() OVER"
    " (PARTITION BY board, automated ORDER BY ticks, id) AS place FROM records)"
    " GROUP BY replay ORDER BY min(place) DESC, min(automated) DESC, replay LIMIT 1";
static const char USED[] = "SELECT sum(length(file) + ifnull(length(run), 0)) FROM replays";

static Sql open_database(const Scratch *scratch)
{
    Sql sql;
    database_open(&sql, scratch_path(scratch, "server.db").text, CHECK_SCHEMA, 60000);
    return sql;
}

static void add_time(Sql *sql, int64_t board, int64_t league, int64_t key, int64_t ticks,
                     int64_t replay)
{
    QUERY(sql, "INSERT OR IGNORE INTO boards VALUES (?1, 'w' || ?1, 'race', 'm', 1, 't')", "i",
          board);
    QUERY(sql, "INSERT OR IGNORE INTO replays VALUES (?1, NULL, zeroblob(100 + ?1 % 7))", "i",
          replay);
    QUERY(sql, "INSERT INTO records VALUES (NULL, ?, ?, printf('%064x', ?), 'n', ?, 1, ?)", "iiiii",
          board, league, key, ticks, replay);
}

static int64_t count(Sql *sql, const char *rows)
{
    char text[128];
    snprintf(text, sizeof text, "SELECT count(*) FROM %s", rows);
    return QUERY(sql, text, "");
}

START_TEST(races_go_in_the_documented_order_whoever_changed_the_tables)
{
    SCRATCH(scratch);
    Sql sql = open_database(&scratch);
    database_begin(&sql);
    Random random = { 7 };
    for (int64_t i = 1; i <= 200; i++) {
        add_time(&sql, random_between(&random, 1, 5), random_between(&random, 0, 1), i,
                 random_between(&random, 1, 20), i);
    }
    query_script(&sql, "UPDATE records SET ticks = 30 - ticks, board = 1 WHERE id % 9 = 0;"
                       "UPDATE replays SET run = zeroblob(50) WHERE id % 5 = 0;"
                       "REPLACE INTO replays VALUES (3, NULL, zeroblob(900));"
                       "DELETE FROM records WHERE id = 17");
    for (int64_t next = 17; next != 0; next = QUERY(&sql, LOWEST, "")) {
        const int64_t before = count(&sql, "replays");
        ck_assert_int_eq(removal_bytes_used(&sql), QUERY(&sql, USED, ""));
        ck_assert(!removal_trim(&sql, removal_bytes_used(&sql) - 1, REMOVAL_STEP));
        ck_assert_int_eq(QUERY(&sql, "SELECT count(*) FROM replays WHERE id = ?", "i", next), 0);
        ck_assert_int_eq(count(&sql, "replays"), before - 1);
        ck_assert_int_eq(count(&sql, "records"), before - 1);
    }
    ck_assert_msg(!sql.failed, "%s", sql.error.text);
    ck_assert_int_eq(count(&sql, "boards") + count(&sql, "replays") + count(&sql, "leagues"), 0);
    database_close(&sql);
}
END_TEST

START_TEST(a_team_takes_one_place_and_goes_as_one)
{
    SCRATCH(scratch);
    Sql sql = open_database(&scratch);
    database_begin(&sql);
    for (int64_t key = 1; key <= 10; key++) {
        add_time(&sql, 1, LEAGUE_PEOPLE, key, 100 * key, 1);
    }
    add_time(&sql, 1, LEAGUE_PEOPLE, 11, 150, 2);
    add_time(&sql, 1, LEAGUE_PEOPLE, 12, 160, 2);
    removal_trim(&sql, removal_bytes_used(&sql) - 1, REMOVAL_STEP);
    ck_assert_int_eq(count(&sql, "records WHERE replay = 1"), 10);
    ck_assert_int_eq(count(&sql, "records"), 10);
    database_close(&sql);
}
END_TEST

static int count_work(void *work)
{
    ++*(int64_t *)work;
    return 0;
}

/* In instructions of SQLite's machine, which do not depend on the speed of ours. */
static int64_t work_among(int64_t times, bool spread)
{
    SCRATCH(scratch);
    Sql sql = open_database(&scratch);
    database_begin(&sql);
    for (int64_t i = 1; i <= times; i++) {
        add_time(&sql, spread ? i : 1, LEAGUE_PEOPLE, i, i, i);
    }
    int64_t work = 0;
    sqlite3_progress_handler(sql.database, 1, count_work, &work);
    ck_assert(removal_trim(&sql, 1, REMOVAL_STEP) && removal_delete(&sql, times / 2));
    ck_assert_int_eq(removal_purge(&sql, &(PublicKey){ .bytes[KEY_BYTES - 1] = 110 }), 1);
    sqlite3_progress_handler(sql.database, 0, NULL, NULL);
    ck_assert_int_eq(count(&sql, "replays"), times - REMOVAL_STEP - 2);
    database_close(&sql);
    return work;
}

START_TEST(a_step_is_no_more_work_among_ten_times_as_many)
{
    const int64_t few = work_among(300, _i);
    ck_assert_int_lt(work_among(3000, _i), few * 11 / 10);
}
END_TEST

START_TEST(a_lowered_budget_is_reached_after_the_finish_that_it_does_not_hold_up)
{
    VENUE(venue);
    Sql sql = open_database(&venue.scratch);
    database_begin(&sql);
    for (int64_t i = 1; i <= 1000; i++) {
        add_time(&sql, 1, LEAGUE_PEOPLE, i, i, i);
    }
    query_script(&sql, "COMMIT");
    venue_open(&venue, MODE_RACE, 20000);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    settle(&venue);
    ck_assert_int_eq(count(&sql, "records"), 1000);
    const int32_t time = finish(&venue, ann, 0);
    ck_assert(lab_has_heard(venue.lab, ann, "Ann set a record"));
    AWAIT(QUERY(&sql, USED, "") <= 20000);
    ck_assert_int_gt(QUERY(&sql, USED, ""), 20000 - 107);
    ck_assert_int_eq(QUERY(&sql, "SELECT max(ticks) FROM records WHERE board = 1", ""),
                     count(&sql, "records WHERE board = 1"));
    ck_assert_int_eq(proved_time(&venue, 1001), time);
    database_close(&sql);
}
END_TEST

START_TEST(a_team_is_placed_among_equal_times)
{
    SCRATCH(scratch);
    Sql sql = open_database(&scratch);
    const BoardName board = { .mode = MODE_COOP };
    static const int32_t TIMES[][4] = { { 10, 20, 20, 40 }, { 5, 20, 20, 30 } };
    static const int64_t PLACES[][4] = { { 1, 2, 3, 4 }, { 1, 5, 6, 7 } };
    for (uint8_t team = 0; team < 2; team++) {
        Claim claims[4];
        for (uint8_t i = 0; i < 4; i++) {
            claims[i] =
                (Claim){ .player.key = { { team, i } }, .ticks = TIMES[team][i], .is_best = true };
        }
        Job job = { .claims = claims, .claim_count = 4 };
        tables_place(&sql, &board, tables_store(&sql, &board, &job, bytes_of_string("r")), &job);
        for (size_t i = 0; i < 4; i++) {
            ck_assert_int_eq(claims[i].place, PLACES[team][i]);
        }
    }
    database_close(&sql);
}
END_TEST

static Said purge(Venue *venue, const PublicKey *key)
{
    char line[128];
    snprintf(line, sizeof line, "records purge %s", key_to_text(key->bytes).text);
    return ask(venue, line);
}

START_TEST(a_purge_takes_all_of_a_keys_times_and_leaves_team_mates_theirs)
{
    VENUE(venue);
    Sql sql = open_database(&venue.scratch);
    database_begin(&sql);
    for (int64_t i = 1; i <= 250; i++) {
        add_time(&sql, i, i % 2, 1, 50, i);
    }
    add_time(&sql, 8, LEAGUE_PEOPLE, 2, 60, 8);
    query_script(&sql, "COMMIT");
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    const PublicKey key = { .bytes[KEY_BYTES - 1] = 1 };
    ck_assert_said(purge(&venue, &key), "deleted 250 times");
    ck_assert(count(&sql, "records") == 1 && count(&sql, "boards") == 1);
    ck_assert(count(&sql, "replays") == 1 && count(&sql, "replays WHERE id = 8") == 1);
    ck_assert_said(purge(&venue, &key), "deleted 0 times");
    ck_assert_said(ask(&venue, "records purge 10.0.0.1"), "not addresses");
    database_close(&sql);
}
END_TEST

START_TEST(a_purge_clears_the_leaders_the_ghost_and_a_time_that_waits)
{
    VENUE(venue);
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    const Identity identity = identity_random();
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann", .identity = &identity });
    lab_hold(venue.lab, ann, (Input){ 0 }, 30);
    finish(&venue, ann, 0);
    ck_assert_uint_eq(lab_scene(venue.lab, ann).leader_count, 1);
    Sql hog = open_database(&venue.scratch);
    database_begin(&hog);
    finish(&venue, ann, BUTTON_RESPAWN);
    ck_assert_said(purge(&venue, &identity.public_key), "locked");
    database_close(&hog);
    ck_assert_said(ask(&venue, "records purge ann"), "deleted 1 time of");
    Error trouble;
    AWAIT(admin_database_works(&venue.admin, &trouble));
    settle(&venue);
    ck_assert_uint_eq(lab_scene(venue.lab, ann).leader_count, 0);
    ck_assert_ptr_null(lab_scene(venue.lab, ann).ghost);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("removal", races_go_in_the_documented_order_whoever_changed_the_tables,
                            a_team_takes_one_place_and_goes_as_one,
                            a_lowered_budget_is_reached_after_the_finish_that_it_does_not_hold_up,
                            a_team_is_placed_among_equal_times,
                            a_purge_takes_all_of_a_keys_times_and_leaves_team_mates_theirs,
                            a_purge_clears_the_leaders_the_ghost_and_a_time_that_waits);
    suite_add_loop(suite, a_step_is_no_more_work_among_ten_times_as_many, 2);
    return suite;
}
