/* What is on the disk: drafts, their journals, and the library of saved worlds. */
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/editing/draft.h"
#include "server/editing/draft_folder.h"
#include "shared/base/memory.h"
#include "shared/formats/foreign_context.h"
#include "tests/hosting/operator.h"
#include "tests/support/worlds.h"

#define GROUND "size 32 16 32\n" SMALL_WORLD

static Draft *try_open(const Scratch *scratch, Error *error)
{
    if (!file_exists(scratch_path(scratch, "ground.world").text)) {
        scratch_write(scratch, "ground.world", GROUND);
    }
    const DraftSource source = { .file = scratch_path(scratch, "ground.world") };
    return draft_open(&(DraftConfig){ .data_dir = scratch->folder }, "work", &source, error);
}

static Draft *open_draft(const Scratch *scratch)
{
    Error error;
    Draft *draft = try_open(scratch, &error);
    ck_assert_msg(draft, "%s", error.text);
    return draft;
}

static EditAttempt attempt(Draft *draft, EditKind kind, const char *text)
{
    EditAttempt one = { .signed_edit = { { kind, .text = bytes_of_string(text) }, "Ann" } };
    draft_apply(draft, (EditAttempt *[]){ &one }, 1);
    return one;
}

static void place_blocks(Draft *draft, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        char text[64];
        snprintf(text, sizeof text, "block %d 3 %d stone", i % 10, i / 10);
        ck_assert(attempt(draft, EDIT_APPLY, text).confirmed);
    }
}

static uint64_t hash_of(const Draft *draft)
{
    return document_hash(draft_document(draft));
}

static Buffer contents(const Scratch *scratch, const char *name)
{
    Buffer file;
    Error error;
    ck_assert_msg(file_read(scratch_path(scratch, name).text, 1 << 24, &file, &error), "%s",
                  error.text);
    return file;
}

static void put(const Scratch *scratch, const char *name, Bytes bytes)
{
    FILE *file = fopen(scratch_path(scratch, name).text, "wb");
    fwrite(bytes.data, 1, bytes.size, file);
    fclose(file);
}

static bool holds(const Scratch *scratch, const char *name, Bytes expected)
{
    Buffer file = contents(scratch, name);
    const bool same =
        file.size == expected.size && memcmp(file.data, expected.data, file.size) == 0;
    buffer_free(&file);
    return same;
}

/* True in a child, which the system kills in the write that would take a file past `size`. In the
 * parent it waits for that. */
static bool is_doomed_child(size_t size)
{
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){ size, size });
        return true;
    }
    int status = 0;
    waitpid(child, &status, 0);
    ck_assert(WIFSIGNALED(status));
    return false;
}

START_TEST(a_journal_cut_anywhere_gives_the_edits_that_were_whole)
{
    enum { EDITS = 3 };
    SCRATCH(scratch);
    Draft *draft = open_draft(&scratch);
    uint64_t hashes[EDITS];
    size_t sizes[EDITS];
    for (int32_t i = 0; i < EDITS; i++) {
        place_blocks(draft, 1);
        hashes[i] = hash_of(draft);
        sizes[i] = (size_t)file_status(scratch_path(&scratch, "drafts/work.draft").text).stamp.size;
    }
    draft_close(draft);
    Buffer whole = contents(&scratch, "drafts/work.draft");
    for (size_t size = sizes[0]; size < whole.size; size += 5) {
        const size_t last = size >= sizes[1];
        put(&scratch, "drafts/work.draft", (Bytes){ whole.data, size });
        draft = open_draft(&scratch);
        ck_assert_uint_eq(hash_of(draft), hashes[last]);
        draft_close(draft);
    }
    draft = open_draft(&scratch); /* What is added takes the place of the torn record. */
    ck_assert(attempt(draft, EDIT_UNDO, "").confirmed);
    const uint64_t undone = hash_of(draft);
    draft_close(draft);
    draft = open_draft(&scratch);
    ck_assert_uint_eq(hash_of(draft), undone);
    draft_close(draft);
    buffer_free(&whole);
}
END_TEST

