#include <stdio.h>

#include "client/connect/known_servers.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

static const PublicKey OLD = { { 1 } };
static const PublicKey NEW = { { 2 } };

START_TEST(a_changed_key_is_explained_and_can_be_accepted)
{
    SCRATCH(scratch);
    Error error;
    ck_assert_int_eq(known_servers_check(scratch.folder, "example.org:7575", &OLD, NULL, &error),
                     KEY_TRUSTED);
    ck_assert_int_eq(known_servers_check(scratch.folder, "example.org:7576", &NEW, NULL, &error),
                     KEY_TRUSTED);
    ck_assert_int_eq(known_servers_check(scratch.folder, "Example.ORG:7575", &OLD, NULL, &error),
                     KEY_TRUSTED);

    ck_assert_int_eq(known_servers_check(scratch.folder, "example.org:7575", &NEW, NULL, &error),
                     KEY_CHANGED);
    ck_assert_contains(error.text, "has changed");
    ck_assert_contains(error.text, "--accept-key 0200");
    ck_assert_int_eq(known_servers_check(scratch.folder, "example.org:7575", &NEW, &OLD, &error),
                     KEY_UNCHECKED);

    ck_assert_int_eq(known_servers_check(scratch.folder, "example.org:7575", &NEW, &NEW, &error),
                     KEY_TRUSTED);
    ck_assert_int_eq(known_servers_check(scratch.folder, "example.org:7575", &NEW, NULL, &error),
                     KEY_TRUSTED);
    ck_assert_int_eq(known_servers_check(scratch.folder, "example.org:7575", &OLD, NULL, &error),
                     KEY_CHANGED);
}
END_TEST

START_TEST(a_damaged_file_is_named_and_trusts_nobody)
{
    SCRATCH(scratch);
    scratch_write(&scratch, "known_servers", "# Mine\nexample.org:7575 01ab\n");
    Error error;
    ck_assert_int_eq(known_servers_check(scratch.folder, "example.org:7575", &NEW, NULL, &error),
                     KEY_UNCHECKED);
    ck_assert_contains(error.text, "known_servers:2: ");
}
END_TEST

START_TEST(a_key_filed_under_another_spelling_still_counts)
{
    SCRATCH(scratch);
    char text[256];
    snprintf(text, sizeof text, "Example.org.:7575 %s\n127.1:7575 %s\n",
             key_to_text(OLD.bytes).text, key_to_text(OLD.bytes).text);
    scratch_write(&scratch, "known_servers", text);
    Error error;
    ck_assert_int_eq(known_servers_check(scratch.folder, "example.org:7575", &NEW, NULL, &error),
                     KEY_CHANGED);
    ck_assert_int_eq(known_servers_check(scratch.folder, "127.0.0.1:7575", &NEW, NULL, &error),
                     KEY_CHANGED);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("known servers", a_changed_key_is_explained_and_can_be_accepted,
                    a_damaged_file_is_named_and_trusts_nobody,
                    a_key_filed_under_another_spelling_still_counts);
}
