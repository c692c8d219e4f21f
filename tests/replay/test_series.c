/* Recordings on the disk: their budget, and the files that they must leave alone. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "shared/platform/clock.h"
#include "shared/platform/storage.h"
#include "shared/replay/playback.h"
#include "shared/replay/recording_series.h"
#include "shared/replay/replay_writer.h"
#include "tests/lab/lab.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

static const RecordBudget AMPLE = { 1 << 20, true };
static const Log SILENT = { .stream = NULL };

static Path numbered(const Scratch *scratch, int32_t number)
{
    char name[16];
    snprintf(name, sizeof name, number ? "r.%d" : "r", number);
    return scratch_path(scratch, name);
}

static int64_t size_of(const Scratch *scratch, int32_t number)
{
    struct stat status;
    return stat(numbered(scratch, number).text, &status) == 0 ? status.st_size : 0;
}

/* Proves a whole file. */
static uint32_t rounds_in(const Scratch *scratch, int32_t number)
{
    Buffer file;
    Error error = { "it was cut short" };
    ck_assert(file_read(numbered(scratch, number).text, 1 << 20, &file, &error));
    Playback *playback = playback_open(buffer_bytes(&file), &error);
    ck_assert_msg(playback, "%s", error.text);
    while (playback_step(playback, &error) == PLAYBACK_TICK) {
    }
    ck_assert_msg(playback->whole, "%s", error.text);
    const uint32_t rounds = playback->rounds;
    playback_close(playback);
    buffer_free(&file);
    return rounds;
}

static void start_and_end(const Scratch *scratch, RecordBudget budget)
{
    Error error;
    ReplayWriter *file = replay_writer_open(numbered(scratch, 0).text, budget, SILENT, &error);
    ck_assert_msg(file, "%s", error.text);
    recorder_destroy(replay_writer_recorder(file));
    replay_writer_close(file);
}

/* A few short rounds at a time, as the thread takes real time to ask for a new file. */
static void play_until(ReplayWriter *file, const Path *awaited)
{
    Lab *lab = lab_open(PLAIN, MODE_RACE);
    Recorder *recorder = lab->config.recorder = replay_writer_recorder(file);
    lab->config.time_limit = 2 * TICKS_PER_SECOND;
    lab_play(lab, (ClientSpec){ .roam = 1, .blind = true, .frame_rate = 60 });
    for (int32_t turn = 0; !file_exists(awaited->text); turn++) {
        ck_assert_int_lt(turn, 2000);
        lab_run(lab, SECOND);
        clock_sleep_until(clock_now() + 5 * MILLISECOND);
    }
    lab_close(&lab);
    recorder_destroy(recorder);
    replay_writer_close(file);
}

START_TEST(a_long_recording_goes_on_in_whole_files_and_the_oldest_go)
{
    enum { BUDGET = 32 << 10, FILES = 9 };
    SCRATCH(scratch);
    Error error;
    const Path last = numbered(&scratch, FILES);
    play_until(replay_writer_open(numbered(&scratch, 0).text, (RecordBudget){ BUDGET, false },
                                  SILENT, &error),
               &last);
    int64_t total = 0;
    for (int32_t number = 0; number < 2 * FILES; number++) {
        total += size_of(&scratch, number);
        ck_assert(size_of(&scratch, number) == 0 || rounds_in(&scratch, number) > 0);
    }
    ck_assert(total <= BUDGET && size_of(&scratch, 1) == 0 && size_of(&scratch, FILES) > 0);
}
END_TEST

START_TEST(a_full_disk_does_not_stop_the_start_and_a_later_round_is_recorded)
{
    SCRATCH(scratch);
    start_and_end(&scratch, AMPLE);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 5, usual.rlim_max });
    Error error;
    ReplayWriter *file = replay_writer_open(numbered(&scratch, 0).text, AMPLE, SILENT, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert_ptr_nonnull(file);
    const Path first = numbered(&scratch, 1);
    play_until(file, &first);
    ck_assert_uint_eq(rounds_in(&scratch, 0), 1);
    ck_assert(rounds_in(&scratch, 1) == 0 && size_of(&scratch, 2) == 0);
}
END_TEST

START_TEST(a_file_that_is_no_replay_is_refused_and_left_alone)
{
    SCRATCH(scratch);
    const Path path = scratch_write(&scratch, "r", "precious");
    Error error;
    ck_assert(!series_check(path.text, &error));
    ck_assert_contains(error.text, "not a replay");
    ck_assert_ptr_null(replay_writer_open(path.text, AMPLE, SILENT, &error));
    ck_assert_contains(error.text, "not a replay");
    ck_assert(size_of(&scratch, 0) == 8 && size_of(&scratch, 1) == 0);
}
END_TEST

static void copy_released_replay(const Path *path, time_t date)
{
    Buffer file;
    Error error;
    ck_assert(file_read(BLUPI_TESTS "/release/1.replay", 1 << 20, &file, &error) &&
              storage_write(path->text, buffer_bytes(&file), WRITE_REPLACING, &error));
    ck_assert_int_eq(utime(path->text, &(struct utimbuf){ date, date }), 0);
    buffer_free(&file);
}