START_TEST(a_damaged_or_newer_draft_is_reported_and_kept)
{
    SCRATCH(scratch);
    Draft *draft = open_draft(&scratch);
    place_blocks(draft, 4);
    Error error;
    ck_assert(!try_open(&scratch, &error));
    ck_assert_contains(error.text, "another game is building");
    ck_assert(!drafts_discard(scratch.folder, "work", &error));
    draft_close(draft);

    Buffer file = contents(&scratch, "drafts/work.draft");
    const struct {
        size_t place;
        const char *cause;
    } faults[] = { { 0, "is no draft" },
                   { 12, "later release" },
                   { 40, "from its start" },
                   { file.size - 100, "damaged after its first" } };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        file.data[faults[i].place] ^= 2;
        put(&scratch, "drafts/work.draft", buffer_bytes(&file));
        ck_assert(!try_open(&scratch, &error));
        ck_assert_contains(error.text, faults[i].cause);
        ck_assert(holds(&scratch, "drafts/work.draft", buffer_bytes(&file)));
        file.data[faults[i].place] ^= 2;
    }
    const DraftList list = drafts_list(scratch.folder);
    ck_assert(list.count == 1 && list.items[0].unreadable);
    free(list.items);
    buffer_free(&file);
}
END_TEST

/* Enough for a checkpoint to be due, in few edits. */
static void write_long_edits(Draft *draft)
{
    Buffer text = { 0 };
    for (int32_t line = 0; line < 1000; line++) {
        buffer_print(&text, "# %70d\n", line);
    }
    buffer_print(&text, "block 0 5 0 stone%c", '\0');
    for (int32_t i = 0; i < 2; i++) {
        ck_assert(attempt(draft, EDIT_APPLY, (const char *)text.data).confirmed);
    }
    buffer_free(&text);
}

START_TEST(a_checkpoint_shortens_the_journal_and_a_kill_in_it_loses_nothing)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "drafts/work.draft");
    Draft *draft = open_draft(&scratch);
    place_blocks(draft, 3);
    write_long_edits(draft);
    const uint64_t hash = hash_of(draft);
    draft_close(draft);
    for (size_t size = 0; size < 200; size += 40) {
        Error error;
        if (is_doomed_child(size)) {
            draft_tidy(try_open(&scratch, &error));
            _exit(0);
        }
    }
    draft = open_draft(&scratch);
    ck_assert_uint_eq(hash_of(draft), hash);
    draft_tidy(draft);
    ck_assert_int_lt(file_status(path.text).stamp.size, 4096);
    draft_close(draft);

    draft = open_draft(&scratch);
    ck_assert_uint_eq(hash_of(draft), hash);
    ck_assert_int_eq(draft_authors(draft)->items[0].edits, 5);
    ck_assert(attempt(draft, EDIT_UNDO, "").confirmed);
    draft_close(draft);
}
END_TEST

START_TEST(a_full_disk_refuses_until_there_is_room)
{
    SCRATCH(scratch);
    Draft *draft = open_draft(&scratch);
    Path path;
    Error error;
    for (int32_t round = 0; round < 2; round++) { /* With no journal yet, and with one. */
        ck_assert(draft_save(draft, "mine", &path, &error));
        Buffer saved = contents(&scratch, "worlds/mine.world");
        const uint64_t before = hash_of(draft);
        const struct rlimit usual = disk_fill();
        const EditAttempt refused = attempt(draft, EDIT_APPLY, "block 1 1 1 lava");
        const bool overwritten = draft_save(draft, "mine", &path, &error);
        disk_clear(usual);
        ck_assert(!refused.confirmed && !overwritten);
        ck_assert_contains(refused.error.text, "File too large");
        ck_assert_contains(error.text, "File too large");
        ck_assert_uint_eq(hash_of(draft), before);
        ck_assert(holds(&scratch, "worlds/mine.world", buffer_bytes(&saved)));
        buffer_free(&saved);
        place_blocks(draft, 2);
    }
    const uint64_t hash = hash_of(draft);
    draft_close(draft);
    draft = open_draft(&scratch);
    ck_assert_uint_eq(hash_of(draft), hash);
    draft_close(draft);
}
END_TEST

START_TEST(a_source_that_changes_by_hand_loses_neither)
{
    static const char CHANGED[] = GROUND "name Changed\n";
    SCRATCH(scratch);
    Draft *draft = open_draft(&scratch);
    ck_assert(attempt(draft, EDIT_APPLY, "name Mine").confirmed);
    draft_close(draft);
    DraftList list = drafts_list(scratch.folder);
    ck_assert(list.count == 1 && list.items[0].unsaved);
    ck_assert_str_eq(list.items[0].title, "Mine");
    free(list.items);

    scratch_write(&scratch, "ground.world", CHANGED);
    draft = open_draft(&scratch);
    ck_assert_str_eq(document_world(draft_document(draft))->name, "Mine");
    Path path;
    Error error;
    ck_assert(draft_save(draft, "mine", &path, &error));
    draft_close(draft);
    list = drafts_list(scratch.folder);
    ck_assert(list.count == 1 && !list.items[0].unsaved);
    free(list.items);

    draft = open_draft(&scratch); /* All of it is in the library, so the file has its turn. */
    ck_assert_str_eq(document_world(draft_document(draft))->name, "Changed");
    ck_assert(holds(&scratch, "ground.world", bytes_of_string(CHANGED)));
    draft_close(draft);
}
END_TEST

