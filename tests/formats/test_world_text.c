/* What each statement of a .world file builds. */
#include "shared/base/memory.h"
#include "shared/formats/shipped_worlds.h"
#include "shared/formats/world_file.h"
#include "shared/sim/object_kinds.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#define SPAWN "spawn 0 50 0\n"

enum { STONE = 35 };

static void destroy(World *const *world)
{
    world_destroy(*world);
}

#define SCOPED __attribute__((cleanup(destroy)))
#define WORLD(text) World *world SCOPED = world_from_text(text)

static uint32_t count_of(const World *world, BlockId id)
{
    uint32_t counts[BLOCK_ID_COUNT] = { 0 };
    grid_count(&world->grid, counts);
    return counts[id];
}

START_TEST(only_the_spawn_is_required)
{
    WORLD("spawn 0.5 1.25 -2");
    ck_assert_str_eq(world->name, "test");
    ck_assert(cell_equal(world->bounds.first, cell_of(-50, 0, -50)));
    ck_assert(cell_equal(world->bounds.last, cell_of(49, 99, 49)));
    ck_assert_int_eq(world->movement, PROFILE_CLASSIC);
    ck_assert_int_eq(world->underside, UNDERSIDE_SOLID);
    ck_assert_int_eq(world->view, VIEW_CHASE);
    ck_assert(vec3_equal(world->spawn, vec3_of(3600, 9000, -14400)));
    ck_assert_int_eq(world->spawn_yaw, 0);
}
END_TEST

START_TEST(later_settings_win_and_the_size_applies_wherever_it_stands)
{
    WORLD("name Old\nmovement compact\nspawn 1 1 1\nblock 100 0 -3 stone\nname Lava  Steps # Not "
          "this.\nmovement stepper\n"
          "underside void\ncamera side\nsky 0a0B0c FFEEDD\nspawn 0 1 0 -90\nsize 201 5 7");
    ck_assert_str_eq(world->name, "Lava Steps");
    ck_assert(world->movement == PROFILE_STEPPER && world->underside == UNDERSIDE_VOID);
    ck_assert(world->view == VIEW_SIDE && world->spawn_yaw == 27000);
    ck_assert(world->sky.zenith == 0x0A0B0C && world->sky.horizon == 0xFFEEDD);
    ck_assert(cell_equal(world->bounds.first, cell_of(-100, 0, -3)));
    ck_assert_int_eq(world_block(world, cell_of(100, 0, -3)), STONE);
}
END_TEST

/* Each leaves `stones` stones, one in the cell `in` and none in the cell `out`. */
static const struct {
    const char *text;
    uint32_t stones;
    Cell in, out;
} PAINTINGS[] = {
    { SPAWN "fill 2 3 4  -2 0 -4 stone", 180, { { -2, 3, 4 } }, { { 3, 3, 4 } } },
    { SPAWN "fill -50 0 -50  49 39 49 35\nblock 1 2 3 air",
      399999,
      { { 49, 39, -50 } },
      { { 1, 2, 3 } } },
    { SPAWN "ball -1 0 -1  1 2 1 stone", 19, { { 1, 0, 0 } }, { { 1, 0, 1 } } },
    { SPAWN "cylinder -2 0 -2  2 1 2 stone", 42, { { 2, 1, 1 } }, { { 2, 1, 2 } } },
    { SPAWN "cone -2 0 -2  2 2 2 stone", 31, { { 2, 0, 0 } }, { { 1, 2, 0 } } },
    { SPAWN "island -2 0 -2  2 2 2 stone", 31, { { 2, 2, 0 } }, { { 1, 0, 0 } } },
    { SPAWN "block 1 0 0 lava\nfill 0 0 0  3 0 0 stone replacing air",
      3,
      { { 2, 0, 0 } },
      { { 1, 0, 0 } } },
    { SPAWN "block 1 4 0 lava\nfill 0 0 0  3 9 0 stone on lava",
      1,
      { { 1, 5, 0 } },
      { { 1, 6, 0 } } },
    { SPAWN "repeat 3 2 1 0\nrepeat 2 0 0 5\nblock 0 0 0 stone\nend\nend\nblock 9 0 0 stone",
      7,
      { { 4, 2, 5 } },
      { { 6, 3, 0 } } },
    { SPAWN "shape a\nblock 0 0 2 stone\nend\nplace a 5 1 5\nplace A 0 0 0 yaw 90",
      2,
      { { 2, 0, 0 } },
      { { 0, 0, 2 } } },
    { SPAWN "shape a\nrepeat 2 0 0 1\nblock 0 0 1 stone\nend\nend\nshape b\nplace a 0 0 5 yaw "
            "90\nend\nplace b 0 0 0 yaw 90",
      2,
      { { 5, 0, -2 } },
      { { 5, 0, 2 } } },
};

