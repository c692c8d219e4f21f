/* Importing Speedy Blupi's levels. */
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/backdrop_skies.h"
#include "shared/formats/world_file.h"
#include "shared/platform/storage.h"
#include "tests/formats/forge.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

/* The spawn is in column 3, row 10. */
#define HEADER                                                                           \
    "DescFile: posDecor=0;0 dimDecor=100;100 world=0 music=1 region=2 blupiPos=194;646 " \
    "blupiDir=1 "
/* From column 4, row 8 to column 10, row 6. It rests 10, goes 20, rests 5 and returns 40. */
#define TIMES " stepAdvance=20 stepRecede=40 timeStopStart=10 timeStopEnd=5"
#define PLACES " posStart=256;512 posEnd=642;392 posCurrent=256;512"
#define OBJECT(type, step, time) \
    "MoveObject: type=" #type TIMES PLACES " step=" #step " time=" #time " icon=29 \n"

/* Column, row and id. */
static const int32_t TILES[][3] = {
    { 3, 11, 10 },  { 4, 11, 10 },  { 4, 10, 68 },  { 5, 10, 68 },   { 6, 10, 138 },
    { 7, 10, 334 }, { 0, 0, 1 },    { 99, 99, 3 },  { 20, 10, 182 }, { 30, 9, 10 },
    { 30, 11, 10 }, { 8, 10, 202 }, { 9, 10, 214 }, { 21, 10, 174 },
};

static void write_grid(FILE *stream, const char *heading, int32_t extra_rows)
{
    fprintf(stream, "%s \n", heading);
    for (int32_t column = 0; column < 100; column++) {
        for (int32_t row = 0; row < 100 + extra_rows; row++) {
            fputs(row > 0 ? "," : "", stream);
            for (size_t i = 0; i < COUNT_OF(TILES); i++) {
                if (TILES[i][0] == column && TILES[i][1] == row) {
                    fprintf(stream, "%d", TILES[i][2] + (heading[0] == 'B'));
                }
            }
        }
        fputc('\n', stream);
    }
}

/* What to write. All zero is a sound level with no objects. */
typedef struct Recipe {
    const char *header;
    const char *objects;
    const char *message; /* Of the error that it should cause. */
    int32_t extra_rows;
    const char *importer; /* A world to load instead, with the level beside it. */
    uint32_t cut;         /* Bytes to leave off the end. */
    uint32_t repeats;     /* Of the objects, after the first time. */
} Recipe;

static World *import_from(const char *importer, Bytes level, Warnings *warnings, Error *error)
{
    SCRATCH(folder);
    ck_assert(
        storage_write(scratch_path(&folder, "level.txt").text, level, WRITE_REPLACING, error));
    return world_parse(scratch_path(&folder, "main.world").text, bytes_of_string(importer),
                       warnings, error);
}

static World *import(Recipe recipe, Warnings *warnings, Error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    fprintf(stream, "%s\n", recipe.header ? recipe.header : HEADER);
    write_grid(stream, "Decor:", recipe.extra_rows);
    write_grid(stream, "BigDecor:", 0);
    for (uint32_t i = 0; recipe.objects && i <= recipe.repeats; i++) {
        fputs(recipe.objects, stream);
    }
    fclose(stream);
    const Bytes level = { (const uint8_t *)text, size - recipe.cut };
    World *world = recipe.importer ? import_from(recipe.importer, level, warnings, error)
                                   : world_parse("level.txt", level, warnings, error);
    free(text);
    return world;
}

static World *import_with(const char *objects, Warnings *warnings)
{
    Error error;
    World *world = import((Recipe){ .objects = objects }, warnings, &error);
    ck_assert_msg(world, "%s", error.text);
    return world;
}

