/* The `import` and `colour` statements. Each test has a folder of files to import. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/platform/storage.h"
#include "tests/formats/forge.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static void save(const Scratch *folder, const char *name, Bytes contents)
{
    Error error;
    ck_assert(storage_write(scratch_path(folder, name).text, contents, WRITE_REPLACING, &error));
}

static void furnish(const Scratch *folder)
{
    /* From x = -1: red, white and blue, with green on the white. */
    static const Voxel ROW[] = {
        { 0, 0, 0, 36 }, { 1, 0, 0, 1 }, { 2, 0, 0, 211 }, { 1, 0, 1, 186 }
    };
    Buffer body = { 0 };
    forge_model(&body, cell_of(3, 1, 2), ROW, COUNT_OF(ROW));
    Buffer vox = forge_vox(&body);
    VwrPlan plan = { .spawn = cell_of(11, 2, 11), .blocks = { { { 35 } } } };
    forge_object(&plan, 5, (const float[]){ 11, 1, 10, 11, 1, 10, 0, 0, 0, 0, 0 }, 45);
    forge_object(&plan, 28, (const float[]){ 12, 1, 10, 12, 1, 10, 0, 0, 0, 0, 0 }, 45);
    forge_record(&plan, cell_of(0, 1, 0), 4, "\0\1\1\1", 4);
    Buffer vwr = forge_vwr(&plan);
    save(folder, "row.vox", buffer_bytes(&vox));
    save(folder, "château  at sea.VOX", buffer_bytes(&vox));
    save(folder, "hall.vwr", buffer_bytes(&vwr));
    save(folder, "self.world", bytes_of_string("import self.world"));
    save(folder, "huge.vox", buffer_bytes(&vox));
    ck_assert_int_eq(truncate(scratch_path(folder, "huge.vox").text, 65 << 20), 0);
    ck_assert_int_eq(mkfifo(scratch_path(folder, "pipe").text, 0600), 0);
    buffer_free(&vox);
    buffer_free(&vwr);
}

static World *parse(Bytes text, Warnings *warnings, Error *error)
{
    SCRATCH(folder);
    furnish(&folder);
    return world_parse(scratch_path(&folder, "main.world").text, text, warnings, error);
}

static World *load(const char *text, Warnings *warnings)
{
    Error error;
    World *world = parse(bytes_of_string(text), warnings, &error);
    ck_assert_msg(world, "%s", error.text);
    return world;
}

static const char *const SPELLINGS[] = {
    "import row.vox",
    "\xEF\xBB\xBF\r\n\tIMPORT\tROW.VOX \r\n",
    "import .\\row.vox  at 0 0 0",
    "import \"row.vox\"",
    "import \"château  at sea.vox\" At 0 0 0 # Quoted, for the word in it",
    "import \"ch\xE2teau  at sea.VOX\"",
};

START_TEST(a_name_is_found_however_it_is_typed)
{
    Warnings warnings;
    World *world = load(SPELLINGS[_i], &warnings);
    ck_assert_uint_eq(colour_at(world, -1, 0, 0), 0xFF0000);
    ck_assert_uint_eq(count_blocks(world), 4);
    ck_assert(world->underside == UNDERSIDE_VOID && world->spawn.y == BLOCK);
    world_destroy(world);
}
END_TEST

START_TEST(colours_become_blocks_objects_and_the_spawn_wherever_the_rules_stand)
{
    Warnings warnings;
    World *world = load("colour ff0000 stone\ncolour FF0000 lava\nimport row.vox at 200 3 0\n"
                        "color 0000ff object treasure\ncolour 00ff00 spawn\n"
                        "colour ffffff rgb:123456\ncolour abcdef air",
                        &warnings);
    ck_assert(cell_equal(world->grid.size, cell_of(403, 100, 100)));
    ck_assert_int_eq(world_block(world, cell_of(199, 3, 0)), ID_LAVA);
    ck_assert_uint_eq(colour_at(world, 200, 3, 0), 0x123456);
    ck_assert(vec3_equal(world->objects[0].route.from, cell_centre(cell_of(201, 3, 0))));
    ck_assert(vec3_equal(world->spawn, cell_floor(cell_of(200, 4, 0))));
    ck_assert_uint_eq(count_blocks(world), 2);
    ck_assert_uint_eq(warnings.count, 1);
    assert_warning(&warnings, "colour abcdef: no imported voxel has it");
    world_destroy(world);
}
END_TEST

START_TEST(a_found_spawn_avoids_what_became_lava)
{
    Warnings warnings;
    World *world = load("import row.vox\ncolour ff0000 lava\ncolour 0000ff lava", &warnings);
    ck_assert(vec3_equal(world->spawn, cell_floor(cell_of(0, 2, 0))));
    world_destroy(world);
}
END_TEST

