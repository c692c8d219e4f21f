/* What needs no window: the simulation, files, text and the program's own file. */
#include "tests/support/suite.h"
#include "tests/windows/wine.h"

static void expect_shell(const Scratch *scratch, const char *line, const char *output)
{
    PROCESS(shell);
    process_start(&shell, scratch, "%s", line);
    ck_assert_msg(process_wait(&shell) == 0, "%s: %.900s", line, shell.err);
    ck_assert_contains(shell.out, output);
}

START_TEST(the_simulation_gives_the_pinned_hashes)
{
    SCRATCH(scratch);
    scratch_write(&scratch, "tour",
                  "wine \"$WINDOWS_PROGRAMS/tour_hash.exe\" \"$@\" | tr -d '\\r'");
    expect_shell(&scratch, "sh '" BLUPI_TESTS "/sim/check_tours.sh' sh tour", "is pinned");
}
END_TEST

START_TEST(a_save_waits_for_a_file_that_is_held_and_keeps_its_draft_if_that_lasts)
{
    SCRATCH(scratch);
    PROCESS(probe);
    scratch_write(&scratch, "记录", "old");
    ck_assert_int_eq(wine_run(&probe, &scratch, "probe.exe save 记录 -1"), 1);
    ck_assert_contains(probe.err, "The new contents are kept in 记录.");
    expect_shell(&scratch, "cat 记录 记录.*.draft", "oldnew");

    ck_assert_msg(wine_run(&probe, &scratch, "probe.exe save 记录 500") == 0, "%.900s", probe.err);
    expect_shell(&scratch, "cat 记录", "new");
}
END_TEST

START_TEST(a_world_that_is_held_is_saved_late_or_else_left_whole)
{
    SCRATCH(scratch);
    PROCESS(probe);
    ck_assert_int_eq(wine_run(&probe, &scratch, "probe.exe keep 记录 -1"), 1);
    ck_assert_contains(probe.err, "记录.world");
    expect_shell(&scratch, "tail -n 1 worlds/记录.world", "old");

    ck_assert_msg(wine_run(&probe, &scratch, "probe.exe keep 记录 500") == 0, "%.900s", probe.err);
    expect_shell(&scratch, "tail -n 1 worlds/记录.world", "new");
}
END_TEST

START_TEST(paths_are_divided_as_windows_does)
{
    SCRATCH(scratch);
    PROCESS(probe);
    wine_run(&probe, &scratch, "probe.exe root 'C:\\a/b\\c' 'a\\b' /a '\\\\pc\\share\\a' //pc");
    ck_assert_str_eq(probe.out, "[C:\\ c][ b][/ a][\\\\pc\\share\\ a][//pc pc]");
}
END_TEST

static const struct {
    const char *text;
    int32_t inked; /* Glyphs that show. */
    int32_t most;  /* Bytes that fit in a little less than its width. */
    int32_t least; /* Bytes of its first character. */
    bool from_right;
} LINES[] = {
    { "Hello world", 10, 6, 1, false }, { "Ann: ", 4, 5, 1, false }, { "Привет", 6, 10, 2, false },
    { "שלום עולם", 8, 9, 2, true },     { "سلام", 3, 6, 2, true }, /* Two of its four letters are
                                                                      joined into one glyph. */
    { "กขค", 3, 6, 3, false },                                     /* From another font. */
};

START_TEST(text_is_joined_ordered_and_broken_in_any_script)
{
    SCRATCH(scratch);
    PROCESS(probe);
    char line[256];
    snprintf(line, sizeof line, "probe.exe text '%s'", LINES[_i].text);
    ck_assert_msg(wine_run(&probe, &scratch, line) == 0, "%.900s", probe.err);
    ck_assert_double_eq(process_figure(&probe, "missing"), 0);
    ck_assert_double_eq(process_figure(&probe, "inked"), LINES[_i].inked);
    ck_assert_double_eq(process_figure(&probe, "most"), LINES[_i].most);
    ck_assert_double_eq(process_figure(&probe, "least"), LINES[_i].least);
    const double width = process_figure(&probe, "width");
    ck_assert_double_gt(width, 1);
    ck_assert_double_eq_tol(process_figure(&probe, "start"), LINES[_i].from_right * width, 0.01);
    ck_assert_double_eq_tol(process_figure(&probe, "end"), !LINES[_i].from_right * width, 0.01);
}
END_TEST

START_TEST(the_program_has_no_console_window_or_dll_of_its_own_and_comes_with_notices)
{
    SCRATCH(scratch);
    expect_shell(&scratch, "cp \"$WINDOWS_GAME\"/blupi-client.exe \"$WINDOWS_GAME\"/NOTICES.txt .",
                 "");
    expect_shell(&scratch, "x86_64-w64-mingw32-objdump -p blupi-client.exe | grep Subsystem",
                 "(Windows GUI)");
    expect_shell(&scratch, "wrestool --list blupi-client.exe", "type=group_icon");
    expect_shell(&scratch, "wrestool --list blupi-client.exe", "type=version");
    expect_shell(&scratch, "grep ^===== NOTICES.txt", "libsdl2");
    expect_shell(&scratch, "grep -m1 'Lee Salzman' NOTICES.txt", "Salzman"); /* Of ENet. */

    PROCESS(client); /* Here it stands alone, and Wine has only the libraries that Windows has. */
    process_start(&client, &scratch, "wine blupi-client.exe --help");
    ck_assert_int_eq(process_wait(&client), 0);
    ck_assert_contains(client.out, "--data-dir");
    process_start(&client, &scratch, "wine blupi-client.exe --größe");
    ck_assert_int_eq(process_wait(&client), 2);
    ck_assert_contains(client.err, "unknown option '--größe'");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "windows platform", the_simulation_gives_the_pinned_hashes,
        a_save_waits_for_a_file_that_is_held_and_keeps_its_draft_if_that_lasts,
        a_world_that_is_held_is_saved_late_or_else_left_whole, paths_are_divided_as_windows_does,
        the_program_has_no_console_window_or_dll_of_its_own_and_comes_with_notices);
    suite_add_loop(suite, text_is_joined_ordered_and_broken_in_any_script,
                   sizeof LINES / sizeof *LINES);
    return suite;
}
