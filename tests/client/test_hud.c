#include "client/ui/hud_parts.h"
#include "shared/base/memory.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const char *const TASKS[][2] = {
    { "spawn 0 0 0", "no exit" },
    { "spawn 0 0 0\nobject treasure 0 0 2", "no exit" },
    { "spawn 0 0 0\nobject exit 0 0 4", "Reach the exit" },
    { "spawn 0 0 0\nobject treasure 0 0 2\nobject gold-key 0 0 4", "Collect every treasure" },
};

START_TEST(the_countdown_asks_only_for_what_the_world_has)
{
    World *world = world_from_text(TASKS[_i][0]);
    ck_assert_contains(banners_task(world), TASKS[_i][1]);
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("hud");
    suite_add_loop(suite, the_countdown_asks_only_for_what_the_world_has, COUNT_OF(TASKS));
    return suite;
}