START_TEST(a_kill_in_any_write_of_a_save_leaves_the_old_world)
{
    SCRATCH(scratch);
    Path path;
    Error error;
    const Bytes fresh = bytes_of_string(GROUND "name New\n");
    ck_assert(library_save(scratch.folder, "mine", bytes_of_string(GROUND), &path, &error));
    Buffer old = contents(&scratch, "worlds/mine.world");
    for (size_t size = 0; size < old.size; size += 16) {
        if (is_doomed_child(size)) {
            _exit(library_save(scratch.folder, "mine", fresh, &path, &error));
        }
        ck_assert(holds(&scratch, "worlds/mine.world", buffer_bytes(&old)));
    }
    ck_assert(library_save(scratch.folder, "mine.world", fresh, &path, &error));
    const LibraryList list = library_list(scratch.folder);
    ck_assert_uint_eq(list.count, 1);
    ck_assert_str_eq(list.items[0].title, "New");
    ck_assert(!file_exists(scratch_path(&scratch, "worlds/.saving").text));
    free(list.items);
    buffer_free(&old);
}
END_TEST

START_TEST(saving_spares_what_is_not_the_editors)
{
    static const char *const REFUSED[] = { "",        "..",   "../out", "/tmp/out", "a\\b",
                                           ".hidden", "c:d",  "nul",    "a\nb",     "hand",
                                           "touched", "link", "loose",  "folder" };
    SCRATCH(scratch);
    const Bytes text = bytes_of_string(GROUND);
    Path path;
    Error error;
    ck_assert(library_save(scratch.folder, "Замок 城 v1.2", text, &path, &error));
    ck_assert_int_eq(library_check_name(scratch.folder, "Замок 城 v1.2", &error), NAME_SAVED);
    ck_assert_int_eq(symlink(path.text, scratch_path(&scratch, "worlds/link.world").text), 0);
    ck_assert_int_eq(symlink("../out.world", scratch_path(&scratch, "worlds/loose.world").text), 0);
    ck_assert_int_eq(mkdir(scratch_path(&scratch, "worlds/folder.world").text, 0700), 0);
    scratch_write(&scratch, "worlds/hand.world", GROUND);
    ck_assert(library_save(scratch.folder, "touched", text, &path, &error));
    Buffer touched = contents(&scratch, "worlds/touched.world");
    buffer_print(&touched, "# A note.\n");
    put(&scratch, "worlds/touched.world", buffer_bytes(&touched));

    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        ck_assert_int_eq(library_check_name(scratch.folder, REFUSED[i], &error), NAME_REFUSED);
        ck_assert(!library_save(scratch.folder, REFUSED[i], text, &path, &error));
    }
    ck_assert(holds(&scratch, "worlds/hand.world", text));
    ck_assert(holds(&scratch, "worlds/touched.world", buffer_bytes(&touched)));
    ck_assert(!file_exists(scratch_path(&scratch, "out.world").text));
    ck_assert(library_find(scratch.folder, "HAND", &path));
    ck_assert(library_find(scratch.folder, "HAND.world", &path));
    buffer_free(&touched);
}
END_TEST

START_TEST(what_would_not_load_again_is_not_saved)
{
    SCRATCH(scratch);
    Path path;
    Error error;
    ck_assert(library_save(scratch.folder, "mine", bytes_of_string(GROUND), &path, &error));
    Buffer old = contents(&scratch, "worlds/mine.world");
    ck_assert(!library_save(scratch.folder, "mine", bytes_of_string("size 1 1"), &path, &error));
    ck_assert_contains(error.text, "could not be loaded again");
    uint8_t *huge = memory_new(MAX_FILE_BYTES, 1);
    ck_assert(
        !library_save(scratch.folder, "mine", (Bytes){ huge, MAX_FILE_BYTES }, &path, &error));
    ck_assert_contains(error.text, "limit of 64 MiB");
    ck_assert(holds(&scratch, "worlds/mine.world", buffer_bytes(&old)));
    free(huge);
    buffer_free(&old);
}
END_TEST

static Said call(const Scratch *scratch, const char *line)
{
    return operator_call(scratch, 0, line);
}