START_TEST(only_replays_of_the_series_go_and_an_old_releases_only_by_a_chosen_budget)
{
    SCRATCH(scratch);
    static const char *const STRANGERS[] = { "r.07", "r.5.bak", "r2.1", "r." };
    for (size_t i = 0; i < 4; i++) {
        const Path path = scratch_path(&scratch, STRANGERS[i]);
        copy_released_replay(&path, 1);
    }
    for (int32_t number = 0; number <= 2; number++) {
        const Path path = numbered(&scratch, number);
        copy_released_replay(&path, number ? 100 - number : 200);
    }
    scratch_write(&scratch, "r.3", "precious");
    ck_assert_int_eq(symlink("r2.1", numbered(&scratch, 4).text), 0);

    start_and_end(&scratch, (RecordBudget){ 1000, false });
    start_and_end(&scratch, (RecordBudget){ 1000, false });
    ck_assert(size_of(&scratch, 1) && size_of(&scratch, 2) && size_of(&scratch, 5));
    ck_assert_int_eq(size_of(&scratch, 6), 0);

    start_and_end(&scratch, (RecordBudget){ 3 * 4096 + 1000, true });
    ck_assert(size_of(&scratch, 1) && !size_of(&scratch, 2) && size_of(&scratch, 5));
    start_and_end(&scratch, (RecordBudget){ 1000, true });
    ck_assert(!size_of(&scratch, 1) && !size_of(&scratch, 5));
    ck_assert(size_of(&scratch, 3) == 8 && size_of(&scratch, 4));
    for (size_t i = 0; i < 4; i++) {
        ck_assert(file_exists(scratch_path(&scratch, STRANGERS[i]).text));
    }
}
END_TEST

START_TEST(a_round_that_is_larger_than_the_budget_is_cut_short)
{
    SCRATCH(scratch);
    Series series;
    Error error;
    ck_assert(series_open(&series, numbered(&scratch, 0).text, (RecordBudget){ 1000, true }, SILENT,
                          &error));
    for (int32_t i = 0; i < 100; i++) {
        series_write(&series, (Bytes){ (const uint8_t *)"entries", 7 });
    }
    ck_assert(size_of(&scratch, 0) > 900 && size_of(&scratch, 0) <= 1000);
    ck_assert_contains(series.trouble.text, "record-budget");
    ck_assert(series_wants_next(&series));
}
END_TEST

START_TEST(an_export_keeps_the_link_and_the_mode_and_a_full_disk_keeps_the_old_file)
{
    SCRATCH(scratch);
    const Path target = scratch_write(&scratch, "r.1", "old");
    const Path link = numbered(&scratch, 0);
    ck_assert(symlink("r.1", link.text) == 0 && chmod(target.text, 0640) == 0);
    const Bytes contents = { (const uint8_t *)"much newer", 10 };
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 5, usual.rlim_max });
    Error error;
    const bool written = storage_export(link.text, contents, &error) ||
                         storage_export(numbered(&scratch, 2).text, contents, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!written && size_of(&scratch, 1) == 3 && !file_exists(numbered(&scratch, 2).text));
    ck_assert(storage_export(link.text, contents, &error));
    struct stat status;
    ck_assert(stat(target.text, &status) == 0 && status.st_size == 10);
    ck_assert_uint_eq(status.st_mode & 0777, 0640);
}
END_TEST

START_TEST(an_export_keeps_a_files_other_names_and_may_have_a_long_one)
{
    SCRATCH(scratch);
    const Path first = scratch_write(&scratch, "r.1", "rather old");
    ck_assert_int_eq(link(first.text, numbered(&scratch, 2).text), 0);
    char name[253];
    snprintf(name, sizeof name, "%0252d", 0);
    const Bytes contents = { (const uint8_t *)"new", 3 };
    Error error;
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 2, usual.rlim_max });
    const bool written = storage_export(first.text, contents, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!written && size_of(&scratch, 2) == 10);
    ck_assert(storage_export(first.text, contents, &error) && size_of(&scratch, 2) == 3);
    ck_assert(storage_export(scratch_path(&scratch, name).text, contents, &error));
}
END_TEST

START_TEST(a_link_to_a_recording_that_is_not_there_yet_stays_a_link)
{
    SCRATCH(scratch);
    const Path link = scratch_path(&scratch, "link");
    ck_assert_int_eq(symlink("r", link.text), 0);
    Series series;
    Error error;
    ck_assert(series_open(&series, link.text, (RecordBudget){ 1 << 20, true }, (Log){ 0 }, &error));
    series_write(&series, (Bytes){ (const uint8_t *)"entries", 7 });
    series_begin_next(&series);
    series_close(&series);
    ck_assert(file_exists(numbered(&scratch, 1).text));
    ck_assert(!file_exists(scratch_path(&scratch, "link.1").text));
}
END_TEST

START_TEST(no_file_takes_the_place_of_a_pipe_that_was_deleted_unread)
{
    SCRATCH(scratch);
    const Path path = numbered(&scratch, 0);
    ck_assert_int_eq(mkfifo(path.text, 0600), 0);
    Series series;
    Error error;
    ck_assert(series_open(&series, path.text, AMPLE, SILENT, &error));
    ck_assert_int_eq(unlink(path.text), 0);
    ck_assert(!series_is_ready(&series) && !file_exists(path.text));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("series", an_export_keeps_a_files_other_names_and_may_have_a_long_one,
                    a_link_to_a_recording_that_is_not_there_yet_stays_a_link,
                    a_long_recording_goes_on_in_whole_files_and_the_oldest_go,
                    a_full_disk_does_not_stop_the_start_and_a_later_round_is_recorded,
                    a_file_that_is_no_replay_is_refused_and_left_alone,
                    no_file_takes_the_place_of_a_pipe_that_was_deleted_unread,
                    only_replays_of_the_series_go_and_an_old_releases_only_by_a_chosen_budget,
                    a_round_that_is_larger_than_the_budget_is_cut_short,
                    an_export_keeps_the_link_and_the_mode_and_a_full_disk_keeps_the_old_file);
}