START_TEST(each_line_is_a_column_three_deep_between_boundaries)
{
    Warnings warnings;
    World *world = import_with(NULL, &warnings);
    ck_assert(world->movement == PROFILE_COMPACT && world->view == VIEW_SIDE &&
              world->underside == UNDERSIDE_VOID);
    ck_assert_str_eq(world->name, "level");
    for (int32_t z = -2; z <= 2; z++) {
        const bool wall = abs(z) == 2;
        ck_assert_int_eq(world_block(world, cell_of(-50, 99, z)), wall ? ID_BOUNDARY : 1);
        ck_assert_int_eq(world_block(world, cell_of(49, 0, z)), wall ? ID_BOUNDARY : 3);
        ck_assert_int_eq(world_block(world, cell_of(-47, 88, z)), wall ? ID_BOUNDARY : 10);
    }
    ck_assert(vec3_equal(world->spawn, cell_floor(cell_of(-47, 89, 0))));
    ck_assert_int_eq(world->spawn_yaw, 27000);
    ck_assert_uint_eq(world->contacts, CONTACTS_ORIGINAL);
    world_destroy(world);
}
END_TEST

START_TEST(lava_lies_on_its_floor_and_bars_span_the_lane)
{
    Warnings warnings;
    World *world = import_with(NULL, &warnings);
    for (int32_t z = -1; z <= 1; z++) {
        ck_assert_int_eq(world_kind(world, world_block(world, cell_of(-46, 89, z))),
                         BLOCK_LAVA_POOL);
        ck_assert_int_eq(world_block(world, cell_of(-46, 88, z)), 10);
        ck_assert_int_eq(world_block(world, cell_of(-44, 89, z)), ID_BAR);
        ck_assert_int_eq(world_block(world, cell_of(-42, 89, z)), ID_BAR);
        ck_assert_int_eq(world_block(world, cell_of(-41, 89, z)), ID_INVISIBLE_WALL);
    }
    world_destroy(world);
}
END_TEST

START_TEST(a_route_starts_afresh_and_each_leg_takes_a_tick_more)
{
    Warnings warnings;
    World *world = import_with(OBJECT(1, 1, 0) OBJECT(1, 4, 20) OBJECT(54, 1, 0), &warnings);
    for (uint32_t i = 0; i < 2; i++) {
        const Route *route = &world->objects[i].route;
        ck_assert(route->first_rest == 33 && route->out == 63 && route->second_rest == 18 &&
                  route->back == 123 && route->head_start == 0);
        ck_assert(vec3_equal(route_position(route, 33), cell_centre(cell_of(-46, 91, 0))));
        ck_assert(vec3_equal(route_position(route, 96), cell_centre(cell_of(-40, 93, 0))));
    }
    const Route *slime = &world->objects[2].route;
    ck_assert(slime->first_rest == 3 * 153 && slime->second_rest == 3 * 153);
    world_destroy(world);
}
END_TEST

static const struct {
    const char *line;
    ObjectKind kind;
} TYPES[] = {
#define TYPE(number, kind)         \
    {                              \
        OBJECT(number, 1, 0), kind \
    }
    TYPE(1, OBJECT_LIFT),         TYPE(2, OBJECT_MINE),         TYPE(3, OBJECT_HANGING_MINE),
    TYPE(4, OBJECT_BULLDOZER),    TYPE(5, OBJECT_TREASURE),     TYPE(6, OBJECT_EGG),
    TYPE(7, OBJECT_EXIT),         TYPE(16, OBJECT_MOVING_MINE), TYPE(17, OBJECT_FISH),
    TYPE(20, OBJECT_BIRD),        TYPE(21, OBJECT_GOLD_KEY),    TYPE(25, OBJECT_SHIELD),
    TYPE(47, OBJECT_CONVEYOR),    TYPE(49, OBJECT_KEY_RED),     TYPE(50, OBJECT_KEY_GREEN),
    TYPE(51, OBJECT_KEY_BLUE),    TYPE(54, OBJECT_SLIME),       TYPE(12, OBJECT_CRATE),
    TYPE(13, OBJECT_HELICOPTER),  TYPE(19, OBJECT_JEEP),        TYPE(24, OBJECT_SKATEBOARD),
    TYPE(26, OBJECT_LOLLIPOP),    TYPE(30, OBJECT_POTION),      TYPE(32, OBJECT_ENEMY_HELICOPTER),
    TYPE(33, OBJECT_ENEMY_TANK),  TYPE(40, OBJECT_INVERTER),    TYPE(44, OBJECT_WASP),
    TYPE(46, OBJECT_HOVERCRAFT),  TYPE(55, OBJECT_DYNAMITE),    TYPE(96, OBJECT_HOMING_MINE),
    TYPE(97, OBJECT_HOMING_MINE), TYPE(48, OBJECT_CONVEYOR),
};

