/* What `info` says of parts that can never do their job. */
#include <glob.h>

#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/formats/world_lint.h"
#include "shared/platform/file.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#define FLOOR "spawn 0 1 0\nfill -40 0 -9 40 0 9 stone\n"

/* A fault, what is said of it, and the line that mends it. */
#define CASE(fault, warning, mend)                            \
    {                                                         \
        FLOOR fault "\n", warning, FLOOR fault "\n" mend "\n" \
    }
static const struct {
    const char *faulty, *warning, *mended;
} CASES[] = {
    CASE("block 1 1 3 switch", "switch: 1 controlling nothing", "block 21 1 3 saw"),
    CASE("block 1 1 3 switch-off\nblock 22 1 3 saw\nblock 2 1 4 saw\nblock 2 2 3 saw", "(at 1 1 3)",
         "block -19 1 3 saw"),
    CASE("fill 1 1 3 1 2 3 switch", "switch: 1 ", "block 5 2 3 saw"),
    CASE("fill 1 1 3 2 1 3 saw-stopped", "saw-stopped: 2 never to run", "block 21 1 3 switch"),
    CASE("fill 1 1 3 2 1 3 saw-stopped\nblock 22 1 3 switch", "(at 1 1 3)", "block 5 1 3 switch"),
    CASE("fill 1 1 3 2 2 3 door-red", "door-red: 1 with no key", "object key-red 0 1 2"),
    CASE("block 1 1 3 door-blue\nblock 3 1 3 door-blue\nobject key-blue 0 1 2",
         "door-blue: 2 with fewer keys", "object key-blue 0 1 2"),
    CASE("object key-green 0 1 2\nobject key-green 4 1 2",
         "key-green: 2 with no door of that colour (the first at 0 1 2)", "block 1 1 3 door-green"),
    CASE("fill 1 3 3 2 3 3 teleporter-2", "teleporter: 1 leading nowhere",
         "block 9 3 3 teleporter-2"),
    CASE("block 1 1 3 teleporter-1\nblock 9 3 3 teleporter-1", "no room to stand",
         "block 1 0 3 air"),
    CASE("block 1 1 3 fan+x\nblock 2 1 3 wind-x", "fan: 1 blowing nothing", "block 2 1 3 wind+x"),
    CASE("block 1 1 3 422\nobject treasure 0 1 2", "door-treasure: 1 asking for more",
         "object treasure 0 1 4"),
    CASE("object crate 1.5 1 3\nblock 2 1 3 stone", "crate: 1 inside a solid block",
         "block 2 1 3 air"),
    CASE("object jeep 1 1 3\nblock 1 2 3 stone", "jeep: 1 with no room", "movement compact"),
    CASE("object helicopter 1 1 3\nblock 1 1 3 boundary", "helicopter: 1 with no room",
         "block 1 1 3 invisible-wall"),
    CASE("object skateboard 1 1 3\nblock 1 1 3 water", "skateboard: 1 under water",
         "block 1 1 3 air"),
    CASE("object potion 1 0 3", "potion: 1 inside a solid block", "block 1 0 3 air"),
    CASE("object dynamite 1 1 3\nobject egg 2 1 3", "dynamite: 1 with no crate",
         "object crate 5 1 3"),
    CASE("object dynamite 1 1 3", "dynamite: 1 with no crate", "block 5 1 3 drip"),
    CASE("camera side\nobject enemy-tank 5 1 0", "enemy-tank: 1 firing out of", "camera chase"),
    { FLOOR "object crate 1 1 3\nobject crate 1.9 1 3", "crate: 1 inside another crate (at 2 1 3)",
      FLOOR "object crate 1 1 3\nobject crate 2 1 3" },
    { FLOOR "object enemy-helicopter 1 4 3 to 5 4 3 rest 1", "enemy-helicopter: 1 never firing",
      FLOOR "object enemy-helicopter 1 4 3 to 5 4 3" },
};

static Warnings lint_of(const char *text)
{
    World *world = world_from_text(text);
    Warnings warnings = { .count = 0 };
    world_lint(world, &warnings);
    world_destroy(world);
    return warnings;
}

START_TEST(a_fault_is_named_until_it_is_mended)
{
    Warnings warnings = lint_of(CASES[_i].faulty);
    ck_assert_uint_eq(warnings.count, 1);
    ck_assert_contains(warnings.items[0], CASES[_i].warning);
    warnings = lint_of(CASES[_i].mended);
    ck_assert_msg(warnings.count == 0, "%s", warnings.items[0]);
}
END_TEST

START_TEST(the_shipped_worlds_have_no_loose_end)
{
    glob_t found;
    ck_assert_int_eq(glob(path_of_asset("worlds/*.world").text, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Warnings warnings;
        World *world = world_load(found.gl_pathv[i], &warnings, &(Error){ "" });
        world_lint(world, &warnings);
        ck_assert_msg(warnings.count == 0, "%s: %s", world->name, warnings.items[0]);
        world_destroy(world);
    }
    globfree(&found);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("world lint", the_shipped_worlds_have_no_loose_end);
    suite_add_loop(suite, a_fault_is_named_until_it_is_mended, COUNT_OF(CASES));
    return suite;
}
