#include "shared/formats/world_text.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/formats/brush.h"
#include "shared/formats/foreign.h"
#include "shared/formats/world_flow.h"
#include "shared/sim/object_kinds.h"

enum { DEFAULT_SIDE = 100 };

/* The file is read twice. The first pass finds the size, which may stand anywhere, and refuses a
 * file that asks for too much before any of it is done. The second builds. */
typedef struct Reader {
    Lines *lines;
    Flow flow;
    World *world; /* In the first pass, a stand-in that only takes the settings. */
    bool building;
    Cell size;
    bool has_spawn;
    int64_t cell_writes;
    Error cause;
} Reader;

/* Ends a statement, and says whether to carry it out. */
static bool should_build(Reader *reader)
{
    lines_expect_end(reader->lines);
    return reader->building && !reader->lines->failed;
}

static void report(Reader *reader, bool done)
{
    if (!done) {
        lines_fail(reader->lines, "%s", reader->cause.text);
    }
}

static void read_name(Reader *reader)
{
    text_clean_string(reader->world->name, sizeof reader->world->name,
                      lines_rest(reader->lines, "the name"));
}

static void read_size(Reader *reader)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        reader->size.at[axis] =
            lines_number(reader->lines, (NumberRule){ "each side", 1, MAX_WORLD_SIDE, 1 });
    }
}

static void read_movement(Reader *reader)
{
    reader->world->movement =
        (ProfileId)lines_choice(reader->lines, "the movement", PROFILE_NAMES, PROFILE_COUNT);
}

static void read_underside(Reader *reader)
{
    static const char *const NAMES[UNDERSIDE_COUNT] = { "solid", "void" };
    reader->world->underside =
        (Underside)lines_choice(reader->lines, "the underside", NAMES, UNDERSIDE_COUNT);
}

static void read_camera(Reader *reader)
{
    reader->world->view =
        (WorldView)lines_choice(reader->lines, "the camera", VIEW_NAMES, VIEW_COUNT);
}

static uint32_t read_colour(Lines *lines, const char *what)
{
    const char *word = lines_word(lines, what);
    if (strlen(word) != 6 || strspn(word, "0123456789abcdefABCDEF") != 6) {
        lines_fail(lines, "%s must be six hexadecimal digits, not '%.40s'", what, word);
        return 0;
    }
    return (uint32_t)strtoul(word, NULL, 16);
}

static void read_sky(Reader *reader)
{
    reader->world->sky.zenith = read_colour(reader->lines, "the colour overhead (without a #)");
    reader->world->sky.horizon = read_colour(reader->lines, "the horizon's colour (without a #)");
}

static void read_spawn(Reader *reader)
{
    const Vec3 feet = flow_read_point(&reader->flow, reader->lines);
    const int32_t ahead = reader->flow.placement.quarter_turns * (FULL_TURN / 4);
    const int32_t yaw =
        lines_done(reader->lines) ? ahead : flow_read_yaw(&reader->flow, reader->lines);
    reader->has_spawn = true;
    if (should_build(reader)) {
        report(reader, world_set_spawn(reader->world, feet, yaw, &reader->cause));
    }
}

static BlockId read_block_id(Lines *lines)
{
    const char *word = lines_word(lines, "the block");
    BlockId id = ID_AIR;
    if (strchr("0123456789+-", word[0])) {
        return (BlockId)lines_parse(lines, word,
                                    (NumberRule){ "a block", 0, BLOCK_ID_COUNT - 1, 1 });
    }
    if (!block_find(word, &id)) {
        lines_fail(lines, "unknown block '%.40s' ('blupi-tool names' lists them)", word);
    }
    return id;
}

static void read_brush(Reader *reader, BrushShape shape, Cell a, Cell b)
{
    Lines *lines = reader->lines;
    Brush brush = { .shape = shape, .replacing = ANY_BLOCK, .on = ANY_BLOCK, .percent = 100 };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        brush.box.first.at[axis] = min_i32(a.at[axis], b.at[axis]);
        brush.box.last.at[axis] = max_i32(a.at[axis], b.at[axis]);
    }
    brush.block = read_block_id(lines);
    for (bool more = true; more;) {
        if (lines_take(lines, "replacing")) {
            brush.replacing = read_block_id(lines);
        } else if (lines_take(lines, "on")) {
            brush.on = read_block_id(lines);
        } else if (lines_take(lines, "percent")) {
            brush.percent = lines_number(lines, (NumberRule){ "the percentage", 0, 100, 1 });
        } else {
            more = false;
        }
    }
    reader->cell_writes += range_volume(brush.box);
    if (reader->cell_writes > MAX_CELL_WRITES) {
        lines_fail(lines, "the file writes more than the limit of %d cells", MAX_CELL_WRITES);
    }
    if (should_build(reader)) {
        report(reader, brush_paint(reader->world, &brush, &reader->cause));
    }
}

static void read_block(Reader *reader)
{
    const Cell cell = flow_read_cell(&reader->flow, reader->lines);
    read_brush(reader, BRUSH_BOX, cell, cell);
}

static Vec3 read_centre(Reader *reader)
{
    return vec3_add(flow_read_point(&reader->flow, reader->lines), vec3_of(0, HALF_BLOCK, 0));
}

