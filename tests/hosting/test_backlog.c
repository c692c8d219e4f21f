/* Best times that the database cannot take at once. */
#include <sched.h>
#include <unistd.h>

#include "shared/platform/clock.h"
#include "tests/hosting/venue.h"

static sqlite3 *lock_database(Venue *venue, const char *how)
{
    settle(venue);
    sqlite3 *hog = NULL;
    sqlite3_open(scratch_path(&venue->scratch, "server.db").text, &hog);
    ck_assert_int_eq(sqlite3_exec(hog, how, NULL, NULL, NULL), SQLITE_OK);
    return hog;
}

/* In real time alone, so that the round does not run out meanwhile. */
static void await_saving(Venue *venue)
{
    Error trouble;
    AWAIT(admin_database_works(&venue->admin, &trouble));
    settle(venue);
}

START_TEST(a_time_waits_for_a_lock_and_holds_nothing_up)
{
    VENUE(venue);
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    sqlite3 *hog = lock_database(&venue, _i ? "BEGIN EXCLUSIVE" : "BEGIN IMMEDIATE");
    const int32_t time = finish(&venue, ann, 0);
    ck_assert(lab_has_heard(venue.lab, ann, "waits to be saved: another program has locked"));
    ck_assert(!lab_has_heard(venue.lab, ann, "set a record"));
    ck_assert_said(ask(&venue, "records"), _i ? "locked" : "no times yet");
    ask(&venue, "mode coop");
    sqlite3_close(hog);
    await_saving(&venue);
    ck_assert(lab_has_heard(venue.lab, ann, "Ann set a record"));
    ck_assert_int_eq(proved_time(&venue, 1), time);
    ck_assert_said(ask(&venue, "records boards"), ", race, ");
}
END_TEST

START_TEST(times_wait_in_order_for_a_damaged_database_to_be_moved_away)
{
    VENUE(venue);
    const Path path = scratch_write(&venue.scratch, "server.db", "not a database");
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    lab_hold(venue.lab, ann, (Input){ 0 }, 30);
    finish(&venue, ann, 0);
    const int32_t fast = finish(&venue, ann, BUTTON_RESPAWN);
    ck_assert(lab_has_heard(venue.lab, ann, "is damaged") &&
              !lab_has_heard(venue.lab, ann, "set a record"));
    ck_assert_said(ask(&venue, "records"), "it is damaged");
    ck_assert_int_eq(unlink(path.text), 0);
    AWAIT(strstr(ask(&venue, "records").text, "record 2"));
    settle(&venue);
    ck_assert(lab_has_heard(venue.lab, ann, "set a record") &&
              !lab_has_heard(venue.lab, ann, "not kept"));
    ck_assert_int_eq(lab_scene(venue.lab, ann).leaders[0].time, fast);
}
END_TEST

START_TEST(a_time_waits_for_room_on_the_disk)
{
    VENUE(venue);
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    settle(&venue);
    const struct rlimit usual = disk_fill();
    lab_hold(venue.lab, ann, (Input){ .forward = INPUT_FULL }, 150);
    while (archive_is_busy(venue.admin.archive)) {
        clock_sleep_until(clock_now() + MILLISECOND);
    }
    lab_run(venue.lab, SECOND);
    Error trouble;
    const bool works = admin_database_works(&venue.admin, &trouble);
    disk_clear(usual);
    ck_assert(lab_has_heard(venue.lab, ann, "disk is full") &&
              !lab_has_heard(venue.lab, ann, "set a record"));
    ck_assert(!works);
    ck_assert_contains(trouble.text, "is the disk full?");

    await_saving(&venue);
    ck_assert(lab_has_heard(venue.lab, ann, "set a record"));
    ck_assert_int_eq(proved_time(&venue, 1), lab_scene(venue.lab, ann).player->finish_time);
}
END_TEST

START_TEST(the_end_makes_one_last_try)
{
    VENUE(venue);
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    Client *ann = lab_play(venue.lab, (ClientSpec){ .name = "Ann" });
    sqlite3 *hog = lock_database(&venue, "BEGIN IMMEDIATE");
    finish(&venue, ann, 0);
    if (_i) {
        sqlite3_exec(hog, "COMMIT", NULL, NULL, NULL);
    }
    venue_stop(&venue);
    sqlite3_close(hog);
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    ck_assert_said(ask(&venue, "records"), _i ? "Ann, record 1" : "no times yet");
}
END_TEST

START_TEST(only_so_many_times_wait)
{
    VENUE(venue);
    scratch_write(&venue.scratch, "server.db", "not a database");
    venue_open(&venue, MODE_RACE, REPLAY_BUDGET_BYTES);
    Archive *archive = venue.admin.archive;
    int32_t waiting = 0;
    for (bool waits = true; waits; waiting += waits) {
        ck_assert_int_le(waiting, MAX_UNSAVED);
        Job job = straight_run((uint32_t)waiting);
        ck_assert(archive_submit(archive, &job));
        while (!archive_take(archive, MAILBOX_GAME, &job)) {
            sched_yield();
        }
        waits = job.waits;
        ck_assert_contains(job.refusal, waits ? "damaged" : "too many times");
        job_free(&job);
    }
    ck_assert_int_gt(waiting, 1000);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("backlog", times_wait_in_order_for_a_damaged_database_to_be_moved_away,
                            a_time_waits_for_room_on_the_disk, only_so_many_times_wait);
    suite_add_loop(suite, a_time_waits_for_a_lock_and_holds_nothing_up, 2);
    suite_add_loop(suite, the_end_makes_one_last_try, 2);
    return suite;
}
