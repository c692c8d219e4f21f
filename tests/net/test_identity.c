#include <sys/stat.h>

#include "shared/transport/identity.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

START_TEST(a_key_is_made_once_for_its_owner_alone)
{
    SCRATCH(scratch);
    const Path folder = scratch_path(&scratch, "new/deep");
    Error error;
    Identity first;
    Identity second;
    umask(0);
    ck_assert(identity_load(folder.text, "player.key", &first, &error));
    ck_assert(identity_load(folder.text, "player.key", &second, &error));
    ck_assert_mem_eq(&first, &second, sizeof first);
    struct stat status;
    ck_assert_int_eq(stat(scratch_path(&scratch, "new/deep/player.key").text, &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777, 0600);
}
END_TEST

/* The secret and public key of Alice in RFC 7748. */
START_TEST(the_key_file_format_stays_readable)
{
    SCRATCH(scratch);
    scratch_write(&scratch, "k",
                  "# Mine\r\nblupi-secret-key-1 "
                  "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a\r\n");
    Error error;
    Identity identity;
    ck_assert(identity_load(scratch.folder, "k", &identity, &error));
    const KeyText text = key_to_text(identity.public_key.bytes);
    ck_assert_str_eq(text.text, "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a");
}
END_TEST

START_TEST(a_damaged_key_is_reported_and_left_alone)
{
    SCRATCH(scratch);
    const Path path = scratch_write(&scratch, "k", "blupi-secret-key-1 77076d");
    Error error;
    Identity identity;
    ck_assert(!identity_load(scratch.folder, "k", &identity, &error));
    ck_assert_contains(error.text, "/k:1: this is not a key file");
    struct stat status;
    ck_assert(stat(path.text, &status) == 0 && status.st_size == 25);
}
END_TEST

START_TEST(each_bot_has_a_lasting_key_of_its_own)
{
    const Identity parent = identity_random();
    const Identity bots[] = { identity_derive(&parent, 1), identity_derive(&parent, 1),
                              identity_derive(&parent, 2) };
    ck_assert_mem_eq(&bots[0], &bots[1], sizeof parent);
    ck_assert_mem_ne(&bots[0].public_key, &bots[2].public_key, KEY_BYTES);
    ck_assert_mem_ne(&bots[0].public_key, &parent.public_key, KEY_BYTES);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("identity", a_key_is_made_once_for_its_owner_alone,
                    the_key_file_format_stays_readable, a_damaged_key_is_reported_and_left_alone,
                    each_bot_has_a_lasting_key_of_its_own);
}