START_TEST(an_import_brings_its_settings_unless_the_file_states_its_own)
{
    Warnings warnings;
    World *world = load(_i ? "spawn 0 9 0\nmovement stepper\nimport hall.vwr at 5 1 0"
                           : "block 6 1 0 gold\nimport hall.vwr at 5 1 0",
                        &warnings);
    ck_assert_int_eq(world->movement, _i ? PROFILE_STEPPER : PROFILE_COMPACT);
    ck_assert(vec3_equal(world->spawn, cell_floor(_i ? cell_of(0, 9, 0) : cell_of(5, 2, 0))));
    ck_assert(vec3_equal(world->objects[0].route.to, cell_centre(cell_of(6, 2, 0))));
    ck_assert_uint_eq(count_blocks(world), _i ? 1 : 2); /* Its air erases nothing. */
    assert_warning(&warnings, "1 left out, as it is not simulated (in hall.vwr)");
    ck_assert(vec3_equal(world->signs[0].centre, cell_centre(cell_of(5, 2, 0))));
    world_destroy(world);
}
END_TEST

START_TEST(a_later_import_adds_its_lacks_and_its_signs_give_way_to_the_files_own)
{
    Warnings warnings;
    World *world =
        load("import row.vox\nimport hall.vwr\nrepeat 256 0 0 0\nsign 0 9 0 Mine\nend", &warnings);
    ck_assert_int_eq(world->backdrop, 0);
    ck_assert_contains(world->lacks, "tank");
    ck_assert_str_eq(world->signs[0].text, "Mine");
    assert_warning(&warnings, "imported sign: 1 left out");
    world_destroy(world);
}
END_TEST

static const char *const LOST_FOLDERS[] = { "import models/row.vox", "import ..\\gone\\ROW.vox",
                                            "import C:\\Models\\row.vox" };

START_TEST(a_file_that_has_lost_its_folder_is_found_beside_the_world)
{
    Warnings warnings;
    World *world = load(LOST_FOLDERS[_i], &warnings);
    ck_assert_uint_eq(count_blocks(world), 4);
    assert_warning(&warnings, "taken from beside the world");
    world_destroy(world);
}
END_TEST

static const struct {
    const char *text, *message;
} MISTAKES[] = {
    { "import", ":1: the file's name is missing" },
    { "import gone away.vox", "gone away.vox: No such file" },
    { "import models/gone.vox", "models/gone.vox: No such file or directory. A world must come" },
    { "import \"row.vox", ":1: the file's name has no closing quote" },
    { "import \"", ":1: the file's name has no closing quote" },
    { "import \"row.vox\" twice", ":1: unexpected 'twice'" },
    { "import château  at sea.vox", "quote a name that has that word" },
    { "import self.world", "only .vox, .vwr and .txt levels can be imported" },
    { "import pipe", "pipe: this is not a plain file" },
    { "import /dev/null", "this is not a plain file" },
    { "import .", "this is not a plain file" },
    { "import huge.vox", "larger than the 65536 KiB left under the limit" },
    { "size 2 2 2\nimport row.vox", ":2: 1 0 0 is outside the world" },
    { "import row.vox at 0 -1 0", ":1: -1 -1 0 is outside the world" },
    { "repeat 2 0 0 0\nimport row.vox\nend", ":2: an import cannot stand inside" },
    { "colour #ff0000 lava", ":1: the colour (without a #) is missing" },
    { "colour ff0000 object dragon", ":1: the object cannot be 'dragon'" },
    { "block 0 0 0 rgb:fff", ":1: a colour (without a #) must be six hexadecimal digits" },
};

START_TEST(a_mistake_is_named_with_its_line)
{
    Error error;
    Warnings warnings;
    ck_assert_ptr_null(parse(bytes_of_string(MISTAKES[_i].text), &warnings, &error));
    ck_assert_contains(error.text, MISTAKES[_i].message);
}
END_TEST

/* Each line is written again and again, with a different colour between its two parts. */
static const struct {
    const char *before, *after, *message;
} EXCESSES[] = {
    { "import row.vox #", "", ":65: a world has at most 64 imports" },
    { "colour ", " lava", ":257: a world has at most 256 colour rules" },
    { "block 0 0 0 rgb:", "", ":1025: a world holds at most 1024 colours" },
};

START_TEST(too_many_of_anything_are_refused)
{
    Buffer text = { 0 };
    for (uint32_t i = 0; i <= MAX_COLOURS; i++) {
        char line[64];
        snprintf(line, sizeof line, "%s%06x%s\n", EXCESSES[_i].before, i, EXCESSES[_i].after);
        put_text(&text, line);
    }
    Error error;
    Warnings warnings;
    ck_assert_ptr_null(parse(buffer_bytes(&text), &warnings, &error));
    ck_assert_contains(error.text, EXCESSES[_i].message);
    buffer_free(&text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("import", colours_become_blocks_objects_and_the_spawn_wherever_the_rules_stand,
                 a_found_spawn_avoids_what_became_lava,
                 a_later_import_adds_its_lacks_and_its_signs_give_way_to_the_files_own);
    suite_add_loop(suite, a_name_is_found_however_it_is_typed, COUNT_OF(SPELLINGS));
    suite_add_loop(suite, a_file_that_has_lost_its_folder_is_found_beside_the_world,
                   COUNT_OF(LOST_FOLDERS));
    suite_add_loop(suite, an_import_brings_its_settings_unless_the_file_states_its_own, 2);
    suite_add_loop(suite, a_mistake_is_named_with_its_line, COUNT_OF(MISTAKES));
    suite_add_loop(suite, too_many_of_anything_are_refused, COUNT_OF(EXCESSES));
    return suite;
}
