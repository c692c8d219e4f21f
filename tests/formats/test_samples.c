/* Other programs' files, if the build was told where some are. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/packed_world.h"
#include "shared/formats/world_export.h"
#include "shared/formats/world_file.h"
#include "shared/platform/file.h"
#include "shared/platform/lines_file.h"
#include "shared/sim/collision.h"
#include "shared/sim/step.h"
#include "tests/formats/forge.h"
#include "tests/support/suite.h"

static uint32_t count_object_lines(const char *path)
{
    Error error;
    Buffer file;
    ck_assert(file_read(path, 1 << 20, &file, &error));
    buffer_append(&file, "", 1);
    uint32_t count = 0;
    for (const char *at = (const char *)file.data; (at = strstr(at, "MoveObject:")); at++) {
        count++;
    }
    buffer_free(&file);
    return count;
}

static uint32_t count_warned_of(const Warnings *warnings, const char *fate)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < warnings->count; i++) {
        const char *text = warnings->items[i];
        if (strstr(text, fate)) {
            count += (uint32_t)strtoul(strchr(text, ':') + 1, NULL, 10);
        }
    }
    return count;
}

static uint32_t count_objects(const World *world, const Warnings *warnings)
{
    return world->object_count + count_warned_of(warnings, "left out");
}

static void check_start(const World *world, const char *path)
{
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Progress progress;
    progress_init(&progress, world);
    Player player = player_start(&stage, &progress, 0, 0);
    ck_assert_msg(vec3_equal(player.position, world->spawn), "%s: the spawn is buried", path);
    const Moment start = moment_of(world, &progress, 0);
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        if (object->kind == OBJECT_TREASURE && cell_is_solid(&start, cell_at(object->route.from))) {
            ck_abort_msg("%s: treasure %u is buried", path, i);
        }
    }
    for (int32_t tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        player_step(&stage, &progress, &player, (Input){ 0 });
    }
    ck_assert_msg(player.lives >= STARTING_LIVES, "%s: the spawn is deadly", path);
    ck_assert_msg(player.on_ground && player.warps == 1, "%s: the player does not stand", path);
    progress_free(&progress);
}

static void check_download(const World *world, const char *path)
{
    Buffer plain = { 0 };
    world_encode(world, &plain);
    Error error;
    World *copy = world_decode(buffer_bytes(&plain), &error);
    ck_assert_msg(copy, "%s: %s", path, error.text);
    ck_assert_str_eq(copy->lacks, world->lacks);
    world_destroy(copy);
    buffer_free(&plain);
}

static World *load(const char *path, Warnings *warnings)
{
    Error error;
    World *world = world_load(path, warnings, &error);
    ck_assert_msg(world, "%s", error.text);
    return world;
}

static const char *const PATTERNS[] = { BLUPI_SAMPLES "/txt/*.txt", BLUPI_SAMPLES "/vwr/*.vwr",
                                        BLUPI_SAMPLES "/vox/*.vox" };

START_TEST(every_sample_has_a_safe_spawn_and_fits_a_world_file)
{
    glob_t found;
    ck_assert_int_eq(glob(PATTERNS[_i], 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        Warnings warnings;
        World *world = load(path, &warnings);
        if (world->view == VIEW_SIDE) {
            ck_assert_uint_eq(count_objects(world, &warnings), count_object_lines(path));
        }
        check_start(world, path);
        check_download(world, path);
        Buffer file;
        ck_assert(world_export(world, EXPORT_WORLD, path, &file, &warnings, &(Error){ "" }));
        ck_assert_msg(warnings.count == 0, "%s: %s", path, warnings.items[0]);
        buffer_free(&file);
        world_destroy(world);
    }
    globfree(&found);
}
END_TEST

/* Each line names a file and gives key=value counts. Old saws add blocks to the file's. */
START_TEST(the_counts_of_each_vwr_file_are_those_expected)
{
    Error error;
    Lines lines;
    ck_assert(lines_open_file(&lines, BLUPI_SAMPLES "/vwr/expected.txt", 1 << 20, &error));
    while (lines_next(&lines)) {
        Path path;
        snprintf(path.text, sizeof path.text, BLUPI_SAMPLES "/vwr/%s", lines_word(&lines, "name"));
        const char *counts = lines_rest(&lines, "counts");
        Warnings warnings;
        World *world = load(path.text, &warnings);
        const uint32_t added = count_warned_of(&warnings, "split into");
        char expected[64];
        snprintf(expected, sizeof expected, " blocks=%u ", count_blocks(world) - added);
        ck_assert_contains(counts, expected);
        snprintf(expected, sizeof expected, " objects=%u ", count_objects(world, &warnings));
        ck_assert_contains(counts, expected);
        const Cell spawn = cell_sub(cell_at(world->spawn), world->bounds.first);
        snprintf(expected, sizeof expected, " starts=0@%d/%d/%d/%d", spawn.x, spawn.y, spawn.z,
                 (world->spawn_yaw / (90 * DEGREE) + 2) % 4);
        ck_assert_contains(counts, expected);
        world_destroy(world);
    }
    ck_assert(lines_close(&lines));
}
END_TEST

Suite *test_suite(void)
{
    if (BLUPI_SAMPLES[0] == '\0') {
        puts("skipped: configure with -DBLUPI_SAMPLES=FOLDER");
        exit(EXIT_SKIPPED);
    }
    Suite *suite = SUITE_OF("samples", the_counts_of_each_vwr_file_are_those_expected);
    suite_add_loop(suite, every_sample_has_a_safe_spawn_and_fits_a_world_file, COUNT_OF(PATTERNS));
    return suite;
}
