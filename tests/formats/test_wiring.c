/* Signals, portals and a campaign's settings: read, refused, written, packed and hashed. */
#include <stdio.h>

#include "server/records/course_hash.h"
#include "shared/base/memory.h"
#include "shared/formats/packed_world.h"
#include "shared/formats/world_export.h"
#include "shared/formats/world_file.h"
#include "tests/formats/forge.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#define GROUND "name forged\nsize 30 30 30\nspawn 0 1 0\nfill -9 0 -9  9 0 9 grass\n"
#define WIRED                                                                               \
    GROUND "players 2\npar 61.5\nmusic ice\ngate 4 3 5  -4 1 5 needs east süd\n"           \
           "block 0 3 5 air\nblock 1 3 5 stone\ngate 4 1 4  4 1 6 needs EAST\n"             \
           "object plate 2 1 2 sends süd\nobject portal 0 1 -5 yaw 90 leads a after b c\n" \
           "object lever 3 1 2 sends east yaw 180\nobject lift 6 1 0 to 6 5 0 needs east\n" \
           "object portal 3 1 -5 leads b\n"

static bool same_download(const World *a, const World *b)
{
    PackedWorld first = world_pack(a);
    PackedWorld second = world_pack(b);
    buffer_free(&first.bytes);
    buffer_free(&second.bytes);
    return memcmp(first.label.hash, second.label.hash, WORLD_HASH_BYTES) == 0;
}

static void assert_is_wired(const World *world)
{
    const Wiring *wiring = &world->wiring;
    ck_assert(world->players == 2 && world->par == 3690 && world->music == MUSIC_ICE);
    ck_assert_uint_eq(wiring->signal_count, 2);
    ck_assert_str_eq(wiring->signals[wiring->plates[0].signal].name, "süd");
    ck_assert_uint_eq(wiring->lifts[0].needs.signals[0], wiring->levers[0].signal);
    ck_assert(wiring->gates[0].needs.count == 2 && wiring->gates[1].needs.count == 1);
    ck_assert_uint_eq(world_block(world, cell_of(-4, 3, 5)), ID_FIRST_GATE);
    ck_assert_uint_eq(world_block(world, cell_of(4, 1, 5)), ID_FIRST_GATE + 1);
    ck_assert_uint_eq(world_block(world, cell_of(0, 3, 5)), ID_AIR);
    const Portal *portal = world_portal(world, 1);
    ck_assert(world->portal_count == 2 && portal->after_count == 2);
    ck_assert_str_eq(portal->leads, "a");
    ck_assert_str_eq(portal->after[1], "c");
}

START_TEST(a_file_a_download_and_a_copy_each_hold_everything)
{
    World *world = world_from_text(WIRED);
    assert_is_wired(world);
    Error error = { "" };
    Warnings warnings;
    Buffer file;
    Buffer download = { 0 };
    ck_assert(world_export(world, EXPORT_WORLD, "forged", &file, &warnings, &error));
    ck_assert_uint_eq(warnings.count, 0);
    world_encode(world, &download);
    World *copies[] = { forged_world(&file, &warnings),
                        world_decode(buffer_bytes(&download), &error), world_copy(world) };
    ck_assert_msg(copies[1] && world_finish(copies[2], &error), "%s", error.text);
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        assert_is_wired(copies[i]);
        ck_assert(same_download(world, copies[i]));
        ck_assert_uint_eq(world_slot_count(copies[i]), world_slot_count(world));
        world_destroy(copies[i]);
    }
    buffer_free(&download);
    world_destroy(world);
}
END_TEST

START_TEST(a_download_whose_gate_blocks_have_no_gate_is_refused)
{
    World *world = world_from_text(WIRED);
    const Cell cell = cell_of(-7, 1, -7);
    Error error;
    ck_assert(world_fill(world, range_of_cell(cell), (BlockId)(ID_FIRST_GATE + _i), &error));
    Buffer download = { 0 };
    world_encode(world, &download);
    ck_assert_ptr_null(world_decode(buffer_bytes(&download), &error));
    ck_assert_contains(error.text, "outside its gate");
    buffer_free(&download);
    world_destroy(world);
}
END_TEST

