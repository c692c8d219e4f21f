/* Decoding files and cleaning strangers' words. */
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/platform/log.h"
#include "tests/support/suite.h"

#define BYTES(literal)                                  \
    {                                                   \
        (const uint8_t *)(literal), sizeof(literal) - 1 \
    }

typedef struct Example {
    Bytes from;
    const char *to;
} Example;

static const Example FILES[] = {
    { BYTES(""), "" },
    { BYTES("\xEF\xBB\xBFx\r\ny\rz\n\n"), "x\ny\nz\n\n" },
    { BYTES("\xE9t\xE9"), "été" },
    { BYTES("x\xC2\xA0y"), "x y" },
    { BYTES("\xFF\xFEx\0\r\0\n\0\xE9\0"), "x\né" },
    { BYTES("\xFE\xFF\0x\xD8\x3D\xDE\x00"), "x\U0001F600" },
    { BYTES("x\0y\0"), "xy" },
    { BYTES("\0x\0y\0"), "xy\uFFFD" },
    { BYTES("x\0\x3D\xD8\n\0y\0"), "x\uFFFD\ny" },
};

START_TEST(a_file_becomes_utf8_with_plain_line_ends)
{
    Buffer text = text_decode(FILES[_i].from);
    ck_assert_str_eq((const char *)text.data, FILES[_i].to);
    ck_assert_uint_eq(text.size, strlen(FILES[_i].to));
    buffer_free(&text);
}
END_TEST

static const Example WORDS[] = {
    { BYTES("  Zoë \t 100%n  "), "Zoë 100%n" },
    { BYTES("x\xC0\x8Ay\r\nz\x1b[m\0!"), "xyz[m!" },
    { BYTES("Bob\u200E\u200B\u3164\u2028"), "Bob" },
    { BYTES("\u2800Bob\u00A0"), "Bob" },
    { BYTES("Bob\xE2\x82"), "Bob" },
    { BYTES("\u0301x\u0301\u0301\u0301\u0301\u0301"), "x\u0301\u0301\u0301" },
    { BYTES("123456789 12345"), "123456789 12345" },
    { BYTES("123456789 1234é"), "123456789 1234" },
    { BYTES("123456789 1234 5"), "123456789 1234" },
};

START_TEST(cleaning_keeps_only_whole_visible_characters_that_fit)
{
    char clean[16];
    text_clean(clean, sizeof clean, WORDS[_i].from);
    ck_assert_str_eq(clean, WORDS[_i].to);
}
END_TEST

START_TEST(a_joiner_stays_only_where_a_script_is_spelled_with_it)
{
    static const char *const CASES[][2] = {
        { "ශ්\u200Dරී", "ශ්\u200Dරී" },
        { "می\u200C\u200Cروم\u200C", "می\u200Cروم" },
        { "B\u200Dob ی\u200Cx", "Bob یx" },
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char clean[64];
        text_clean_string(clean, sizeof clean, CASES[i][0]);
        ck_assert_str_eq(clean, CASES[i][1]);
    }
}
END_TEST

START_TEST(a_log_line_cannot_be_forged_and_quieter_levels_are_left_out)
{
    char *text = NULL;
    size_t size = 0;
    const Log log = { open_memstream(&text, &size), LOG_WARNING };
    log_write(&log, LOG_INFO, "unseen");
    log_write(&log, LOG_WARNING, "name %s", "x\n\x1by");
    fclose(log.stream);
    ck_assert_str_eq(strchr(text, 'Z'), "Z warning: name xy\n");
    free(text);
}
END_TEST

START_TEST(pieces_are_cut_without_the_empty_ones)
{
    char text[] = ": a::b c";
    char *rest = text;
    ck_assert_pstr_eq(text_cut_piece(&rest, " :"), "a");
    ck_assert_pstr_eq(text_cut_piece(&rest, ":"), "b c");
    ck_assert_ptr_null(text_cut_piece(&rest, ":"));
    ck_assert_ptr_null(text_cut_piece(&rest, ":"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("text", pieces_are_cut_without_the_empty_ones,
                            a_joiner_stays_only_where_a_script_is_spelled_with_it,
                            a_log_line_cannot_be_forged_and_quieter_levels_are_left_out);
    suite_add_loop(suite, a_file_becomes_utf8_with_plain_line_ends, COUNT_OF(FILES));
    suite_add_loop(suite, cleaning_keeps_only_whole_visible_characters_that_fit, COUNT_OF(WORDS));
    return suite;
}
