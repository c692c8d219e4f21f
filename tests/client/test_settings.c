#include "client/settings/recent.h"
#include "client/settings/save_changes.h"
#include "shared/base/memory.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

static bool file_says(const char *path, const char *text)
{
    Buffer file;
    Error error;
    ck_assert(file_read(path, 4096, &file, &error));
    const bool same = file.size == strlen(text) && memcmp(file.data, text, file.size) == 0;
    buffer_free(&file);
    return same;
}

START_TEST(what_is_saved_comes_back)
{
    SCRATCH(scratch);
    const Path path = scratch_path(&scratch, "settings.txt");
    Preferences saved = preferences_default();
    strcpy(saved.name, "Zoë the 2nd");
    saved.fullscreen = true;
    saved.appearance = (Appearance){ DYE_TEAL, HAT_WIZARD };
    saved.medals = 31;
    saved.music = 20;
    saved.assist = false;
    saved.handling.sensitivity = 250;
    bindings_assign(&saved.handling.bindings, CONTROL_JUMP, SDL_SCANCODE_LSHIFT);
    bindings_assign(&saved.handling.bindings, CONTROL_CHAT, SDL_SCANCODE_NONUSHASH);
    bindings_assign(&saved.handling.bindings, CONTROL_BACK, SDL_SCANCODE_F);
    Preferences loaded;
    Error error;
    ck_assert(preferences_save(&saved, path.text, &error));
    ck_assert_msg(preferences_load(&loaded, path.text, &error), "%s", error.text);
    ck_assert_str_eq(loaded.name, saved.name);
    ck_assert(loaded.fullscreen && loaded.handling.sensitivity == 250);
    ck_assert(appearance_equal(loaded.appearance, saved.appearance));
    ck_assert(loaded.medals == 31 && loaded.music == 20 && !loaded.assist);
    ck_assert_mem_eq(&loaded.handling.bindings, &saved.handling.bindings, sizeof(Bindings));
}
END_TEST

START_TEST(a_file_from_an_editor_is_read_and_kept_as_it_is)
{
    static const char TEXT[] =
        "\xEF\xBB\xBF# Mine\r\n\r\n  Volume\t30 # quiet\r\nVSYNC No\r\nbind jump w";
    SCRATCH(scratch);
    const Path path = scratch_write(&scratch, "settings.txt", TEXT);
    Preferences loaded;
    Error error;
    ck_assert_msg(preferences_load(&loaded, path.text, &error), "%s", error.text);
    ck_assert(loaded.volume == 30 && !loaded.vsync);
    ck_assert_int_eq(loaded.handling.bindings.keys[CONTROL_JUMP][0], SDL_SCANCODE_W);
    ck_assert(preferences_save(&loaded, path.text, &error) && file_says(path.text, TEXT));
}
END_TEST

START_TEST(saving_keeps_what_another_program_has_written_meanwhile)
{
    static const char TEXT[] = "# Mine\nname Ann\nvolume 30\nsensitivity 250\nbind jump J\n";
    SCRATCH(scratch);
    const Preferences before = preferences_default();
    const Path path = scratch_write(&scratch, "settings.txt", TEXT);
    Error error;
    ck_assert(changes_save(&before, &before, path.text, &error) && file_says(path.text, TEXT));

    Preferences after = before;
    after.volume = 90;
    Preferences loaded;
    ck_assert(changes_save(&before, &after, path.text, &error));
    ck_assert(preferences_load(&loaded, path.text, &error));
    ck_assert(loaded.volume == 90 && loaded.handling.sensitivity == 250);
    ck_assert_str_eq(loaded.name, "Ann");
    ck_assert_int_eq(loaded.handling.bindings.keys[CONTROL_JUMP][0], SDL_SCANCODE_J);

    strcpy(after.name, "Bo");
    bindings_assign(&after.handling.bindings, CONTROL_JUMP, SDL_SCANCODE_K);
    ck_assert(changes_save(&before, &after, path.text, &error));
    ck_assert(preferences_load(&loaded, path.text, &error));
    ck_assert_str_eq(loaded.name, "Bo");
    ck_assert_int_eq(loaded.handling.bindings.keys[CONTROL_JUMP][0], SDL_SCANCODE_K);
}
END_TEST

START_TEST(a_second_client_never_takes_medals_away)
{
    SCRATCH(scratch);
    const Path path = scratch_write(&scratch, "settings.txt", "medals 9\n");
    const Preferences before = preferences_default();
    Preferences after = before;
    after.medals = 4;
    Error error;
    ck_assert(changes_save(&before, &after, path.text, &error));
    ck_assert(preferences_create(&after, path.text, &error) && file_says(path.text, "medals 9\n"));
}
END_TEST