START_TEST(brushes_repeats_and_shapes_paint_their_cells)
{
    WORLD(PAINTINGS[_i].text);
    ck_assert_uint_eq(count_of(world, STONE), PAINTINGS[_i].stones);
    ck_assert_int_eq(world_block(world, PAINTINGS[_i].in), STONE);
    ck_assert_int_ne(world_block(world, PAINTINGS[_i].out), STONE);
}
END_TEST

START_TEST(percent_picks_about_that_share_and_always_the_same_cells)
{
    WORLD(SPAWN "repeat 2 0 0 0\nfill -50 0 -50  49 0 49 stone percent 30\nend\nfill 0 1 0  9 1 9 "
                "lava percent 0");
    ck_assert_double_eq_tol(count_of(world, STONE), 3000, 150);
    ck_assert_uint_eq(count_of(world, ID_LAVA), 0);
}
END_TEST

START_TEST(an_object_takes_its_options_in_any_order)
{
    WORLD(SPAWN "object lift 0 0 22 head-start 0.25 speed 2 yaw 45 rest 1.5 to 0 6 30\nobject "
                "slime 1 1 1 to 2 1 1 rest 0");
    const Object *lift = &world->objects[0];
    ck_assert(lift->kind == OBJECT_LIFT && lift->yaw == 4500);
    ck_assert(vec3_equal(lift->route.from, vec3_of(0, 3600, 22 * 7200)));
    ck_assert(lift->route.out == 300 && lift->route.back == 300 && lift->route.head_start == 15);
    ck_assert(lift->route.first_rest == 90 && lift->route.second_rest == 90);
    ck_assert_int_eq(world->objects[1].route.first_rest, 0);
}
END_TEST

START_TEST(a_shape_turns_its_objects_signs_and_spawn)
{
    WORLD("shape a\nspawn 0 0 1\nobject conveyor 0 0 2\nobject checkpoint 0 0 2 to 0 0 3 yaw "
          "10\nsign 0 0 4 Mind the gap, José!\nend\nplace a 0 1 0 yaw 90");
    ck_assert(vec3_equal(world->spawn, vec3_of(7200, 7200, 0)));
    ck_assert_int_eq(world->spawn_yaw, 9000);
    ck_assert_int_eq(world->objects[0].yaw, 18000);
    ck_assert_int_eq(world->objects[1].yaw, 10000);
    ck_assert_int_eq(world->objects[1].route.to.x, 21600);
    ck_assert(vec3_equal(world->signs[0].centre, vec3_of(4 * 7200, 10800, 0)));
    ck_assert_str_eq(world->signs[0].text, "Mind the gap, José!");
}
END_TEST

static const char *const SAVED[] = {
    "\xEF\xBB\xBFname Café\r\nspawn 0 1 0\r\nblock 1 2 3 stone\r\n",
    "name Café\rspawn 0 1 0\rblock 1 2 3 stone",
    "\n\n  # A title\n\tNAME Café  \nSpawn\t0\t1\t0\t\n Block +1 2.0 03 Stone#\n\x1a",
    "name Caf\xE9\nspawn 0 1 0\nblock 1 2 3 stone\n",
    "name Café\nspawn\u00A00 1 0\nblock 1 2 3 stone\n",
};

START_TEST(files_are_read_as_editors_save_them)
{
    WORLD(SAVED[_i]);
    ck_assert_str_eq(world->name, "Café");
    ck_assert_int_eq(world_block(world, cell_of(1, 2, 3)), STONE);
}
END_TEST

START_TEST(a_spawn_inside_a_block_is_a_warning)
{
    Error error;
    Warnings warnings;
    world_destroy(world_parse("w", bytes_of_string(SPAWN "block 0 51 0 stone"), &warnings, &error));
    ck_assert_uint_eq(warnings.count, 1);
    ck_assert_contains(warnings.items[0], "the spawn is inside a block");
}
END_TEST

START_TEST(every_shipped_world_loads_by_name_without_a_warning)
{
    Error error;
    ShippedWorlds shipped;
    ck_assert_msg(shipped_worlds_all(&shipped, &error), "%s", error.text);
    for (size_t i = 0; i < shipped.count; i++) {
        Warnings warnings;
        World *world = world_load(shipped.names[i], &warnings, &error);
        ck_assert_msg(world, "%s", error.text);
        ck_assert_uint_eq(warnings.count, 0);
        world_destroy(world);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "world_text", only_the_spawn_is_required,
        later_settings_win_and_the_size_applies_wherever_it_stands,
        percent_picks_about_that_share_and_always_the_same_cells,
        an_object_takes_its_options_in_any_order, a_shape_turns_its_objects_signs_and_spawn,
        a_spawn_inside_a_block_is_a_warning, every_shipped_world_loads_by_name_without_a_warning);
    suite_add_loop(suite, brushes_repeats_and_shapes_paint_their_cells, COUNT_OF(PAINTINGS));
    suite_add_loop(suite, files_are_read_as_editors_save_them, COUNT_OF(SAVED));
    return suite;
}
