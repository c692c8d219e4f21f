/* Importing Speedy Blupi's levels. */
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/sim/world.h"
#include "tests/support/suite.h"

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
    { 3, 11, 10 }, { 4, 11, 10 }, { 4, 10, 68 },   { 5, 10, 68 }, { 6, 10, 138 }, { 7, 10, 334 },
    { 0, 0, 1 },   { 99, 99, 3 }, { 20, 10, 182 }, { 30, 9, 10 }, { 30, 11, 10 },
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
    uint32_t cut; /* Bytes to leave off the end. */
} Recipe;

static World *import(Recipe recipe, Warnings *warnings, Error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    fprintf(stream, "%s\n", recipe.header ? recipe.header : HEADER);
    write_grid(stream, "Decor:", recipe.extra_rows);
    write_grid(stream, "BigDecor:", 0);
    fputs(recipe.objects ? recipe.objects : "", stream);
    fclose(stream);
    World *world = world_parse("level.txt", (Bytes){ (const uint8_t *)text, size - recipe.cut },
                               warnings, error);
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

START_TEST(each_line_is_a_column_three_deep_between_invisible_walls)
{
    Warnings warnings;
    World *world = import_with(NULL, &warnings);
    ck_assert(world->movement == PROFILE_COMPACT && world->view == VIEW_SIDE &&
              world->underside == UNDERSIDE_VOID);
    ck_assert_str_eq(world->name, "level");
    for (int32_t z = -2; z <= 2; z++) {
        const bool wall = abs(z) == 2;
        ck_assert_int_eq(world_block(world, cell_of(-50, 99, z)), wall ? 214 : 1);
        ck_assert_int_eq(world_block(world, cell_of(49, 0, z)), wall ? 214 : 3);
        ck_assert_int_eq(world_block(world, cell_of(-47, 88, z)), wall ? 214 : 10);
    }
    ck_assert(vec3_equal(world->spawn, cell_floor(cell_of(-47, 89, 0))));
    ck_assert_int_eq(world->spawn_yaw, 27000);
    ck_assert_uint_eq(world->mechanisms.count, 1);
    world_destroy(world);
}
END_TEST

START_TEST(lava_takes_the_place_of_the_floor_under_it)
{
    Warnings warnings;
    World *world = import_with(NULL, &warnings);
    ck_assert_int_eq(world_block(world, cell_of(-46, 89, 0)), ID_AIR);
    ck_assert_int_eq(world_block(world, cell_of(-46, 88, 0)), ID_LAVA);
    ck_assert_int_eq(world_block(world, cell_of(-45, 89, 0)), ID_LAVA);
    world_destroy(world);
}
END_TEST

START_TEST(a_lift_keeps_its_four_times_and_its_place_in_the_loop)
{
    Warnings warnings;
    World *world = import_with(OBJECT(1, 1, 0) OBJECT(1, 4, 20) OBJECT(54, 1, 0), &warnings);
    const Route *route = &world->objects[0].route;
    ck_assert(route->first_rest == 30 && route->out == 60 && route->second_rest == 15 &&
              route->back == 120);
    ck_assert(vec3_equal(route_position(route, 30), cell_centre(cell_of(-46, 91, 0))));
    ck_assert(vec3_equal(route_position(route, 90), cell_centre(cell_of(-40, 93, 0))));
    route = &world->objects[1].route;
    ck_assert(vec3_equal(route_position(route, 0), cell_centre(cell_of(-43, 92, 0))));
    ck_assert_int_eq(route_leg(route, 0), LEG_BACK);
    route = &world->objects[2].route;
    ck_assert(route->first_rest == 3 * 152 && route->second_rest == 3 * 152);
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
    TYPE(1, OBJECT_LIFT),      TYPE(2, OBJECT_MINE),         TYPE(3, OBJECT_HANGING_MINE),
    TYPE(4, OBJECT_BULLDOZER), TYPE(5, OBJECT_TREASURE),     TYPE(6, OBJECT_EGG),
    TYPE(7, OBJECT_EXIT),      TYPE(16, OBJECT_MOVING_MINE), TYPE(17, OBJECT_FISH),
    TYPE(20, OBJECT_BIRD),     TYPE(21, OBJECT_GOLD_KEY),    TYPE(25, OBJECT_SHIELD),
    TYPE(47, OBJECT_CONVEYOR), TYPE(49, OBJECT_KEY_RED),     TYPE(50, OBJECT_KEY_GREEN),
    TYPE(51, OBJECT_KEY_BLUE), TYPE(54, OBJECT_SLIME),       TYPE(48, OBJECT_CONVEYOR),
};

START_TEST(each_type_becomes_its_kind_and_only_the_last_faces_left)
{
    Warnings warnings;
    World *world = import_with(TYPES[_i].line, &warnings);
    ck_assert_uint_eq(world->object_count, 1);
    ck_assert_int_eq(world->objects[0].kind, TYPES[_i].kind);
    ck_assert_int_eq(world->objects[0].yaw, _i + 1 == COUNT_OF(TYPES) ? 27000 : 9000);
    world_destroy(world);
}
END_TEST

START_TEST(what_is_not_simulated_is_a_warning)
{
    Warnings warnings;
    World *world = import_with(OBJECT(12, 1, 0) OBJECT(13, 1, 0) OBJECT(13, 1, 0) OBJECT(250, 1, 0),
                               &warnings);
    ck_assert_uint_eq(world->object_count, 0);
    ck_assert_int_eq(world_block(world, cell_of(-46, 91, 0)), ID_CRATE);
    ck_assert_uint_eq(warnings.count, 7);
    ck_assert_contains(warnings.items[0], "crate: 1 made solid");
    ck_assert_contains(warnings.items[1], "helicopter (object type 13): 2 left out");
    ck_assert_contains(warnings.items[2], "unknown (object type 250): 1 left out");
    ck_assert_contains(warnings.items[3], "hanging bar: 1 drawn");
    ck_assert_contains(warnings.items[4], "hub door: 1 set back");
    ck_assert_contains(warnings.items[5], "background picture: 11 not drawn");
    ck_assert_contains(warnings.items[6], "backdrop 2, music 1");
    world_destroy(world);
}
END_TEST

START_TEST(a_hub_door_and_a_crate_in_a_corridor_stand_behind_the_players_lane)
{
    Warnings warnings;
    World *world = import_with("MoveObject: type=12" TIMES " posStart=1920;640 posEnd=1920;640"
                               " step=1 time=0 icon=32",
                               &warnings);
    for (int32_t z = -1; z <= 1; z++) {
        ck_assert_int_eq(world_block(world, cell_of(-30, 89, z)), z == 1 ? 182 : ID_AIR);
        ck_assert_int_eq(world_block(world, cell_of(-20, 89, z)), z == 1 ? ID_CRATE : ID_AIR);
    }
    ck_assert_contains(warnings.items[1], "crate in a passage: 1 set back");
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
    { .objects = OBJECT(1, 5, 0), .message = "level.txt:204: step must be from 0 to 4" },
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
    Suite *suite = SUITE_OF("level_txt", each_line_is_a_column_three_deep_between_invisible_walls,
                            lava_takes_the_place_of_the_floor_under_it,
                            a_lift_keeps_its_four_times_and_its_place_in_the_loop,
                            what_is_not_simulated_is_a_warning,
                            a_hub_door_and_a_crate_in_a_corridor_stand_behind_the_players_lane,
                            a_cut_is_refused_unless_it_falls_between_objects);
    suite_add_loop(suite, each_type_becomes_its_kind_and_only_the_last_faces_left, COUNT_OF(TYPES));
    suite_add_loop(suite, a_mistake_is_named_with_its_line, COUNT_OF(MISTAKES));
    return suite;
}