START_TEST(shapes_and_repeats_turn_and_move_the_wiring)
{
    World *world = world_from_text(GROUND "shape lock\nobject plate 0 1 1 sends a\n"
                                          "gate -1 1 3  1 2 3 needs a\nend\n"
                                          "repeat 2 0 5 0\nplace lock 2 0 0 yaw 90\nend\n");
    ck_assert(world->wiring.signal_count == 1 && world->wiring.signals[0].sender_count == 2);
    ck_assert(cell_equal(world->wiring.gates[1].box.first, cell_of(5, 6, -1)));
    ck_assert(cell_equal(world->wiring.gates[1].box.last, cell_of(5, 7, 1)));
    world_destroy(world);
}
END_TEST

START_TEST(a_lifts_options_may_follow_its_signals)
{
    World *before = world_from_text(GROUND "object lift 6 1 0 to 6 5 0 speed 3 needs to b rest\n");
    World *after = world_from_text(GROUND "object lift 6 1 0 speed 3 needs to b to 6 5 0\n");
    ck_assert(before->wiring.lifts[0].needs.count == 3 && after->wiring.lifts[0].needs.count == 2);
    ck_assert(before->objects[0].route.out == 80 && after->objects[0].route.out == 80);
    world_destroy(before);
    world_destroy(after);
}
END_TEST

START_TEST(a_vwr_file_says_what_it_loses)
{
    World *world = world_from_text(WIRED);
    Error error = { "" };
    Warnings losses;
    Buffer file;
    ck_assert_msg(world_export(world, EXPORT_VWR, "forged", &file, &losses, &error), "%s",
                  error.text);
    static const char *const LOSSES[] = { "plate: 1 left out",   "lever: 1 left out",
                                          "portal: 2 left out",  "gate: 2 left out",
                                          "lift: 1 made to run", "players: 2 becomes 1",
                                          "par: left out",       "music: 'ice' becomes" };
    for (size_t i = 0; i < COUNT_OF(LOSSES); i++) {
        assert_warning(&losses, LOSSES[i]);
    }
    buffer_free(&file);
    world_destroy(world);
}
END_TEST

START_TEST(loose_ends_are_told_by_name)
{
    Buffer file = { 0 };
    put_text(&file, GROUND "object plate 2 1 2 sends rigth\ngate 4 1 4  4 2 4 needs right\n"
                           "fill 4 1 4  4 2 4 stone\n");
    Warnings warnings;
    world_destroy(forged_world(&file, &warnings));
    assert_warning(&warnings, "'right' is needed, but no plate or lever sends it");
    assert_warning(&warnings, "'rigth' is sent, but no gate or lift needs it");
    assert_warning(&warnings, "wholly overwritten");
}
END_TEST

static const struct {
    const char *text;
    const char *message;
} MISTAKES[] = {
    { "players 0", ":5: the number of players must be from 1 to 2048" },
    { "par soon", ":5: the par time" },
    { "music jazz", ":5: the music cannot be 'jazz'" },
    { "object plate 0 1 0", ":5: 'plate' must name its signal" },
    { "object lever 0 1 0 sends", ":5: the signal's name is missing" },
    { "object lever 0 1 0 sends a sends b", ":5: 'sends' is given twice" },
    { "object plate 0 1 0 to 2 1 0 sends a", ":5: 'plate' cannot have a route" },
    { "object egg 0 1 0 needs a", ":5: 'egg' cannot have 'needs'" },
    { "object lift 0 1 0 needs", ":5: the signal's name is missing" },
    { "object portal 0 1 0 leads a after", ":5: the world to be won first is missing" },
    { "gate 0 1 0  1 1 1", ":5: a gate's two corners are followed by 'needs NAME...'" },
    { "gate 0 1 0  1 99 1 needs a", ":5: 1 99 1 is outside the world" },
    { "gate 0 1 0  1 1 1 needs a\x01", ":5: the name of a signal must be one word" },
    { "gate 0 1 0  1 1 1 needs abcdefghijklmnopqrstuvwxyz123456", "at most 31 bytes" },
};

START_TEST(a_mistake_is_refused_with_its_line_and_cause)
{
    Buffer file = { 0 };
    put_text(&file, GROUND);
    put_text(&file, MISTAKES[_i].text);
    forged_refusal(&file, MISTAKES[_i].message);
}
END_TEST

