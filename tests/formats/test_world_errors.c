/* A world that is wrong, or over a limit, is refused with its file, line and cause. */
#include <stdio.h>

#include "shared/base/line_reader.h"
#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static Error refusal(Bytes file)
{
    Error error;
    Warnings warnings;
    ck_assert_ptr_null(world_parse("bad.world", file, &warnings, &error));
    return error;
}

/* Each text follows a line with a spawn. */
static const struct {
    const char *text;
    const char *message;
} MISTAKES[] = {
    { "\n# Note\nflil 0 0 0", ":4: unknown statement 'flil'" },
    { "\r\n\r\n\x1b[2Jx", ":4: unknown statement '[2Jx'" },
    { "name", ":2: the name is missing" },
    { "size 10 10", ":2: each side is missing" },
    { "size 513 1 1", ":2: each side must be from 1 to 512, not 513" },
    { "movement fast", ":2: the movement cannot be 'fast': use classic, stepper or compact" },
    { "underside lava", ":2: the underside cannot be 'lava'" },
    { "contacts exact", ":2: the contacts cannot be 'exact': use standard or original" },
    { "backdrop 33", ":2: the backdrop must be from 0 to 32" },
    { "object crate 0 0 0 to 1 0 0", ":2: 'crate' cannot have a route" },
    { "camera top", ":2: the camera cannot be 'top'" },
    { "camera side on", ":2: unexpected 'on'" },
    { "sky #102030 #405060", ":2: the colour overhead (without a #) is missing" },
    { "sky 102030 blue", ":2: the horizon's colour (without a #) must be six" },
    { "spawn 0 1,5 0", ":2: y must be a number, not '1,5' (write decimals with a point" },
    { "spawn 0, 1, 0", ":2: x must be a number, not '0,' (separate numbers with spaces" },
    { "spawn 0 -1 0", ":2: 0 -1 0 is outside the world" },
    { "block 50 0 0 stone",
      ":2: 50 0 0 is outside the world, which runs from -50 0 -50 to 49 99 49" },
    { "ball 0 0 0 0 100 0 stone", ":2: 0 100 0 is outside the world" },
    { "block 0.5 0 0 stone", ":2: x must be a whole number" },
    { "block 0 0 0", ":2: the block is missing" },
    { "block 0 0 0 stoen", ":2: unknown block 'stoen'" },
    { "block 0 0 0 rgb:#102030", ":2: a colour (without a #) must be six" },
    { "block 0 0 0 4096", ":2: a block must be from 0 to 4095" },
    { "block 0 0 0 stone percent 101", ":2: the percentage must be from 0 to 100" },
    { "object dragon 0 0 0", ":2: the object cannot be 'dragon': use treasure, egg" },
    { "object lift 0 0 0 towards 1 1 1", ":2: an object's option cannot be 'towards'" },
    { "object lift 0 0 0 to 0 0 60", ":2: 0 0 60 is outside the world" },
    { "object lift -2048 -2048 -2048 to 2048 2048 2048", ":2: the coordinate -2048 is outside" },
    { "object lift -1024 -1024 -1024 to 1024 1024 1024", ":2: -1024 -1024 -1024 is outside" },
    { "object lift 0 0 0 to 1 1 1 speed 0", ":2: the speed must be above 0" },
    { "object lift 0 0 0 to 1 1 1 speed 61", ":2: the speed must be from 0 to 60" },
    { "object lift 0 0 0 to 0 99 0 speed 0.01", ":2: a trip or a rest takes more than the limit" },
    { "object lift 0 0 0 rest -1", ":2: the rest must be from 0 to 3600" },
    { "object lift 0 0 0 times 1 2 3", ":2: the trip back is missing" },
    { "object lift 0 0 0 times 1 2 3 4 speed 1", ":2: 'times' takes the place of 'speed'" },
    { "start red 0 0 0", ":2: the team cannot be 'red'" },
    { "sign 0 0 0", ":2: the sign's text is missing" },
    { "end", ":2: this 'end' has no 'repeat' or 'shape'" },
    { "repeat 2 0 0 0\nname A", ":2: this repeat has no 'end'" },
    { "repeat 0 0 0 0\nend", ":2: the count must be from 1 to 512" },
    { "repeat 9 10 0 0\nblock 0 0 0 stone\nend", ":3: 50 0 0 is outside the world" },
    { "shape a\nname A", ":2: this shape has no 'end'" },
    { "shape a\nend\nshape A\nend", ":4: there is already a shape called 'A'" },
    { "repeat 1 0 0 0\nshape a\nend\nend", ":3: a shape cannot be defined inside" },
    { "shape a-name-of-thirty-two-characters!\nend", ":2: a shape's name has at most 31 bytes" },
    { "place a 0 0 0", ":2: no shape called 'a' is defined above" },
    { "shape a\nend\nplace a 0 0 0 yaw 45", ":4: a shape's yaw must be a multiple of 90" },
    { "shape a\nplace a 0 0 0\nend\nplace a 0 0 0",
      ":3: repeats and shapes are nested more than 8" },
    { "repeat 257 0 0 0\nsign 0 0 0 Hello\nend", ":3: a world holds at most 256 signs" },
    { "repeat 64 0 0 0\nrepeat 64 0 0 0\nobject egg 0 0 0\nend\nend\nobject egg 0 0 0",
      ":7: a world holds at most 4096 objects" },
    { "fill -32 0 -32  31 0 31 bridge\nblock 0 5 0 switch", ": the world has 4097 changing cells" },
    { "repeat 269 0 0 0\nfill -50 0 -50  49 99 49 stone\nend",
      ":3: the file writes more than the limit" },
    { "size 512 512 512\nrepeat 32 16 0 0\nrepeat 32 0 16 0\nrepeat 9 0 0 16\nblock -256 0 0 "
      "1\nend\nend\nend",
      ":6: the world's blocks take more than the limit of 64 MiB" },
};

