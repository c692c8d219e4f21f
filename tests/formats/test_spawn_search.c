/* Where a spawn is found among things that move, shoot or burn. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/formats/spawn_search.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

/* On a strip from x = -2 to 9, where it would be at 0. */
static const struct {
    const char *lines;
    int32_t x;
} CASES[] = {
    { "object jeep 0 1 0", 0 },
    { "contacts original\nfill -2 1 0  2 1 0 lava", 3 },
    { "object crate -1 1 0\nobject crate 1.4 1 0", 3 },
    { "object inverter -1 1 0", 1 },
    { "object homing-mine 0 1 0", 4 },
    { "object enemy-helicopter -1 5 0 to 1 5 0", 3 },
    { "object enemy-tank 0 1 0 yaw 90\nblock 5 1 0 stone", 6 },
};

START_TEST(it_is_the_nearest_place_that_is_free_and_safe)
{
    char text[256];
    snprintf(text, sizeof text, "spawn 9 1 0\nfill -2 0 0  9 0 0 stone\n%s", CASES[_i].lines);
    World *world = world_from_text(text);
    Warnings warnings = { .count = 0 };
    spawn_search(world, &warnings);
    ck_assert_int_eq(cell_at(world->spawn).x, CASES[_i].x);
    ck_assert_int_eq(world->spawn.y, BLOCK);
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("spawn search");
    suite_add_loop(suite, it_is_the_nearest_place_that_is_free_and_safe, COUNT_OF(CASES));
    return suite;
}
