#include "shared/formats/original_level_txt.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/line_reader.h"
#include "shared/base/memory.h"
#include "shared/formats/original_objects.h"
#include "shared/formats/original_tiles.h"

enum {
    LEVEL_SIDE = 100,
    TILE = 64,       /* Pixels. */
    BACK = 1,        /* The level is cells -BACK..BACK deep, and the camera looks toward +Z. */
    WALL = BACK + 1, /* Boundaries stand here and at -WALL. */
    FACING_LEFT = 1,
    MAX_STEPS = MAX_LEG_TICKS / TICKS_PER_FRAME,
};

/* By column and row. Rows count downward. */
typedef struct Tiles {
    BlockId at[LEVEL_SIDE][LEVEL_SIDE];
} Tiles;

typedef struct Level {
    Lines *lines;
    World *world;
    uint32_t left_out[ORIGINAL_TYPE_COUNT];
    Tiles tiles;
    int32_t region, music;
    uint32_t backgrounds;
    Error cause;
} Level;

/* A `key=value` word: a number, a point written `x;y`, or one that must only be there. */
typedef struct LevelField {
    const char *key;
    int32_t *number;
    Cell *point;
    int32_t max;
    bool optional;
} LevelField;

static void report(Level *level, bool done)
{
    if (!done) {
        lines_fail(level->lines, "%s", level->cause.text);
    }
}

/* The original counts rows downward. */
static Cell tile_cell(int32_t column, int32_t row)
{
    return cell_of(column - LEVEL_SIDE / 2, LEVEL_SIDE - 1 - row, 0);
}

static void read_value(Lines *lines, const LevelField *field, char *value)
{
    if (field->number) {
        *field->number = lines_parse(lines, value, (NumberRule){ field->key, 0, field->max, 1 });
    }
    if (!field->point) {
        return;
    }
    char *separator = strchr(value, ';');
    if (!separator) {
        lines_fail(lines, "%s must be a point such as 66;774, not '%.40s'", field->key, value);
        return;
    }
    *separator = '\0';
    const NumberRule pixel = { field->key, 0, LEVEL_SIDE * TILE - 1, 1 };
    const int32_t x = lines_parse(lines, value, pixel);
    *field->point = tile_cell(x / TILE, lines_parse(lines, separator + 1, pixel) / TILE);
}