START_TEST(a_mistake_is_named_with_its_line)
{
    char text[256];
    char message[256];
    snprintf(text, sizeof text, "spawn 0 1 0\n%s", MISTAKES[_i].text);
    snprintf(message, sizeof message, "bad.world%s", MISTAKES[_i].message);
    const Error error = refusal(bytes_of_string(text));
    ck_assert_contains(error.text, message);
}
END_TEST

START_TEST(a_mistake_in_a_shape_is_traced_to_where_it_was_placed)
{
    const Error inside = refusal(bytes_of_string("shape a\nspawn 0 0 0\nend\n"
                                                 "shape b\nplace a 9 0 0\nend\n"
                                                 "place b 0 0 0\nplace b 45 0 0"));
    ck_assert_contains(inside.text, "bad.world:2: 54 0 0 is outside the world");
    ck_assert_contains(inside.text, "49 99 49; placed by line 5; placed by line 8");
    const Error outside = refusal(bytes_of_string("shape a\nend\nplace a 0 0 0 up"));
    ck_assert_str_eq(outside.text, "bad.world:3: unexpected 'up'");
}
END_TEST

/* Each is written `times` times, with a different number between its two parts. */
static const struct {
    const char *before, *after;
    int32_t times;
    const char *message;
} LONG_FILES[] = {
    { "shape s", "\nend\n", 257, ":513: a world has at most 256 shapes" },
    { "name ", " ", 410, ":1: the line is longer than 4095 bytes" },
    { "sign 0 0 0 ", " ", 14, ":1: a sign holds at most 199 bytes" },
    { "lacks ", " ", 25, ":1: 'lacks' holds at most 255 bytes" },
    { "", "", 0, ":1: the world has no spawn" },
};

START_TEST(a_file_that_is_empty_or_goes_on_too_long_is_refused)
{
    Buffer file = { 0 };
    for (int32_t i = 0; i < LONG_FILES[_i].times; i++) {
        char piece[32];
        snprintf(piece, sizeof piece, "%s%04d%s", LONG_FILES[_i].before, i, LONG_FILES[_i].after);
        buffer_append(&file, piece, strlen(piece));
    }
    const Error error = refusal(buffer_bytes(&file));
    ck_assert_contains(error.text, LONG_FILES[_i].message);
    buffer_free(&file);
}
END_TEST

static const struct {
    const char *kind;
    int32_t most;
} LIMITS[] = {
    { "crate", 512 },      { "homing-mine", 256 },      { "dynamite", 128 },
    { "enemy-tank", 256 }, { "enemy-helicopter", 256 },
};

START_TEST(one_mover_or_shooter_too_many_is_named_with_its_line)
{
    const char *kind = LIMITS[_i].kind;
    char text[256];
    snprintf(text, sizeof text,
             "spawn 0 1 0\nrepeat %d 0 0 0\nobject %s 5 1 5\nend\nobject %s 7 1 7", LIMITS[_i].most,
             kind, kind);
    const Error error = refusal(bytes_of_string(text));
    snprintf(text, sizeof text, "bad.world:5: a world holds at most %d objects of the kind '%s'",
             LIMITS[_i].most, kind);
    ck_assert_str_eq(error.text, text);
}
END_TEST

START_TEST(repeats_that_would_unroll_for_ever_are_refused)
{
    char text[MAX_LINE_BYTES];
    snprintf(text, sizeof text, "repeat 512 0 0 0\nrepeat 512 0 0 0\n#%04000d\nend\nend", 0);
    const Error error = refusal(bytes_of_string(text));
    ck_assert_contains(error.text, "would pass the limit of 64 MiB");
}
END_TEST

START_TEST(a_binary_file_is_not_taken_for_text)
{
    static const uint8_t PICTURE[] = { 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n', 0, 0, 0, 13 };
    const Error error = refusal((Bytes){ PICTURE, sizeof PICTURE });
    ck_assert_str_eq(error.text, "bad.world:3: this is not a text file: it holds a zero byte");
}
END_TEST

START_TEST(a_missing_world_is_named)
{
    Error error;
    Warnings warnings;
    ck_assert_ptr_null(world_load("no/such.world", &warnings, &error));
    ck_assert_str_eq(error.text, "no/such.world: No such file or directory");
    ck_assert_ptr_null(world_load("atlantis", &warnings, &error));
    ck_assert_contains(error.text,
                       "there is no such file, and a shipped world cannot be 'atlantis'");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("world_errors", repeats_that_would_unroll_for_ever_are_refused,
                            a_binary_file_is_not_taken_for_text, a_missing_world_is_named,
                            a_mistake_in_a_shape_is_traced_to_where_it_was_placed);
    suite_add_loop(suite, a_mistake_is_named_with_its_line, COUNT_OF(MISTAKES));
    suite_add_loop(suite, a_file_that_is_empty_or_goes_on_too_long_is_refused,
                   COUNT_OF(LONG_FILES));
    suite_add_loop(suite, one_mover_or_shooter_too_many_is_named_with_its_line, COUNT_OF(LIMITS));
    return suite;
}
