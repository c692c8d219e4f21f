/* A campaign's progress on the disk, whatever happens to that or to the server. */
#include <signal.h>

#include "server/campaign/campaign_save.h"
#include "server/campaign/progress_file.h"
#include "shared/platform/clock.h"
#include "shared/platform/durable_file.h"
#include "shared/platform/storage.h"
#include "tests/hosting/expedition.h"
#include "tests/support/worlds.h"

#define SAVED "blupi-progress 1\nworld gone 99 finished par\nworld FIRST 500 finished\nend\n"

static const Input FORWARD = { .forward = INPUT_FULL };

static Said contents_of(const char *path)
{
    Buffer file;
    Error error;
    if (!file_read(path, sizeof(Said), &file, &error)) {
        return (Said){ "" };
    }
    const Said text = said_from(buffer_bytes(&file));
    buffer_free(&file);
    return text;
}

static void open_with_file(Expedition *trip, const char *text)
{
    expedition_write_worlds(&trip->scratch);
    if (text) {
        scratch_write(&trip->scratch, path_name(progress_path(trip).text), text);
    }
    expedition_open(trip, NULL, NULL);
    expedition_join(trip);
}

static SaveSummary summary_of(const Scratch *scratch)
{
    SaveSummary summary;
    Error error = { "" };
    ck_assert_msg(campaign_save_summary(scratch->folder, scratch->folder, &summary, &error), "%s",
                  error.text);
    return summary;
}

static bool has_notice(Expedition *trip)
{
    lab_run(trip->lab, SECOND / 3);
    return told_status(trip)->notice[0] != '\0';
}

START_TEST(a_campaign_continues_and_keeps_worlds_that_it_does_not_know)
{
    EXPEDITION(trip);
    open_with_file(&trip, SAVED);
    ck_assert_int_eq(told_portal(&trip, "first")->best_time, 500);
    ck_assert_int_eq(told_status(&trip)->totals.won, 1);
    travel(&trip, "second");
    win_by(&trip, FORWARD);
    AWAIT(strstr(contents_of(progress_path(&trip).text).text, "world second"));
    ck_assert_said(contents_of(progress_path(&trip).text), "world gone 99 finished par\n");
    const SaveSummary summary = summary_of(&trip.scratch);
    ck_assert(summary.exists && summary.won == 3 && summary.worlds == 4 && summary.medals == 5);

    expedition_stop(&trip);
    open_with_file(&trip, NULL);
    ck_assert_int_eq(told_portal(&trip, "last")->state, PORTAL_OPEN);
}
END_TEST

static bool is_locked(const Scratch *scratch, const char *name)
{
    ShippedWorlds one = { .count = 1 };
    snprintf(one.names[0], sizeof one.names[0], "%s", name);
    bool locked;
    Error error;
    ck_assert_msg(campaign_save_find_locked(scratch->folder, &one, &locked, &error), "%s",
                  error.text);
    return locked;
}

START_TEST(a_menu_is_told_which_shipped_worlds_are_still_locked)
{
    SCRATCH(scratch);
    ck_assert(!is_locked(&scratch, "meadow") && is_locked(&scratch, "lagoon"));
    Achievement meadow = { "meadow", 1U << MEDAL_FINISH, 500 };
    const Path path = scratch_path(&scratch, campaign_save_name(SHIPPED_CAMPAIGN).text);
    Error error;
    ck_assert(progress_file_write(&(Achievements){ &meadow, .count = 1 }, path.text, &error));
    ck_assert(!is_locked(&scratch, "lagoon") && is_locked(&scratch, "rally"));
}
END_TEST

START_TEST(a_win_survives_a_kill_before_the_round_is_over)
{
    SCRATCH(scratch);
    expedition_write_worlds(&scratch);
    scratch_write(&scratch, "run.script", "90 forward\n");
    PROCESS(server);
    PROCESS(bot);
    const Address address = process_serve(&server, &scratch, "--campaign ./ --data-dir data");
    ck_assert_said(operator_call(&scratch, 0, "world first"), "The First");
    process_start(&bot, &scratch, "blupi-bot %s --script run.script --data-dir bot",
                  address_to_text(address).text);
    const Path data = scratch_path(&scratch, "data");
    SaveSummary summary;
    Error error;
    AWAIT(campaign_save_summary(data.text, scratch.folder, &summary, &error) && summary.exists);
    kill(server.id, SIGKILL);
    process_wait(&server);
    process_serve(&server, &scratch, "--campaign . --data-dir data");
    ck_assert_said(operator_call(&scratch, 0, "status"), "1 of 4 worlds won, 3 of 9 medals");
}
END_TEST

