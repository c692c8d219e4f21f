/* Writing worlds, and reading them back. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "shared/formats/packed_world.h"
#include "shared/formats/world_export.h"
#include "shared/sim/object_kinds.h"
#include "tests/formats/forge.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

/* Nothing here is beyond a .vwr file. */
#define PLAIN                                                                                    \
    "name forged\nsize 30 30 30\nmovement compact\nunderside void\nspawn -3 1 4 270\n"           \
    "start orange -3 1 4 90\nstart green 9 1 9\nfill -15 0 -15  14 0 14 grass\n"                 \
    "ball -9 3 -9  9 29 9 1234 percent 50\nblock 0 1 0 fan+z\nfill 0 1 1  0 1 4 wind+z\n"        \
    "object lift -15 1 -15 to -2.25 7.5 3 times 0.5 1.0167 0 2\nobject conveyor 3 1 3 yaw 180\n" \
    "object treasure 14 29 14\nobject bird 1 5 1 to 8 5 1\nbackdrop 32\nfill 2 2 2  4 2 2 bar\n"

#define RICH                                                                                  \
    PLAIN "name Château\nsize 31 30 33\nmovement stepper\nunderside solid\ncamera side\n"    \
          "sky 010203 040506\nspawn 0.123 30 -0.001 12.34\nfill 5 1 5  6 2 7 rgb:e03030\n"    \
          "sign 1 1 1.5 Mind the gap.\nobject checkpoint 2 1 2 yaw 45\nobject egg 14 29 14\n" \
          "object slime 4 1 4 to 7 1 4 rest 1\nobject fish 5 5 5 to 6 6 6 head-start 0.35\n"  \
          "contacts original\nlacks No dragons.\nblock 9 1 1 boundary\nblock 9 1 2 202\n"

static World *round_trip(const World *world, ExportFormat format, Warnings *losses)
{
    Buffer file;
    Error error;
    ck_assert_msg(world_export(world, format, "forged", &file, losses, &error), "%s", error.text);
    Warnings warnings;
    return forged_world(&file, &warnings);
}

/* The download holds everything that the simulation reads. */
static void assert_same_download(const World *a, const World *b)
{
    Buffer first = { 0 };
    Buffer second = { 0 };
    world_encode(a, &first);
    world_encode(b, &second);
    ck_assert_uint_eq(first.size, second.size);
    ck_assert(memcmp(first.data, second.data, first.size) == 0);
    buffer_free(&first);
    buffer_free(&second);
}

START_TEST(a_world_file_holds_everything)
{
    World *world = world_from_text(RICH);
    Random random = { 3 };
    for (int32_t i = 0; i < 500; i++) {
        Object object = { .kind = OBJECT_LIFT, .yaw = random_between(&random, 0, FULL_TURN - 1) };
        Route *route = &object.route;
        route->from.x = random_between(&random, -15 * BLOCK, 15 * BLOCK);
        route->to.y = random_between(&random, 0, 30 * BLOCK);
        int32_t *const times[] = { &route->first_rest, &route->out, &route->second_rest,
                                   &route->back, &route->head_start };
        for (size_t k = 0; k < COUNT_OF(times); k++) {
            *times[k] = random_between(&random, 1, MAX_LEG_TICKS);
        }
        ck_assert(world_add_object(world, &object, &(Error){ "" }));
    }
    Warnings losses;
    World *copy = round_trip(world, EXPORT_WORLD, &losses);
    ck_assert_uint_eq(losses.count, 0);
    assert_same_download(world, copy);
    ck_assert_int_eq(copy->extra_starts[TEAM_ORANGE].yaw, 9000);
    world_destroy(copy);
    world_destroy(world);
}
END_TEST

START_TEST(a_vwr_file_holds_what_its_format_can)
{
    World *world = world_from_text(PLAIN);
    Warnings losses;
    World *copy = round_trip(world, EXPORT_VWR, &losses);
    ck_assert_msg(losses.count == 0, "%s", losses.items[0]);
    ck_assert_uint_eq(count_blocks(copy), count_blocks(world));
    ck_assert_uint_eq(copy->object_count, 4);
    ck_assert_int_eq(copy->objects[0].route.out, 61);
    ck_assert_int_eq(copy->backdrop, 32);
    ck_assert_int_eq(world_block(copy, cell_of(3, 2, 2)), ID_BAR);
    world_destroy(copy);
    world_destroy(world);
}
END_TEST