/* Each item is its text with a number after it, if it is `numbered`. */
static const struct {
    const char *start, *item;
    bool numbered;
    int32_t most;
    const char *message;
} LIMITS[] = {
    { "", "\nobject plate 0 1 0 sends a", false, 512, "at most 512 objects of the kind 'plate'" },
    { "", "\nobject lever 0 1 0 sends a", false, 512, "at most 512 objects of the kind 'lever'" },
    { "", "\nobject plate 0 1 0 sends s", true, 256, "at most 256 signals" },
    { "", "\ngate 0 5 0  0 5 0 needs a", false, 256, "at most 256 gates" },
    { "", "\ngate -8 5 -8  7 20 7 needs a", false, 16, "at most 65536 cells" },
    { "", "\nobject lift 0 1 0 to 0 2 0 needs a", false, 256, "at most 256 lifts that need" },
    { "gate 0 5 0  0 5 0 needs", " s", true, 16, "at most 16 signals" },
    { "", "\nobject portal 0 1 0 leads w", true, 128, "at most 128 objects of the kind 'portal'" },
    { "object portal 0 1 0 leads a after", " w", true, 32, "after at most 32 worlds" },
};

static Buffer file_with(int32_t limit, int32_t count)
{
    Buffer file = { 0 };
    put_text(&file, GROUND);
    put_text(&file, LIMITS[limit].start);
    for (int32_t i = 0; i < count; i++) {
        char number[16];
        snprintf(number, sizeof number, "%d", i);
        put_text(&file, LIMITS[limit].item);
        put_text(&file, LIMITS[limit].numbered ? number : "");
    }
    return file;
}

START_TEST(a_world_at_a_limit_loads_and_downloads_and_one_more_is_refused)
{
    Buffer file = file_with(_i, LIMITS[_i].most);
    Warnings warnings;
    World *world = forged_world(&file, &warnings);
    Buffer download = { 0 };
    world_encode(world, &download);
    World *copy = world_decode(buffer_bytes(&download), &(Error){ "" });
    ck_assert(copy && same_download(world, copy));
    buffer_free(&download);
    world_destroy(copy);
    world_destroy(world);
    file = file_with(_i, LIMITS[_i].most + 1);
    forged_refusal(&file, LIMITS[_i].message);
}
END_TEST

#define SENDERS(plate, lever) \
    "object plate 2 1 2 sends " plate "\nobject lever 3 1 2 sends " lever "\n"
#define RECEIVERS(gate, lift) \
    "gate 4 1 4  4 2 4 needs " gate "\nobject lift 6 1 0 to 6 5 0 " lift "\n"
#define COURSE GROUND SENDERS("a", "b") RECEIVERS("a b", "needs a")

static const struct {
    const char *text;
    bool same;
} COURSES[] = {
    { COURSE "par 30\nmusic sky\nplayers 2\nobject portal 0 1 -5 leads a\n", true },
    { GROUND SENDERS("y", "x") RECEIVERS("x y", "needs y"), true },
    { GROUND SENDERS("b", "a") RECEIVERS("a b", "needs a"), false },
    { GROUND SENDERS("a", "a") RECEIVERS("a b", "needs a"), false },
    { GROUND SENDERS("a", "b") RECEIVERS("a", "needs a"), false },
    { GROUND SENDERS("a", "b") RECEIVERS("a b", ""), false },
    { COURSE "block 4 2 4 stone\n", false },
};

START_TEST(a_board_goes_by_the_wiring_and_not_by_names_or_a_campaigns_settings)
{
    World *first = world_from_text(COURSE);
    World *other = world_from_text(COURSES[_i].text);
    ck_assert_int_eq(strcmp(course_hash(first).text, course_hash(other).text) == 0,
                     COURSES[_i].same);
    world_destroy(first);
    world_destroy(other);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("wiring", a_file_a_download_and_a_copy_each_hold_everything,
                            shapes_and_repeats_turn_and_move_the_wiring,
                            a_lifts_options_may_follow_its_signals, a_vwr_file_says_what_it_loses,
                            loose_ends_are_told_by_name);
    suite_add_loop(suite, a_download_whose_gate_blocks_have_no_gate_is_refused, 3);
    suite_add_loop(suite, a_mistake_is_refused_with_its_line_and_cause, COUNT_OF(MISTAKES));
    suite_add_loop(suite, a_world_at_a_limit_loads_and_downloads_and_one_more_is_refused,
                   COUNT_OF(LIMITS));
    suite_add_loop(suite, a_board_goes_by_the_wiring_and_not_by_names_or_a_campaigns_settings,
                   COUNT_OF(COURSES));
    return suite;
}