static const struct {
    const char *file, *cause;
} BAD_FILES[] = {
    { "", "damaged" },
    { "blupi-progress 1\nworld first 5 fini", "damaged" },
    { "blupi-progress 2\nsomething new\n", "newer version" },
};

START_TEST(a_file_that_cannot_be_understood_is_reported_and_kept)
{
    EXPEDITION(trip);
    open_with_file(&trip, BAD_FILES[_i].file);
    const char *notice = told_status(&trip)->notice;
    ck_assert_contains(notice, BAD_FILES[_i].cause);
    ck_assert_contains(notice, ".progress");
    ck_assert_ptr_null(strstr(notice, trip.scratch.folder));
    travel(&trip, "first");
    win_by(&trip, FORWARD);
    ck_assert_int_eq(told_status(&trip)->totals.won, 1);
    expedition_stop(&trip);
    const Said kept = contents_of(progress_path(&trip).text);
    ck_assert(file_exists(progress_path(&trip).text) && strcmp(kept.text, BAD_FILES[_i].file) == 0);
    SaveSummary summary;
    Error error;
    ck_assert(!campaign_save_summary(trip.scratch.folder, trip.scratch.folder, &summary, &error));
    ck_assert_contains(error.text, progress_path(&trip).text);
}
END_TEST

START_TEST(a_file_that_is_damaged_in_play_is_kept_too_and_once_mended_is_merged)
{
    EXPEDITION(trip);
    open_with_file(&trip, NULL);
    const Path path = scratch_write(&trip.scratch, path_name(progress_path(&trip).text), "oops");
    travel(&trip, "first");
    win_by(&trip, FORWARD);
    AWAIT(has_notice(&trip));
    ck_assert_said(contents_of(path.text), "oops");
    scratch_write(&trip.scratch, path_name(path.text),
                  "blupi-progress 1\nworld last 0 finished\nend");
    AWAIT(!has_notice(&trip));
    ck_assert_int_eq(told_status(&trip)->totals.won, 2);
    ck_assert_uint_eq(summary_of(&trip.scratch).won, 2);
}
END_TEST

START_TEST(a_full_disk_is_reported_and_loses_nothing)
{
    SCRATCH(scratch);
    const Path path = scratch_write(&scratch, "saved", SAVED);
    Achievements all;
    CampaignSave *save = campaign_save_open(path.text, &all);
    achievements_add(&all, &(Achievement){ "a-world-whose-name-is-long", ALL_MEDALS, 7 });
    Error trouble = { "" };
    const struct rlimit usual = disk_fill();
    campaign_save_post(save, &all);
    const Nanos limit = clock_now() + 60 * SECOND;
    while (!campaign_save_poll(save, &all, &trouble) && clock_now() < limit) {
        clock_sleep_until(clock_now() + MILLISECOND);
    }
    const Said meanwhile = contents_of(path.text);
    disk_clear(usual);
    ck_assert_contains(trouble.text, "cannot write");
    ck_assert_str_eq(meanwhile.text, SAVED);
    ck_assert(campaign_save_close(save, &trouble));
    ck_assert_said(contents_of(path.text), "is-long 7 finished no-deaths par\n");
    achievements_free(&all);
}
END_TEST

START_TEST(a_win_that_another_game_wrote_over_is_saved_again)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "saved");
    Achievements all;
    CampaignSave *save = campaign_save_open(path.text, &all);
    achievements_add(&all, &(Achievement){ "ours", ALL_MEDALS, 7 });
    campaign_save_post(save, &all);
    AWAIT(file_exists(path.text));
    Error error;
    ck_assert(storage_write(path.text, bytes_of_string(SAVED), WRITE_REPLACING, &error));
    ck_assert(campaign_save_close(save, &error));
    ck_assert_said(contents_of(path.text), "world ours 7");
    ck_assert_said(contents_of(path.text), "world gone 99");
    achievements_free(&all);
}
END_TEST