/* Other keys, such as the scroll position, have no use here. */
static void read_fields(Lines *lines, const LevelField *fields, size_t count)
{
    uint32_t seen = 0;
    while (!lines_done(lines)) {
        char *key = lines_word(lines, "a field");
        char *equals = strchr(key, '=');
        if (!equals) {
            lines_fail(lines, "expected key=value, not '%.40s'", key);
            return;
        }
        *equals = '\0';
        for (size_t i = 0; i < count; i++) {
            if (ascii_same(key, fields[i].key)) {
                read_value(lines, &fields[i], equals + 1);
                seen |= 1U << i;
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!fields[i].optional && !(seen & 1U << i)) {
            lines_fail(lines, "%s is missing", fields[i].key);
        }
    }
}

static void read_header(Level *level)
{
    Cell spawn = cell_of(0, 0, 0);
    int32_t direction = 0;
    const LevelField fields[] = {
        { "blupiPos", .point = &spawn },
        { "blupiDir", &direction, .max = 2, .optional = true },
        { "region", &level->region, .max = INT32_MAX, .optional = true },
        { "music", &level->music, .max = INT32_MAX, .optional = true },
    };
    lines_next(level->lines);
    lines_word(level->lines, "DescFile:");
    read_fields(level->lines, fields, COUNT_OF(fields));
    const int32_t yaw = (direction == FACING_LEFT ? 270 : 90) * DEGREE;
    report(level, world_set_spawn(level->world, cell_floor(spawn), yaw, &level->cause));
}

/* Each line of a grid is one column of the level, from the top down. An empty field is air. */
static void read_column(Lines *lines, BlockId tiles[LEVEL_SIDE])
{
    char *field = lines_rest(lines, "the column");
    int32_t count = 0;
    for (; field; count++) {
        char *comma = strchr(field, ',');
        field += strspn(field, " \t");
        size_t size = comma ? (size_t)(comma - field) : strlen(field);
        while (size > 0 && strchr(" \t", field[size - 1])) {
            size--;
        }
        field[size] = '\0';
        if (size > 0 && count < LEVEL_SIDE) {
            const NumberRule rule = { "a tile", -1, NUMBERED_BLOCK_IDS - 1, 1 };
            tiles[count] = (BlockId)max_i32(lines_parse(lines, field, rule), ID_AIR);
        }
        field = comma ? comma + 1 : NULL;
    }
    if (count != LEVEL_SIDE) {
        lines_fail(lines, "a line of the grid has %d fields, but this one has %d", LEVEL_SIDE,
                   count);
    }
}

static void read_grid(Lines *lines, const char *heading, Tiles *tiles)
{
    if (!lines_next(lines) || !lines_take(lines, heading)) {
        lines_fail(lines, "expected '%s'", heading);
    }
    for (int32_t column = 0; column < LEVEL_SIDE && !lines->failed; column++) {
        if (!lines_next(lines)) {
            lines_fail(lines, "the file is cut short: '%s' has %d of its %d lines", heading, column,
                       LEVEL_SIDE);
        }
        read_column(lines, tiles->at[column]);
    }
}

/* They are pictures from a sheet that is not ours, so they are only counted. */
static void read_backgrounds(Level *level)
{
    Tiles *pictures = memory_new(1, sizeof *pictures);
    read_grid(level->lines, "BigDecor:", pictures);
    for (int32_t i = 0; i < LEVEL_SIDE * LEVEL_SIDE; i++) {
        level->backgrounds += pictures->at[i / LEVEL_SIDE][i % LEVEL_SIDE] != ID_AIR;
    }
    free(pictures);
}

/* `legs` are in the original's ticks. */
static Route make_route(Cell start, Cell end, const int32_t legs[4])
{
    Route route = { .from = cell_centre(start), .to = cell_centre(end) };
    if (!cell_equal(start, end)) {
        route.first_rest = legs[LEG_FIRST_REST] * TICKS_PER_FRAME;
        route.out = legs[LEG_OUT] * TICKS_PER_FRAME;
        route.second_rest = legs[LEG_SECOND_REST] * TICKS_PER_FRAME;
        route.back = legs[LEG_BACK] * TICKS_PER_FRAME;
    }
    return route;
}

/* The original spends one more of its ticks on each leg than the level says. */
static void lengthen_legs(Route *route)
{
    int32_t *const legs[] = { &route->first_rest, &route->out, &route->second_rest, &route->back };
    for (size_t i = 0; i < COUNT_OF(legs); i++) {
        *legs[i] = min_i32(*legs[i] + TICKS_PER_FRAME, MAX_LEG_TICKS);
    }
}

/* A level is saved in mid-motion, but the original starts every object at its first point. */
static void read_object(Level *level)
{
    int32_t type = 0;
    int32_t legs[4] = { 0 };
    Cell start = cell_of(0, 0, 0);
    Cell end = start;
    const LevelField fields[] = {
        { "type", &type, .max = ORIGINAL_TYPE_COUNT - 1 },
        { "timeStopStart", &legs[LEG_FIRST_REST], .max = MAX_STEPS },
        { "stepAdvance", &legs[LEG_OUT], .max = MAX_STEPS },
        { "timeStopEnd", &legs[LEG_SECOND_REST], .max = MAX_STEPS },
        { "stepRecede", &legs[LEG_BACK], .max = MAX_STEPS },
        { "posStart", .point = &start },
        { "posEnd", .point = &end },
        { .key = "icon" }, /* It comes last, so a line without it has been cut. */
    };
    if (!lines_take(level->lines, "MoveObject:")) {
        lines_fail(level->lines, "expected 'MoveObject:'");
    }
    read_fields(level->lines, fields, COUNT_OF(fields));
    Object object = { .route = make_route(start, end, legs) };
    if (!original_object_convert((uint8_t)type, &object)) {
        level->left_out[type]++;
        return;
    }
    if (!vec3_equal(object.route.from, object.route.to)) {
        lengthen_legs(&object.route);
    }
    report(level, world_add_object(level->world, &object, &level->cause));
}

/* Scenery goes at the back only, where it hides nothing. So do a hub's doors, as only a
 * campaign could open them. The rest spans the level's depth. */
static void put_tile(Level *level, Cell cell, BlockId tile)
{
    const BlockId id = original_tile_block(tile);
    const bool behind = world_kind(level->world, id) == BLOCK_PROP || original_is_hub_door(id);
    const CellRange row = { cell_of(cell.x, cell.y, behind ? BACK : -BACK),
                            cell_of(cell.x, cell.y, BACK) };
    report(level, world_fill(level->world, row, id, &level->cause));
}

static void build(Level *level, Foreign *foreign)
{
    for (int32_t z = -WALL; z <= WALL; z += 2 * WALL) {
        CellRange wall = level->world->bounds;
        wall.first.z = wall.last.z = z;
        report(level, world_fill(level->world, wall, ID_BOUNDARY, &level->cause));
    }
    uint32_t counts[BLOCK_ID_COUNT] = { 0 };
    for (int32_t column = 0; column < LEVEL_SIDE; column++) {
        for (int32_t row = 0; row < LEVEL_SIDE; row++) {
            put_tile(level, tile_cell(column, row), level->tiles.at[column][row]);
            counts[level->tiles.at[column][row]]++;
        }
    }
    original_objects_report(foreign, level->left_out);
    original_tiles_report(foreign, counts, LACK_HUB_DOORS_ASIDE);
    warnings_tally(foreign->warnings, "background picture", level->backgrounds, "not drawn");
    original_settings_apply(foreign, (uint32_t)level->region, (uint32_t)level->music, 0);
}

bool level_txt_detect(Bytes file)
{
    enum { ENOUGH = 1 << 16 }; /* Bytes, for whatever blank lines and comments come first. */
    Error ignored;
    Lines lines;
    lines_open(&lines, "", (Bytes){ file.data, file.size < ENOUGH ? file.size : ENOUGH }, &ignored);
    const bool found = lines_next(&lines) && lines_take(&lines, "DescFile:");
    lines_close(&lines);
    return found;
}

bool level_txt_read(Foreign *foreign, const char *path, Bytes file)
{
    World *world = foreign->world = world_create(cell_of(LEVEL_SIDE, LEVEL_SIDE, 2 * WALL + 1));
    world->movement = PROFILE_COMPACT;
    world->view = VIEW_SIDE;
    world_set_contacts(world, CONTACTS_ORIGINAL);
    foreign->has_spawn = true;
    Lines lines;
    lines_open(&lines, path, file, foreign->error);
    Level level = { .lines = &lines, .world = world };
    read_header(&level);
    read_grid(&lines, "Decor:", &level.tiles);
    read_backgrounds(&level);
    while (lines_next(&lines)) {
        read_object(&level);
    }
    build(&level, foreign);
    return lines_close(&lines);
}
