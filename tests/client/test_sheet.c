#include "client/render/sheet.h"
#include "shared/base/memory.h"
#include "shared/platform/file.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

/* Describes an image of 4 x 2 cells of 8 pixels. */
static bool parse(Sheet *sheet, const char *text, Error *error)
{
    *sheet = (Sheet){ .image = image_create(32, 16) };
    return sheet_parse(sheet, "test.sheet", bytes_of_string(text), error);
}

static Sheet sheet_of(const char *text)
{
    Sheet sheet;
    Error error;
    ck_assert_msg(parse(&sheet, text, &error), "%s", error.text);
    return sheet;
}

START_TEST(clips_loop_or_hold_at_their_own_pace)
{
    Sheet sheet = sheet_of("cell 8\nclip spin any loop 2 5 6 7\nclip pop any hold 1 1 2\n");
    static const int32_t SPIN[] = { 5, 5, 6, 6, 7, 7, 5 };
    for (size_t step = 0; step < COUNT_OF(SPIN); step++) {
        ck_assert_int_eq(clip_frame(sheet_find(&sheet, "spin"), (int64_t)step, 0).cell, SPIN[step]);
    }
    ck_assert_int_eq(clip_length(sheet_find(&sheet, "spin")), 6);
    ck_assert_int_eq(clip_frame(sheet_find(&sheet, "pop"), 1000, 0).cell, 2);
    ck_assert(!clip_frame(sheet_find(&sheet, "pop"), 0, -90).mirrored);
    ck_assert_ptr_null(sheet_find(&sheet, "absent"));
    sheet_free(&sheet);
}
END_TEST

START_TEST(the_viewing_angle_picks_the_picture)
{
    Sheet sheet = sheet_of("cell 8\nclip a front loop 1 0\nclip a front-quarter loop 1 1\n"
                           "clip a side loop 1 2\nclip a back-quarter loop 1 3\n"
                           "clip a back loop 1 4\n");
    static const struct {
        float turn;
        Frame frame;
    } CASES[] = {
        { 0, { 4, false } },   { 40, { 3, false } }, { 90, { 2, false } }, { 135, { 1, false } },
        { 181, { 0, false } }, { 270, { 2, true } }, { -45, { 3, true } }, { 715, { 4, false } },
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Frame frame = clip_frame(sheet.clips, 0, CASES[i].turn);
        ck_assert_int_eq(frame.cell, CASES[i].frame.cell);
        ck_assert(frame.mirrored == CASES[i].frame.mirrored);
    }
    sheet_free(&sheet);
}
END_TEST

START_TEST(a_missing_view_falls_back_on_the_nearest)
{
    Sheet sheet = sheet_of("cell 8\nclip a side loop 1 6\n");
    ck_assert_int_eq(clip_frame(sheet.clips, 0, 0).cell, 6);
    ck_assert_int_eq(clip_frame(sheet.clips, 0, 180).cell, 6);
    sheet_free(&sheet);
}
END_TEST

START_TEST(a_head_is_mirrored_with_its_frame_and_guessed_where_none_is_given)
{
    Sheet sheet = sheet_of("cell 8\nclip a side loop 1 0 1\nhead 0 600 250 20 110 50\n");
    const Head head = sheet_head(&sheet, (Frame){ 0, true });
    ck_assert_float_eq_tol(head.x, 0.4F, 0.001F);
    ck_assert_float_eq_tol(head.y, 0.25F, 0.001F);
    ck_assert_float_eq_tol(head.lean, -20, 0.001F);
    ck_assert_float_eq_tol(head.height, 0.5F, 0.001F);
    ck_assert_float_eq(sheet_head(&sheet, (Frame){ 1, false }).width, 1);
    sheet_free(&sheet);
}
END_TEST

static const char *const MISTAKES[][2] = {
    { "", "test.sheet:1: a sheet begins with 'cell SIZE'" },
    { "cell 0\n", "test.sheet:1: the cell size" },
    { "cell 5\n", "test.sheet:1: the image is 32 x 16 pixels" },
    { "cell 8\nreel a\n", "test.sheet:2: expected 'clip' or 'head', not 'reel'" },
    { "cell 8\nhead 8 500 200 0 100 100\n", "test.sheet:2: a cell" },
    { "cell 8\nhead 0 500 200 0 0 100\n", "test.sheet:2: the head's width" },
    { "cell 8\nclip a top loop 1 0\n", "front-quarter" },
    { "cell 8\nclip a any bounce 1 0\n", "hold" },
    { "cell 8\nclip a any loop 0 0\n", "test.sheet:2: the steps" },
    { "cell 8\nclip a any loop 1\n", "test.sheet:2: a cell is missing" },
    { "cell 8\nclip a any loop 1 8\n", "test.sheet:2: a cell" },
    { "cell 8\nclip a any loop 1 0\n\nclip a any loop 1 1\n", "test.sheet:4: 'a' already has" },
    { "cell 8\nclip a-name-that-is-far-too-long-to-keep any loop 1 0\n", "at most 31 bytes" },
};

START_TEST(a_mistake_is_named_with_its_line)
{
    Sheet sheet;
    Error error;
    ck_assert(!parse(&sheet, MISTAKES[_i][0], &error));
    ck_assert_contains(error.text, MISTAKES[_i][1]);
    sheet_free(&sheet);
}
END_TEST

START_TEST(a_file_that_is_no_png_is_refused)
{
    Image image;
    Error error;
    ck_assert(!image_load(&image, path_of_asset("sprites/blupi.sheet").text, &error));
    ck_assert_contains(error.text, "blupi.sheet: this is not a whole PNG");
}
END_TEST

START_TEST(a_picture_that_cannot_be_written_says_why)
{
    Image image = image_create(4, 4);
    Error error;
    ck_assert(!image_save(&image, path_of_asset("absent/shot.png").text, &error));
    ck_assert_contains(error.text, "shot.png: No such file");
    image_free(&image);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("sheet", clips_loop_or_hold_at_their_own_pace, the_viewing_angle_picks_the_picture,
                 a_head_is_mirrored_with_its_frame_and_guessed_where_none_is_given,
                 a_missing_view_falls_back_on_the_nearest, a_file_that_is_no_png_is_refused,
                 a_picture_that_cannot_be_written_says_why);
    suite_add_loop(suite, a_mistake_is_named_with_its_line, COUNT_OF(MISTAKES));
    return suite;
}