START_TEST(each_type_becomes_its_kind_and_only_the_last_faces_left)
{
    Warnings warnings;
    World *world = import_with(TYPES[_i].line, &warnings);
    ck_assert_uint_eq(world->object_count, 1);
    ck_assert_int_eq(world->objects[0].kind, TYPES[_i].kind);
    ck_assert_int_eq(world->objects[0].yaw, _i + 1 == COUNT_OF(TYPES) ? 27000 : 9000);
    const ObjectKind kind = TYPES[_i].kind;
    const bool mover =
        kind == OBJECT_CRATE || kind == OBJECT_DYNAMITE || kind == OBJECT_HOMING_MINE;
    ck_assert_int_eq(world->objects[0].route.out, mover ? 0 : 63);
    world_destroy(world);
}
END_TEST

START_TEST(what_is_not_simulated_is_a_warning)
{
    Warnings warnings;
    World *world = import_with(OBJECT(28, 1, 0) OBJECT(28, 1, 0) OBJECT(250, 1, 0), &warnings);
    ck_assert_uint_eq(world->object_count, 0);
    ck_assert_uint_eq(warnings.count, 6);
    ck_assert_contains(warnings.items[0], "tank (object type 28): 2 left out");
    ck_assert_contains(warnings.items[1], "unknown (object type 250): 1 left out");
    ck_assert_contains(warnings.items[2], "hub sign: 1 drawn");
    ck_assert_contains(warnings.items[3], "hub door: 1 set back");
    ck_assert_contains(warnings.items[4], "background picture: 14 not drawn");
    ck_assert_contains(warnings.items[5], "music 1");
    ck_assert_str_eq(world->lacks,
                     "This world is played without Blupi's tank and objects of unknown kinds. With "
                     "no campaign, hub signs lead nowhere and hub doors stand aside.");
    world_destroy(world);
}
END_TEST

START_TEST(a_hub_door_stands_behind_the_lane_and_a_crate_in_a_corridor_in_it)
{
    Warnings warnings;
    World *world = import_with("MoveObject: type=12" TIMES " posStart=1920;640 posEnd=1920;640"
                               " step=1 time=0 icon=32",
                               &warnings);
    for (int32_t z = -1; z <= 1; z++) {
        ck_assert_int_eq(world_block(world, cell_of(-30, 89, z)), z == 1 ? 182 : ID_AIR);
        ck_assert_int_eq(world_block(world, cell_of(-20, 89, z)), ID_AIR);
    }
    ck_assert(vec3_equal(world->objects[0].route.from, cell_centre(cell_of(-20, 89, 0))));
    world_destroy(world);
}
END_TEST

START_TEST(the_region_gives_the_backdrop_and_the_sky)
{
    char header[64];
    snprintf(header, sizeof header, "DescFile: blupiPos=2;6 region=%d", _i);
    Warnings warnings;
    World *world = import((Recipe){ .header = header }, &warnings, &(Error){ "" });
    ck_assert_int_eq(world->backdrop, _i < 32 ? _i + 1 : 0);
    ck_assert_uint_eq(world->sky.horizon, backdrop_sky(world->backdrop).horizon);
    if (_i == 32) {
        assert_warning(&warnings, "region 32: unknown");
    }
    world_destroy(world);
}
END_TEST