static int32_t read_ticks(Lines *lines, const char *what)
{
    return lines_number(
        lines, (NumberRule){ what, 0, MAX_LEG_TICKS / TICKS_PER_SECOND, TICKS_PER_SECOND });
}

static void time_route(Lines *lines, Route *route, int32_t speed)
{
    if (speed == 0) {
        lines_fail(lines, "the speed must be above 0");
    } else if (!lines->failed) {
        const int64_t trip = route_trip_ticks(route->from, route->to, speed);
        route->out = route->back = trip > MAX_LEG_TICKS ? MAX_LEG_TICKS + 1 : (int32_t)trip;
    }
}

static void read_object(Reader *reader)
{
    enum { OPTION_TO, OPTION_SPEED, OPTION_REST, OPTION_HEAD_START, OPTION_YAW };
    static const char *const OPTIONS[] = { "to", "speed", "rest", "head-start", "yaw" };
    Lines *lines = reader->lines;
    const char *names[OBJECT_KIND_COUNT];
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        names[kind] = OBJECT_RULES[kind].name;
    }
    Object object = { .kind =
                          (ObjectKind)lines_choice(lines, "the object", names, COUNT_OF(names)) };
    const ObjectRule *rule = &OBJECT_RULES[object.kind];
    Route *route = &object.route;
    route->from = route->to = read_centre(reader);
    route->first_rest = route->second_rest = rule->rest;
    const int32_t turns = reader->flow.placement.quarter_turns + (rule->belt ? 1 : 0);
    object.yaw = turns % 4 * (FULL_TURN / 4);
    int32_t speed = rule->speed ? rule->speed : DEFAULT_SPEED;
    while (!lines_done(lines)) {
        switch (lines_choice(lines, "an object's option", OPTIONS, COUNT_OF(OPTIONS))) {
        case OPTION_TO:
            route->to = read_centre(reader);
            break;
        case OPTION_SPEED:
            speed = lines_number(lines, (NumberRule){ "the speed", 0, 60, BLOCK });
            break;
        case OPTION_REST:
            route->first_rest = route->second_rest = read_ticks(lines, "the rest");
            break;
        case OPTION_HEAD_START:
            route->head_start = read_ticks(lines, "the head start");
            break;
        default:
            object.yaw = flow_read_yaw(&reader->flow, lines);
        }
    }
    time_route(lines, route, speed);
    if (should_build(reader)) {
        report(reader, world_add_object(reader->world, &object, &reader->cause));
    }
}

static void read_sign(Reader *reader)
{
    const Vec3 centre = read_centre(reader);
    const char *text = lines_rest(reader->lines, "the sign's text");
    if (strlen(text) >= SIGN_BYTES) {
        lines_fail(reader->lines, "a sign holds at most %d bytes", SIGN_BYTES - 1);
    }
    if (should_build(reader)) {
        report(reader, world_add_sign(reader->world, centre, text, &reader->cause));
    }
}

static void read_statement(Reader *reader)
{
    static const char *const BRUSHES[BRUSH_SHAPE_COUNT] = { "fill", "ball", "cylinder", "cone",
                                                            "island" };
    static const struct {
        const char *keyword;
        void (*read)(Reader *reader);
    } STATEMENTS[] = {
        { "block", read_block },   { "object", read_object },     { "sign", read_sign },
        { "spawn", read_spawn },   { "name", read_name },         { "size", read_size },
        { "sky", read_sky },       { "movement", read_movement }, { "underside", read_underside },
        { "camera", read_camera },
    };
    Lines *lines = reader->lines;
    for (BrushShape shape = 0; shape < BRUSH_SHAPE_COUNT; shape++) {
        if (lines_take(lines, BRUSHES[shape])) {
            const Cell corner = flow_read_cell(&reader->flow, lines);
            read_brush(reader, shape, corner, flow_read_cell(&reader->flow, lines));
            return;
        }
    }
    for (size_t i = 0; i < COUNT_OF(STATEMENTS); i++) {
        if (lines_take(lines, STATEMENTS[i].keyword)) {
            STATEMENTS[i].read(reader);
            lines_expect_end(lines);
            return;
        }
    }
    lines_fail(lines, "unknown statement '%.40s'", lines_word(lines, "the statement"));
}

static void read_all(Reader *reader)
{
    reader->lines->mark = (LineMark){ 0 };
    while (flow_next(&reader->flow, reader->lines)) {
        read_statement(reader);
    }
    if (!reader->has_spawn) {
        lines_fail(reader->lines, "the world has no spawn: add a line such as 'spawn 0 1 0'");
    }
}

World *world_text_read(Lines *lines)
{
    Reader reader = {
        .lines = lines,
        .world = world_create(cell_of(1, 1, 1)),
        .size = cell_of(DEFAULT_SIDE, DEFAULT_SIDE, DEFAULT_SIDE),
    };
    read_all(&reader);
    world_destroy(reader.world);
    if (lines->failed) {
        return NULL;
    }
    reader = (Reader){ .lines = lines, .world = world_create(reader.size), .building = true };
    read_all(&reader);
    return reader.world;
}
