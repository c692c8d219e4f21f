/* The folder 0.2.0 is a data folder as that release's programs left it, with one file of each
 * format. Its keys guard nothing. */
#include "client/connect/known_servers.h"
#include "client/connect/world_cache.h"
#include "client/settings/preferences.h"
#include "client/settings/recent.h"
#include "server/app/settings.h"
#include "server/campaign/progress_file.h"
#include "server/editing/draft.h"
#include "server/editing/library.h"
#include "server/records/tables.h"
#include "server/store/database.h"
#include "shared/formats/world_file.h"
#include "tests/lab/process.h"
#include "tests/support/suite.h"

#define KEPT BLUPI_TESTS "/release/0.2.0"

enum { RECORD_TICKS = 1025 };

static void run(const Scratch *scratch, const char *command, const char *expected)
{
    PROCESS(process);
    process_start(&process, scratch, "%s", command);
    ck_assert_msg(process_wait(&process) == 0, "%.900s", process.err);
    ck_assert_contains(process.out, expected);
}

/* Opening a file may migrate it. */
#define COPY(name) \
    SCRATCH(name); \
    run(&(name), "cp -R '" KEPT "/.' .", "")

START_TEST(the_script_and_the_replay_give_what_they_gave)
{
    COPY(copy);
    run(&copy, "blupi-tool move worlds/tower.world tower.script --hash", "3c215cc40515aa04");
    run(&copy, "blupi-tool replay verify rounds.replay", "\"ticks\": 1875, \"whole\": true");
}
END_TEST

START_TEST(the_server_has_its_config_its_ban_its_record_and_its_medals)
{
    COPY(copy);
    Error error;
    Buffer file;
    Settings settings;
    ck_assert(file_read(KEPT "/server.ini", 1 << 20, &file, &error));
    ck_assert_msg(settings_parse(&settings, "server.ini", buffer_bytes(&file), &error), "%s",
                  error.text);
    ck_assert(settings.idle_limit == 120 && settings.record_budget == 512);
    settings_free(&settings);
    buffer_free(&file);

    Sql sql;
    database_open(&sql, scratch_path(&copy, "server.db").text, CHECK_ALL, 0);
    ck_assert_msg(!sql.failed, "%s", sql.error.text);
    Rulings rulings = database_read_rulings(&sql);
    ck_assert_ptr_nonnull(rulings_find(&rulings, RULING_BAN, "192.0.2.1", 1));
    rulings_free(&rulings);
    Warnings warnings;
    World *world = world_load(KEPT "/worlds/tower.world", &warnings, &error);
    ck_assert_msg(world && warnings.count == 0, "%s", error.text);
    ck_assert_int_eq(
        QUERY(&sql, "SELECT ticks FROM records JOIN boards ON boards.id = board WHERE world = ?",
              "t", course_hash(world).text),
        RECORD_TICKS);
    world_destroy(world);
    database_close(&sql);

    Achievements won;
    ck_assert_msg(progress_file_read(&won, KEPT "/campaign-blupi.progress", &error), "%s",
                  error.text);
    ck_assert_int_eq(achievements_of(&won, "meadow").best_time, 7418);
    achievements_free(&won);
}
END_TEST

static uint32_t count_objects(const Draft *draft)
{
    World *world = document_bake(draft_document(draft));
    const uint32_t count = world->object_count;
    world_destroy(world);
    return count;
}

START_TEST(the_draft_has_its_unsaved_work_and_its_history)
{
    COPY(copy);
    Error error;
    const DraftSource source = { .file = scratch_path(&copy, "worlds/tower.world") };
    Draft *draft = draft_open(&(DraftConfig){ .data_dir = copy.folder }, "tower", &source, &error);
    ck_assert_msg(draft, "%s", error.text);
    ck_assert(draft_state(draft).unsaved);
    ck_assert_uint_eq(count_objects(draft), 11);
    EditAttempt redo = { .signed_edit.edit = { .kind = EDIT_REDO,
                                               .author = draft_authors(draft)->items[0].key } };
    draft_apply(draft, (EditAttempt *[]){ &redo }, 1);
    ck_assert_msg(redo.confirmed, "%s", redo.error.text);
    ck_assert_uint_eq(count_objects(draft), 12);
    draft_close(draft);
    /* Its seal still holds, so the editor may save over it. */
    ck_assert_int_eq(library_check_name(copy.folder, "tower", &error), NAME_SAVED);
}
END_TEST

START_TEST(the_client_has_its_settings_and_knows_the_server)
{
    COPY(copy);
    Error error;
    Preferences preferences;
    ck_assert_msg(preferences_load(&preferences, KEPT "/settings.txt", &error), "%s", error.text);
    ck_assert_str_eq(preferences.name, "Ann");
    const Recent recent = recent_load(copy.folder);
    ck_assert_str_eq(recent.addresses[0], "127.0.0.1:7576");

    Identity player;
    Identity server;
    ck_assert_msg(identity_load(copy.folder, "player.key", &player, &error) &&
                      identity_load(copy.folder, "server.key", &server, &error),
                  "%s", error.text);
    ck_assert_int_eq(
        known_servers_check(copy.folder, recent.addresses[0], &player.public_key, NULL, &error),
        KEY_CHANGED);
    ck_assert_int_eq(
        known_servers_check(copy.folder, recent.addresses[0], &server.public_key, NULL, &error),
        KEY_TRUSTED);

    WorldLabel label = { .packed_size = 499, .plain_size = 58461 };
    key_from_text("3938cf7afd73dc6186090e4177c65ca39da6572dc809f6592a41a711fec4e6d6", label.hash);
    WorldCache cache = { .data_dir = copy.folder, .limit = 1 << 20 };
    const WorldStore store = world_cache_store(&cache);
    World *world = store.load(store.context, &label);
    ck_assert(world && strcmp(world->name, "Lift Tower") == 0);
    world_destroy(world);
    world_cache_close(&cache);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("data folder", the_script_and_the_replay_give_what_they_gave,
                    the_server_has_its_config_its_ban_its_record_and_its_medals,
                    the_draft_has_its_unsaved_work_and_its_history,
                    the_client_has_its_settings_and_knows_the_server);
}