START_TEST(a_world_that_imports_a_level_has_its_settings_unless_it_states_its_own)
{
    const Recipe recipe = { .importer =
                                _i ? "contacts standard\nbackdrop 9\nlacks\nimport level.txt"
                                   : "import level.txt" };
    Warnings warnings;
    World *world = import(recipe, &warnings, &(Error){ "" });
    ck_assert_int_eq(world_kind(world, ID_LAVA), _i ? BLOCK_LAVA : BLOCK_LAVA_POOL);
    ck_assert_int_eq(world->backdrop, _i ? 9 : 3);
    ck_assert_uint_eq(world->sky.zenith, backdrop_sky(world->backdrop).zenith);
    ck_assert_str_eq(world->lacks,
                     _i ? ""
                        : "With no campaign, hub signs lead nowhere and hub doors stand aside.");
    ck_assert_int_eq(world_block(world, cell_of(-44, 89, 0)), ID_BAR);
    world_destroy(world);
}
END_TEST

START_TEST(a_cut_is_refused_unless_it_falls_between_objects)
{
    enum { AFTER_LAST_KEY = sizeof "29 \n" - 1, LINE = sizeof OBJECT(1, 1, 0) - 1 };
    /* Every length within the object, and then a stride that meets each part of a grid line. */
    for (uint32_t cut = AFTER_LAST_KEY + 1; cut < 20000; cut += cut < LINE + 8 ? 1 : 211) {
        Error error;
        Warnings warnings;
        World *world =
            import((Recipe){ .objects = OBJECT(1, 1, 0), .cut = cut }, &warnings, &error);
        const bool whole_lines = cut == LINE || cut == LINE + 1 || cut == LINE + 2;
        ck_assert_msg((world != NULL) == whole_lines, "a cut of %u", cut);
        world_destroy(world);
    }
}
END_TEST

static const Recipe MISTAKES[] = {
    { "DescFile: music=1", .message = "level.txt:1: blupiPos is missing" },
    { "DescFile: blupiPos=5", .message = "level.txt:1: blupiPos must be a point" },
    { "DescFile: blupiPos=6400;0", .message = "level.txt:1: blupiPos must be from 0 to 6399" },
    { "DescFile: blupiPos", .message = "level.txt:1: expected key=value" },
    { HEADER "\nScenery:", .message = "level.txt:2: expected 'Decor:'" },
    { HEADER "\nDecor:\n,x,", .message = "level.txt:3: a tile must be a number, not 'x'" },
    { .extra_rows = 1, .message = ":3: a line of the grid has 100 fields, but this one has 101" },
    { .extra_rows = -1, .message = ":3: a line of the grid has 100 fields, but this one has 99" },
    { .cut = 101, .message = ":202: the file is cut short: 'BigDecor:' has 99 of its 100 lines" },
    { .objects = "Object: type=1", .message = "level.txt:204: expected 'MoveObject:'" },
    { .objects = OBJECT(1, 1, 0) "MoveObject: type=1",
      .message = ":205: timeStopStart is missing" },
    { .objects = OBJECT(12, 1, 0),
      .repeats = 600,
      .message = "level.txt:716: a world holds at most 512 objects of the kind 'crate'" },
};

START_TEST(a_mistake_is_named_with_its_line)
{
    Error error;
    Warnings warnings;
    ck_assert_ptr_null(import(MISTAKES[_i], &warnings, &error));
    ck_assert_contains(error.text, MISTAKES[_i].message);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("level_txt", each_line_is_a_column_three_deep_between_boundaries,
                            lava_lies_on_its_floor_and_bars_span_the_lane,
                            a_route_starts_afresh_and_each_leg_takes_a_tick_more,
                            what_is_not_simulated_is_a_warning,
                            a_hub_door_stands_behind_the_lane_and_a_crate_in_a_corridor_in_it,
                            a_cut_is_refused_unless_it_falls_between_objects);
    suite_add_loop(suite, the_region_gives_the_backdrop_and_the_sky, 33);
    suite_add_loop(suite, a_world_that_imports_a_level_has_its_settings_unless_it_states_its_own,
                   2);
    suite_add_loop(suite, each_type_becomes_its_kind_and_only_the_last_faces_left, COUNT_OF(TYPES));
    suite_add_loop(suite, a_mistake_is_named_with_its_line, COUNT_OF(MISTAKES));
    return suite;
}