START_TEST(a_game_waits_for_another_that_is_saving_even_as_it_quits)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "saved");
    const Path lock_path = scratch_path(&scratch, "saved.lock");
    bool busy;
    Error error;
    FileLock *theirs = file_lock_take(lock_path.text, &busy, &error);
    ck_assert_ptr_nonnull(theirs);
    Achievements all;
    CampaignSave *save = campaign_save_open(path.text, &all);
    achievements_add(&all, &(Achievement){ "ours", ALL_MEDALS, 7 });
    campaign_save_post(save, &all);
    clock_sleep_until(clock_now() + SECOND / 10);
    ck_assert(!file_exists(path.text));
    ck_assert(storage_write(path.text, bytes_of_string(SAVED), WRITE_REPLACING, &error));
    file_lock_release(theirs);
    ck_assert(campaign_save_close(save, &error));
    ck_assert_said(contents_of(path.text), "world ours 7");
    ck_assert_said(contents_of(path.text), "world gone 99");
    ck_assert(!file_exists(lock_path.text));
    achievements_free(&all);
}
END_TEST

START_TEST(no_cut_or_changed_byte_passes_for_other_progress)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "saved");
    Achievements all;
    Error error;
    ck_assert(progress_file_parse(&all, "saved", bytes_of_string(SAVED), &error));
    ck_assert(progress_file_write(&all, path.text, &error));
    const Said sound = contents_of(path.text);
    const size_t size = strlen(sound.text);
    for (size_t i = 0; i < 9 * size; i++) {
        Said file = sound;
        const bool cut = i >= 8 * size;
        ((uint8_t *)file.text)[i % size] ^= (uint8_t)(cut ? 0 : 1 << i / size);
        Achievements read;
        if (progress_file_parse(&read, "saved",
                                (Bytes){ (uint8_t *)file.text, cut ? i % size : size }, &error)) {
            ck_assert_msg(!achievements_merge(&read, &all) && !achievements_merge(&all, &read),
                          "%s", file.text);
        }
        achievements_free(&read);
    }
    achievements_free(&all);
}
END_TEST

START_TEST(each_folder_has_its_own_file_and_a_new_campaign_keeps_the_old)
{
    SCRATCH(scratch);
    SCRATCH(other);
    const FileName name = campaign_save_name(scratch.folder);
    const FileName roundabout = campaign_save_name(scratch_path(&scratch, "./").text);
    ck_assert_str_eq(name.text, roundabout.text);
    ck_assert(strcmp(name.text, campaign_save_name(other.folder).text) != 0);
    Error error;
    for (int32_t i = 0; i < 2; i++) {
        scratch_write(&scratch, name.text, i == 0 ? SAVED : "damaged");
        ck_assert(campaign_save_set_aside(scratch.folder, scratch.folder, &error));
        ck_assert(!summary_of(&scratch).exists);
    }
    Path aside;
    snprintf(aside.text, sizeof aside.text, "%s/%s.old-1", scratch.folder, name.text);
    ck_assert_said(contents_of(aside.text), SAVED);
    aside.text[strlen(aside.text) - 1] = '2';
    ck_assert_said(contents_of(aside.text), "damaged");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("campaign_saves", a_campaign_continues_and_keeps_worlds_that_it_does_not_know,
                 a_menu_is_told_which_shipped_worlds_are_still_locked,
                 a_win_survives_a_kill_before_the_round_is_over,
                 a_file_that_is_damaged_in_play_is_kept_too_and_once_mended_is_merged,
                 a_full_disk_is_reported_and_loses_nothing,
                 a_win_that_another_game_wrote_over_is_saved_again,
                 a_game_waits_for_another_that_is_saving_even_as_it_quits,
                 no_cut_or_changed_byte_passes_for_other_progress,
                 each_folder_has_its_own_file_and_a_new_campaign_keeps_the_old);
    suite_add_loop(suite, a_file_that_cannot_be_understood_is_reported_and_kept, 3);
    return suite;
}
