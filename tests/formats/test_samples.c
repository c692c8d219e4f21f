/* The original game's levels, if the build was told where some are. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/file.h"
#include "shared/formats/world_file.h"
#include "shared/sim/collision.h"
#include "shared/sim/step.h"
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

static uint32_t count_objects_warned_of(const Warnings *warnings)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < warnings->count; i++) {
        const char *text = warnings->items[i];
        if (strstr(text, "left out") || strstr(text, "made solid")) {
            count += (uint32_t)strtoul(strchr(text, ':') + 1, NULL, 10);
        }
    }
    return count;
}

static void check_start(const World *world, const char *path)
{
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Progress progress;
    progress_init(&progress, world);
    Player player = player_start(&stage, &progress, 0, 0);
    ck_assert_msg(vec3_equal(player.position, world->spawn), "%s: the spawn is buried", path);
    const Moment start = { world, &progress, 0 };
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        if (object->kind == OBJECT_TREASURE && cell_is_solid(&start, cell_at(object->route.from))) {
            ck_abort_msg("%s: treasure %u is buried", path, i);
        }
    }
    for (int32_t tick = 0; tick < 120; tick++) {
        player_step(&stage, &progress, &player, (Input){ 0 });
    }
    ck_assert_msg(player.lives >= STARTING_LIVES, "%s: the spawn is deadly", path);
    progress_free(&progress);
}

START_TEST(every_level_stands_upright_and_loses_no_object_silently)
{
    glob_t found;
    ck_assert_int_eq(glob(BLUPI_SAMPLES "/txt/*.txt", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        Error error;
        Warnings warnings;
        World *world = world_load(path, &warnings, &error);
        ck_assert_msg(world, "%s", error.text);
        ck_assert_uint_eq(world->object_count + count_objects_warned_of(&warnings),
                          count_object_lines(path));
        check_start(world, path);
        world_destroy(world);
    }
    globfree(&found);
}
END_TEST

Suite *test_suite(void)
{
    if (BLUPI_SAMPLES[0] == '\0') {
        puts("skipped: configure with -DBLUPI_SAMPLES=FOLDER");
        exit(EXIT_SKIPPED);
    }
    return SUITE_OF("samples", every_level_stands_upright_and_loses_no_object_silently);
}
