#include "shared/formats/level_txt.h"

#include <string.h>
#include <strings.h>

#include "shared/base/lines.h"
#include "shared/base/memory.h"
#include "shared/formats/original_objects.h"

enum {
    SIDE = 100,      /* Tiles. */
    TILE = 64,       /* Pixels. */
    BACK = 1,        /* The level is cells -BACK..BACK deep, and the camera looks toward +Z. */
    WALL = BACK + 1, /* Invisible walls stand here and at -WALL. */
    FACING_LEFT = 1,
    MAX_STEPS = MAX_LEG_TICKS / TICKS_PER_FRAME,
};

typedef struct Level {
    Lines *lines;
    World *world;
    uint32_t left_out[ORIGINAL_TYPE_COUNT];
    uint32_t bars;
    Error cause;
} Level;

/* A `key=value` word: a number, or a point written `x;y`. */
typedef struct Field {
    const char *key;
    int32_t *number;
    Cell *point;
    int32_t max;
    bool optional;
} Field;

static void report(Level *level, bool done)
{
    if (!done) {
        lines_fail(level->lines, "%s", level->cause.text);
    }
}

/* The original counts rows downward. */
static Cell tile_cell(int32_t column, int32_t row)
{
    return cell_of(column - SIDE / 2, SIDE - 1 - row, 0);
}

static void read_value(Lines *lines, const Field *field, char *value)
{
    if (field->number) {
        *field->number = lines_parse(lines, value, (NumberRule){ field->key, 0, field->max, 1 });
        return;
    }
    char *separator = strchr(value, ';');
    if (!separator) {
        lines_fail(lines, "%s must be a point such as 66;774, not '%.40s'", field->key, value);
        return;
    }
    *separator = '\0';
    const NumberRule pixel = { field->key, 0, SIDE * TILE - 1, 1 };
    const int32_t x = lines_parse(lines, value, pixel);
    *field->point = tile_cell(x / TILE, lines_parse(lines, separator + 1, pixel) / TILE);
}

/* Other keys, such as the music and the scroll position, have no use here. */
static void read_fields(Lines *lines, const Field *fields, size_t count)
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
            if (strcasecmp(key, fields[i].key) == 0) {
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
    const Field fields[] = {
        { "blupiPos", .point = &spawn },
        { "blupiDir", &direction, .max = 2, .optional = true },
    };
    lines_next(level->lines);
    lines_word(level->lines, "DescFile:");
    read_fields(level->lines, fields, COUNT_OF(fields));
    const int32_t yaw = (direction == FACING_LEFT ? 270 : 90) * DEGREE;
    report(level, world_set_spawn(level->world, cell_floor(spawn), yaw, &level->cause));
}

/* Scenery goes at the back only, where it hides nothing. The rest spans the level's depth. */
static void put_tile(Level *level, Cell cell, BlockId id)
{
    const BlockKind kind = world_kind(level->world, id);
    const bool scenery = kind == BLOCK_PROP || kind == BLOCK_BAR;
    const CellRange row = { cell_of(cell.x, cell.y, scenery ? BACK : -BACK),
                            cell_of(cell.x, cell.y, BACK) };
    level->bars += kind == BLOCK_BAR;
    report(level, world_fill(level->world, row, id, &level->cause));
}

/* Each line of a grid is one column of the level, from the top down. An empty field is air. */
static void read_column(Lines *lines, BlockId tiles[SIDE])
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
        if (size > 0 && count < SIDE) {
            const NumberRule rule = { "a tile", -1, BLOCK_ID_COUNT - 1, 1 };
            tiles[count] = (BlockId)max_i32(lines_parse(lines, field, rule), ID_AIR);
        }
        field = comma ? comma + 1 : NULL;
    }
    if (count != SIDE) {
        lines_fail(lines, "a line of the grid has %d fields, but this one has %d", SIDE, count);
    }
}

/* The original's lava lies on top of a floor tile. Ours is that tile. */
static void sink_lava(const World *world, BlockId tiles[SIDE])
{
    for (int32_t row = SIDE - 2; row >= 0; row--) {
        if (tiles[row] == ID_LAVA && world_kind(world, tiles[row + 1]) == BLOCK_SOLID) {
            tiles[row] = ID_AIR;
            tiles[row + 1] = ID_LAVA;
        }
    }
}

