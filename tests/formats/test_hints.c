/* Galaxy Eggbert's hint zones, as signs. */
#include "shared/base/memory.h"
#include "tests/formats/forge.h"
#include "tests/support/suite.h"

/* A floor of 10 x 10 at y = 0, with the spawn in its far corner. */
static void lay_floor(VwrPlan *plan)
{
    plan->spawn = cell_of(20, 2, 20);
    for (int32_t i = 0; i < 100; i++) {
        plan->blocks[i / 10][0][i % 10] = 35;
    }
}

static void add_hint(VwrPlan *plan, uint8_t number, Cell corner, uint8_t side)
{
    forge_record(plan, corner, 4, (const uint8_t[]){ number, side, side, side }, 4);
}

static void add_still(VwrPlan *plan, uint8_t type, float x, float z)
{
    forge_object(plan, type, (const float[11]){ x + 10, 1, z + 10, x + 10, 1, z + 10 }, 45);
}

static World *load(VwrPlan *plan, Warnings *warnings)
{
    Buffer file = forge_vwr(plan);
    return forged_world(&file, warnings);
}

/* The zone is 0 0 0 to 2 2 2. An object or a block stands at X 1 1. */
static const struct {
    uint8_t type;
    uint16_t block;
    int32_t x;
    const char *words;
} SUBJECTS[] = {
    { 12, 0, 2, "crate" },    { 13, 0, 2, "board the helicopter" },
    { 2, 0, 4, "mine" },      { 2, 0, 5, "ledge" },
    { 0, 138, 2, "the bar" }, { 0, 91, 4, "swim" },
    { 5, 91, 2, "treasure" }, { 28, 35, 2, "ledge" },
};

START_TEST(a_sign_stands_mid_zone_and_tells_of_what_is_in_it_or_by_it)
{
    VwrPlan plan = { .record_count = 0 };
    lay_floor(&plan);
    add_hint(&plan, 7, cell_of(0, 0, 0), 3);
    plan.blocks[1][1][SUBJECTS[_i].x] = SUBJECTS[_i].block;
    add_still(&plan, SUBJECTS[_i].type, (float)SUBJECTS[_i].x, 1);
    Warnings warnings;
    World *world = load(&plan, &warnings);
    ck_assert_uint_eq(world->sign_count, 1);
    ck_assert(vec3_equal(world->signs[0].centre, cell_centre(cell_of(1, 1, 1))));
    ck_assert_contains(world->signs[0].text, SUBJECTS[_i].words);
    world_destroy(world);
}
END_TEST

START_TEST(signs_keep_off_objects_and_each_other_and_say_something_new_in_order)
{
    VwrPlan plan = { .record_count = 0 };
    lay_floor(&plan);
    add_hint(&plan, 9, cell_of(0, 1, 0), 5);
    add_hint(&plan, 3, cell_of(1, 1, 1), 3);
    add_hint(&plan, 0, cell_of(8, 1, 8), 2);
    add_still(&plan, 12, 2, 2);
    add_still(&plan, 6, 4, 4);
    Warnings warnings;
    World *world = load(&plan, &warnings);
    ck_assert_uint_eq(world->sign_count, 3);
    ck_assert_contains(world->signs[0].text, "Walk, look around");
    ck_assert_contains(world->signs[1].text, "crate");
    ck_assert_contains(world->signs[2].text, "egg");
    ck_assert(!vec3_equal(world->signs[1].centre, world->signs[2].centre));
    for (uint32_t i = 1; i < 3; i++) {
        const Vec3 crate = world->objects[0].route.from;
        ck_assert_int_eq(vec3_distance_squared(world->signs[i].centre, crate),
                         (int64_t)BLOCK * BLOCK);
    }
    world_destroy(world);
}
END_TEST

START_TEST(zones_of_any_size_and_number_load)
{
    VwrPlan plan = { .spawn = cell_of(11, 2, 11) };
    for (int32_t i = 0; i < MAX_SIGNS + 4; i++) {
        add_hint(&plan, (uint8_t)i, cell_of(i % 10, i / 100, i / 10 % 10), (uint8_t)i);
    }
    Warnings warnings;
    World *world = load(&plan, &warnings);
    ck_assert_uint_eq(world->sign_count, MAX_SIGNS);
    assert_warning(&warnings, "hint zone: 4 not shown");
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("hints", signs_keep_off_objects_and_each_other_and_say_something_new_in_order,
                 zones_of_any_size_and_number_load);
    suite_add_loop(suite, a_sign_stands_mid_zone_and_tells_of_what_is_in_it_or_by_it,
                   COUNT_OF(SUBJECTS));
    return suite;
}