START_TEST(a_killed_server_takes_up_its_hundred_edits)
{
    SCRATCH(scratch);
    Path saved;
    Error error;
    const Path data = scratch_path(&scratch, "data");
    ck_assert(library_save(data.text, "mine", bytes_of_string(GROUND), &saved, &error));
    Buffer before = contents(&scratch, "data/worlds/mine.world");
    PROCESS(server);
    process_serve(&server, &scratch, "--data-dir data --mode build --world mine");
    for (int32_t i = 0; i < 100; i++) {
        char line[64];
        snprintf(line, sizeof line, "edit block %d 3 %d stone", i % 10, i / 10);
        ck_assert_said(call(&scratch, line), "edited");
    }
    ck_assert_said(call(&scratch, "builders everyone"), "builders: everyone");
    kill(server.id, SIGKILL);
    process_wait(&server);
    ck_assert(holds(&scratch, "data/worlds/mine.world", buffer_bytes(&before)));
    buffer_free(&before);

    process_serve(&server, &scratch, "--data-dir data --mode build --world mine");
    ck_assert(process_await(&server, "100 edits, of which 100 are not saved"));
    ck_assert_said(call(&scratch, "undo"), "undone");
    ck_assert_said(call(&scratch, "reload"), "the draft goes on");
    ck_assert_said(call(&scratch, "status"), "builders: everyone");
    PROCESS(tool);
    process_start(&tool, &scratch,
                  "blupi-tool ctl edit block -9 3 -9 ice '# cold' --data-dir data");
    ck_assert_int_eq(process_wait(&tool), 0);
    process_start(&tool, &scratch, "blupi-tool ctl --data-dir data edit 'block 0 0 0 nonsense'");
    ck_assert_int_eq(process_wait(&tool), 1);
    ck_assert_contains(tool.err, "nonsense");
    process_start(&tool, &scratch,
                  "blupi-tool ctl --data-dir data edit object portal 0 1 0 leads a "
                  "after $(seq -f w%%062g 32)");
    ck_assert_msg(process_wait(&tool) == 0, "%s", tool.err);
    process_start(&tool, &scratch, "blupi-tool ctl --data-dir data edit name $(seq 2000)");
    ck_assert_int_eq(process_wait(&tool), 1);
    ck_assert_contains(tool.err, "at most 4095 bytes");
    ck_assert_said(call(&scratch, "save mine"), "saved");
    process_start(&tool, &scratch, "blupi-tool info data/worlds/mine.world --json");
    ck_assert_int_eq(process_wait(&tool), 0);
    ck_assert_double_eq(process_figure(&tool, "blocks"), 81 + 99 + 1);
}
END_TEST

START_TEST(the_setting_of_builders_outweighs_what_an_earlier_run_stored)
{
    SCRATCH(scratch);
    PROCESS(server);
    process_serve(&server, &scratch, "--data-dir data --mode build --builders admins");
    const Said said = call(&scratch, "builders everyone");
    ck_assert_contains(said.text, "the settings say admins");
    ck_assert_contains(said.text, "builders: everyone");
    ck_assert_int_eq(process_stop(&server), 0);
    process_serve(&server, &scratch, "--data-dir data --mode build --builders admins");
    ck_assert_said(call(&scratch, "builders"), "builders: admins");
}
END_TEST

START_TEST(settings_that_do_not_go_with_building_are_refused)
{
    static const char *const FLAGS[][2] = { { "--campaign blupi", "not a campaign" },
                                            { "--world meadow --world frost", "2 are given" },
                                            { "--record all.replay", "leave out record" } };
    SCRATCH(scratch);
    scratch_write(&scratch, "build.ini", "[server]\nmode = build\n");
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        PROCESS(server);
        process_start(&server, &scratch, "blupi-server --config build.ini --check-config %s",
                      FLAGS[i][0]);
        ck_assert_int_eq(process_wait(&server), 1);
        ck_assert_contains(server.err, FLAGS[i][1]);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "drafts", a_journal_cut_anywhere_gives_the_edits_that_were_whole,
        a_damaged_or_newer_draft_is_reported_and_kept,
        a_checkpoint_shortens_the_journal_and_a_kill_in_it_loses_nothing,
        a_full_disk_refuses_until_there_is_room, a_source_that_changes_by_hand_loses_neither,
        a_kill_in_any_write_of_a_save_leaves_the_old_world, saving_spares_what_is_not_the_editors,
        what_would_not_load_again_is_not_saved, a_killed_server_takes_up_its_hundred_edits,
        the_setting_of_builders_outweighs_what_an_earlier_run_stored,
        settings_that_do_not_go_with_building_are_refused);
}