static void read_grid(Level *level, const char *heading, bool build)
{
    Lines *lines = level->lines;
    if (!lines_next(lines) || !lines_take(lines, heading)) {
        lines_fail(lines, "expected '%s'", heading);
    }
    for (int32_t column = 0; column < SIDE && !lines->failed; column++) {
        if (!lines_next(lines)) {
            lines_fail(lines, "the file is cut short: '%s' has %d of its %d lines", heading, column,
                       SIDE);
        }
        BlockId tiles[SIDE] = { 0 };
        read_column(lines, tiles);
        sink_lava(level->world, tiles);
        for (int32_t row = 0; build && row < SIDE; row++) {
            put_tile(level, tile_cell(column, row), tiles[row]);
        }
    }
}

/* `legs` are in the original's ticks. */
static Route make_route(Cell start, Cell end, const int32_t legs[4])
{
    Route route = { .from = cell_centre(start), .to = cell_centre(end) };
    if (!cell_equal(start, end)) {
        route.first_rest = legs[LEG_FIRST_REST] * TICKS_PER_FRAME;
        route.out = max_i32(legs[LEG_OUT], 1) * TICKS_PER_FRAME;
        route.second_rest = legs[LEG_SECOND_REST] * TICKS_PER_FRAME;
        route.back = max_i32(legs[LEG_BACK], 1) * TICKS_PER_FRAME;
    }
    return route;
}

/* A level is saved in mid-motion: `time` of the original's ticks into leg number `step`. */
static void set_head_start(Route *route, int32_t step, int32_t time)
{
    const int32_t legs[] = { route->first_rest, route->out, route->second_rest, route->back };
    for (int32_t leg = 0; leg < step; leg++) {
        const int32_t done = leg + 1 < step ? MAX_STEPS : min_i32(time, MAX_STEPS);
        route->head_start += min_i32(legs[leg], done * TICKS_PER_FRAME);
    }
}

static void read_object(Level *level)
{
    int32_t type = 0;
    int32_t step = 0;
    int32_t time = 0;
    int32_t legs[4] = { 0 };
    Cell start = cell_of(0, 0, 0);
    Cell end = start;
    const Field fields[] = {
        { "type", &type, .max = ORIGINAL_TYPE_COUNT - 1 },
        { "timeStopStart", &legs[LEG_FIRST_REST], .max = MAX_STEPS },
        { "stepAdvance", &legs[LEG_OUT], .max = MAX_STEPS },
        { "timeStopEnd", &legs[LEG_SECOND_REST], .max = MAX_STEPS },
        { "stepRecede", &legs[LEG_BACK], .max = MAX_STEPS },
        { "posStart", .point = &start },
        { "posEnd", .point = &end },
        { "step", &step, .max = 4 },
        { "time", &time, .max = INT32_MAX },
    };
    if (!lines_take(level->lines, "MoveObject:")) {
        lines_fail(level->lines, "expected 'MoveObject:'");
    }
    read_fields(level->lines, fields, COUNT_OF(fields));
    Object object = { .route = make_route(start, end, legs) };
    if (original_object_convert((uint8_t)type, &object)) {
        set_head_start(&object.route, step, time);
        report(level, world_add_object(level->world, &object, &level->cause));
        return;
    }
    level->left_out[type]++;
    if (type == ORIGINAL_CRATE) {
        put_tile(level, start, ID_CRATE);
    }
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
    Lines text;
    Lines *lines = &text;
    Warnings *warnings = foreign->warnings;
    lines_open(lines, path, file, foreign->error);
    World *world = foreign->world = world_create(cell_of(SIDE, SIDE, 2 * WALL + 1));
    foreign->has_spawn = true;
    world->movement = PROFILE_COMPACT;
    world->view = VIEW_SIDE;
    Level level = { .lines = lines, .world = world };
    for (int32_t z = -WALL; z <= WALL; z += 2 * WALL) {
        CellRange wall = world->bounds;
        wall.first.z = wall.last.z = z;
        report(&level, world_fill(world, wall, ID_INVISIBLE_WALL, &level.cause));
    }
    read_header(&level);
    read_grid(&level, "Decor:", true);
    read_grid(&level, "BigDecor:", false); /* Background pictures from a sheet that is not ours. */
    while (lines_next(lines)) {
        read_object(&level);
    }
    original_objects_warn(level.left_out, warnings);
    if (level.bars > 0) {
        warnings_add(warnings, "hanging bar: %u drawn, but bars cannot be grabbed", level.bars);
    }
    return lines_close(lines);
}