/* All that release 0.1.0 wrote, but for two of its bindings. */
static const char RELEASED[] =
    "# Blupi Online writes this file anew when a setting changes in the game.\nname Blupi\n"
    "volume 70\nfield-of-view 62\nsensitivity 100\nmouse-look on\ninvert off\nfullscreen off\n"
    "vsync on\nnet-graph off\nbind forward W Up\nbind back S Down\nbind step-left A\n"
    "bind step-right D\nbind turn-left Q Left\nbind turn-right E Right\nbind respawn R\n"
    "bind look-up PageUp\nbind look-down PageDown\nbind zoom-in = Keypad_+\n"
    "bind zoom-out - Keypad_-\nbind scores Tab\nbind chat Return Keypad_Enter\n"
    "bind vote-yes F1\nbind vote-no F2\nbind net-graph F3\n";

static const struct {
    const char *bindings;
    SDL_Scancode jump, down;
} DOWN_KEYS[] = {
    { "bind jump Space\nbind action F\n", SDL_SCANCODE_SPACE, SDL_SCANCODE_C },
    { "bind jump C\nbind action F\n", SDL_SCANCODE_C, SDL_SCANCODE_LSHIFT },
    { "bind jump C Z\nbind action Left_Shift X\n", SDL_SCANCODE_C, SDL_SCANCODE_V },
    { "bind down\n", SDL_SCANCODE_SPACE, SDL_SCANCODE_UNKNOWN },
};

START_TEST(a_file_that_does_not_mention_down_keeps_its_keys_and_gets_a_free_one)
{
    SCRATCH(scratch);
    char text[1024];
    snprintf(text, sizeof text, "%s%s", RELEASED, DOWN_KEYS[_i].bindings);
    const Path path = scratch_write(&scratch, "settings.txt", text);
    Preferences loaded;
    Error error;
    ck_assert_msg(preferences_load(&loaded, path.text, &error), "%s", error.text);
    ck_assert_int_eq(loaded.handling.bindings.keys[CONTROL_JUMP][0], DOWN_KEYS[_i].jump);
    ck_assert_int_eq(loaded.handling.bindings.keys[CONTROL_DOWN][0], DOWN_KEYS[_i].down);
    ck_assert(loaded.assist && loaded.music > 0 && loaded.appearance.colour == DYE_AUTOMATIC);
    ck_assert(preferences_save(&loaded, path.text, &error) && file_says(path.text, text));
}
END_TEST

static const char *const BAD_FILES[] = { "volume 10\nvolume 900\n", "volume 10\nvolumes 5\n",
                                         "volume 10\nbind jump Spacebar\n",
                                         "volume 10\nvsync on off\n", "volume 10\nhat bowler\n" };

START_TEST(a_bad_file_is_named_with_its_line_and_never_overwritten)
{
    SCRATCH(scratch);
    const Path path = scratch_write(&scratch, "settings.txt", BAD_FILES[_i]);
    Preferences loaded;
    Error error;
    ck_assert(!preferences_load(&loaded, path.text, &error));
    ck_assert_contains(error.text, "settings.txt:2");
    ck_assert_int_eq(loaded.volume, preferences_default().volume);
    loaded.fullscreen = true;
    ck_assert(!preferences_save(&loaded, path.text, &error) && file_says(path.text, BAD_FILES[_i]));
}
END_TEST

START_TEST(recent_servers_are_the_latest_few_without_repeats)
{
    SCRATCH(scratch);
    static const char *const JOINED[] = { "a", "b", "c", "d", "e:1", "c" };
    for (size_t i = 0; i < COUNT_OF(JOINED); i++) {
        recent_add(scratch.folder, JOINED[i]);
    }
    const Recent recent = recent_load(scratch.folder);
    ck_assert_uint_eq(recent.count, MAX_RECENT);
    ck_assert_str_eq(recent.addresses[0], "c");
    ck_assert_str_eq(recent.addresses[3], "b");
}
END_TEST

START_TEST(a_recent_server_is_listed_once_however_it_was_written)
{
    SCRATCH(scratch);
    scratch_write(&scratch, "recent_servers", "b:1\nExample.org:7575\nexample.org\nc\n");
    recent_add(scratch.folder, " <udp://example.org 7575/>\n");
    const Recent recent = recent_load(scratch.folder);
    ck_assert_uint_eq(recent.count, 3);
    ck_assert_str_eq(recent.addresses[0], "example.org");
    ck_assert_str_eq(recent.addresses[1], "b:1");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("settings", what_is_saved_comes_back, a_second_client_never_takes_medals_away,
                 a_file_from_an_editor_is_read_and_kept_as_it_is,
                 saving_keeps_what_another_program_has_written_meanwhile,
                 recent_servers_are_the_latest_few_without_repeats,
                 a_recent_server_is_listed_once_however_it_was_written);
    suite_add_loop(suite, a_bad_file_is_named_with_its_line_and_never_overwritten,
                   COUNT_OF(BAD_FILES));
    suite_add_loop(suite, a_file_that_does_not_mention_down_keeps_its_keys_and_gets_a_free_one,
                   COUNT_OF(DOWN_KEYS));
    return suite;
}