START_TEST(what_a_vwr_file_cannot_hold_is_said)
{
    static const char *const LOST[] = {
        "name",
        "size",
        "movement",
        "underside",
        "camera",
        "sky",
        "contacts: 'original' becomes 'standard'",
        "lacks",
        "boundary: 1 made invisible wall",
        "138 or 202: 1 made a bar",
        "spawn",
        "coloured block: 12",
        "sign: 1",
        "checkpoint: 1 left out",
        "egg: 1 left out",
        "slime: 1 given",
        "fish: 1 given",
    };
    World *world = world_from_text(RICH);
    Warnings losses;
    World *copy = round_trip(world, EXPORT_VWR, &losses);
    ck_assert_uint_eq(losses.count, COUNT_OF(LOST));
    for (size_t i = 0; i < COUNT_OF(LOST); i++) {
        assert_warning(&losses, LOST[i]);
    }
    ck_assert_uint_eq(count_blocks(copy), count_blocks(world));
    ck_assert_str_eq(block_name(world_block(copy, cell_of(5, 1, 5))), "toy-red");
    ck_assert_int_eq(world_block(copy, cell_of(9, 1, 1)), ID_INVISIBLE_WALL);
    world_destroy(copy);
    world_destroy(world);
}
END_TEST

START_TEST(every_kind_survives_each_format_that_has_it_turned_by_a_shape)
{
    const ObjectKind kind = (ObjectKind)(_i / EXPORT_FORMAT_COUNT);
    const ExportFormat format = (ExportFormat)(_i % EXPORT_FORMAT_COUNT);
    char text[256];
    snprintf(text, sizeof text,
             "name forged\nsize 10 10 10\nmovement compact\nunderside void\nspawn 0 1 0\n"
             "shape a\nrepeat 2 0 0 2\nobject %s 1 1 0 yaw 90%s\nend\nend\nplace a 0 0 0 yaw 90",
             OBJECT_RULES[kind].name,
             kind == OBJECT_PLATE || kind == OBJECT_LEVER ? " sends a" : "");
    World *world = world_from_text(text);
    Warnings losses;
    World *copy = round_trip(world, format, &losses);
    const bool lost = format == EXPORT_VWR && (kind == OBJECT_CHECKPOINT || kind == OBJECT_PORTAL ||
                                               kind == OBJECT_PLATE || kind == OBJECT_LEVER);
    ck_assert_uint_eq(losses.count, lost);
    ck_assert_uint_eq(copy->kind_counts[kind], lost ? 0 : 2);
    if (kind == OBJECT_ENEMY_TANK || kind == OBJECT_JEEP) {
        ck_assert(vec3_equal(copy->objects[1].route.from, cell_centre(cell_of(2, 1, -1))));
        ck_assert_int_eq(copy->objects[1].yaw, 18000);
    }
    world_destroy(copy);
    world_destroy(world);
}
END_TEST

START_TEST(blocks_that_do_not_fit_a_vwr_file_are_an_error)
{
    World *world = world_from_text(_i ? "spawn 0 1 0\nsize 511 9 9" : "spawn 0 1 0");
    Error error;
    for (int32_t i = 0; !_i && i < 256; i++) {
        const Cell cell = cell_of(i % 10, i / 100, i / 10 % 10);
        ck_assert(world_fill(world, range_of_cell(cell), (BlockId)(500 + i), &error));
    }
    Buffer file;
    Warnings losses;
    ck_assert(!world_export(world, EXPORT_VWR, "out.vwr", &file, &losses, &error));
    ck_assert_contains(error.text, _i ? "at most 510 a side" : "holds 256 kinds of block");
    buffer_free(&file);
    world_destroy(world);
}
END_TEST

START_TEST(the_download_carries_the_colours)
{
    World *world = world_from_text(RICH);
    Buffer plain = { 0 };
    world_encode(world, &plain);
    World *copy = world_decode(buffer_bytes(&plain), &(Error){ "" });
    ck_assert_ptr_nonnull(copy);
    ck_assert_uint_eq(colour_at(copy, 5, 1, 5), 0xE03030);
    buffer_free(&plain);
    world_destroy(copy);
    world_destroy(world);
}
END_TEST

START_TEST(the_extension_picks_the_format_in_any_letter_case)
{
    ExportFormat format = EXPORT_WORLD;
    ck_assert(export_format_of_path("a.b/My.VWR", &format) && format == EXPORT_VWR);
    ck_assert(export_format_of_path("My.World", &format) && format == EXPORT_WORLD);
    ck_assert(!export_format_of_path("a.vwr/b", &format) && !export_format_of_path("b", &format));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("export", a_world_file_holds_everything, a_vwr_file_holds_what_its_format_can,
                 what_a_vwr_file_cannot_hold_is_said, the_download_carries_the_colours,
                 the_extension_picks_the_format_in_any_letter_case);
    suite_add_loop(suite, blocks_that_do_not_fit_a_vwr_file_are_an_error, 2);
    suite_add_loop(suite, every_kind_survives_each_format_that_has_it_turned_by_a_shape,
                   (int32_t)OBJECT_KIND_COUNT * EXPORT_FORMAT_COUNT);
    return suite;
}
