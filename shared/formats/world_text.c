#include "shared/formats/world_text.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/formats/backdrop_skies.h"
#include "shared/formats/brush.h"
#include "shared/formats/foreign_context.h"
#include "shared/formats/spawn_search.h"
#include "shared/formats/world_imports.h"
#include "shared/formats/world_macros.h"
#include "shared/formats/world_names.h"

enum { DEFAULT_SIDE = 100 };

/* The file is read twice. The first pass finds the size and the colour rules, which may stand
 * anywhere, loads the imports, and refuses a file that asks for too much before any of it is done.
 * The second builds. */
typedef struct WorldReader {
    Lines *lines;
    Flow flow;
    World *world; /* In the first pass, a stand-in that only takes the settings. */
    bool building;
    bool has_sky; /* Whether the file states one. */
    Cell size;    /* Zero unless the file gives one. */
    Imports imports;
    int64_t cell_writes;
    Error cause;
} WorldReader;

/* Ends a statement, and says whether to carry it out. */
static bool should_build(WorldReader *reader)
{
    lines_expect_end(reader->lines);
    return reader->building && !reader->lines->failed;
}

static void report(WorldReader *reader, bool done)
{
    if (!done) {
        lines_fail(reader->lines, "%s", reader->cause.text);
    }
}

static void read_name(WorldReader *reader)
{
    text_clean_string(reader->world->name, sizeof reader->world->name,
                      lines_rest(reader->lines, "the name"));
}

static void read_size(WorldReader *reader)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        reader->size.at[axis] =
            lines_number(reader->lines, (NumberRule){ "each side", 1, MAX_WORLD_SIDE, 1 });
    }
}

static void read_movement(WorldReader *reader)
{
    reader->world->movement =
        (ProfileId)lines_choice(reader->lines, "the movement", PROFILE_NAMES, PROFILE_COUNT);
}

static void read_underside(WorldReader *reader)
{
    reader->world->underside =
        (Underside)lines_choice(reader->lines, "the underside", UNDERSIDE_NAMES, UNDERSIDE_COUNT);
}

static void read_contacts(WorldReader *reader)
{
    world_set_contacts(reader->world, (Contacts)lines_choice(reader->lines, "the contacts",
                                                             CONTACTS_NAMES, CONTACTS_COUNT));
}

static void read_camera(WorldReader *reader)
{
    reader->world->view =
        (WorldView)lines_choice(reader->lines, "the camera", VIEW_NAMES, VIEW_COUNT);
}

static void read_players(WorldReader *reader)
{
    const NumberRule rule = { "the number of players", 1, MAX_PLAYERS, 1 };
    reader->world->players = (uint32_t)lines_number(reader->lines, rule);
}

static void read_par(WorldReader *reader)
{
    const NumberRule rule = { "the par time", 0, MAX_PAR_SECONDS, TICKS_PER_SECOND };
    reader->world->par = lines_number(reader->lines, rule);
}

static void read_music(WorldReader *reader)
{
    reader->world->music =
        (Music)lines_choice(reader->lines, "the music", MUSIC_NAMES, MUSIC_COUNT);
}

static void read_sky(WorldReader *reader)
{
    reader->has_sky = true;
    reader->world->sky.zenith =
        world_names_read_colour(reader->lines, "the colour overhead (without a #)");
    reader->world->sky.horizon =
        world_names_read_colour(reader->lines, "the horizon's colour (without a #)");
}

static void read_backdrop(WorldReader *reader)
{
    World *world = reader->world;
    world->backdrop =
        (uint8_t)lines_number(reader->lines, (NumberRule){ "the backdrop", 0, REGION_COUNT, 1 });
    if (!reader->has_sky) {
        world->sky = backdrop_sky(world->backdrop);
    }
}

/* With no text, it takes back what the imports say. */
static void read_lacks(WorldReader *reader)
{
    const char *text = lines_done(reader->lines) ? "" : lines_rest(reader->lines, "the text");
    if (strlen(text) >= LACKS_BYTES) {
        lines_fail(reader->lines, "'lacks' holds at most %d bytes", LACKS_BYTES - 1);
    }
    text_clean_string(reader->world->lacks, sizeof reader->world->lacks, text);
}

/* The yaw that may end a line. */
static int32_t read_heading(WorldReader *reader)
{
    const int32_t ahead = reader->flow.placement.quarter_turns * (FULL_TURN / 4);
    return lines_done(reader->lines) ? ahead : flow_read_yaw(&reader->flow, reader->lines);
}

static void read_spawn(WorldReader *reader)
{
    const Vec3 feet = flow_read_point(&reader->flow, reader->lines);
    const int32_t yaw = read_heading(reader);
    reader->imports.spawn_rank = SPAWN_STATED;
    if (should_build(reader)) {
        report(reader, world_set_spawn(reader->world, feet, yaw, &reader->cause));
    }
}

static void read_start(WorldReader *reader)
{
    const TeamColour team =
        (TeamColour)lines_choice(reader->lines, "the team", TEAM_NAMES, TEAM_COUNT);
    const Vec3 feet = flow_read_point(&reader->flow, reader->lines);
    const int32_t yaw = read_heading(reader);
    if (should_build(reader)) {
        report(reader, world_set_extra_start(reader->world, team, feet, yaw, &reader->cause));
    }
}

/* Any two opposite corners. */
static CellRange read_box(WorldReader *reader)
{
    const Cell a = flow_read_cell(&reader->flow, reader->lines);
    const Cell b = flow_read_cell(&reader->flow, reader->lines);
    CellRange box;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        box.first.at[axis] = min_i32(a.at[axis], b.at[axis]);
        box.last.at[axis] = max_i32(a.at[axis], b.at[axis]);
    }
    return box;
}

static void read_brush(WorldReader *reader, BrushShape shape, CellRange box)
{
    Lines *lines = reader->lines;
    Brush brush = {
        .shape = shape, .box = box, .replacing = ANY_BLOCK, .on = ANY_BLOCK, .percent = 100
    };
    brush.block = world_names_read_block(lines, reader->world);
    for (bool more = true; more;) {
        if (lines_take(lines, "replacing")) {
            brush.replacing = world_names_read_block(lines, reader->world);
        } else if (lines_take(lines, "on")) {
            brush.on = world_names_read_block(lines, reader->world);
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

static void read_block(WorldReader *reader)
{
    const Cell cell = flow_read_cell(&reader->flow, reader->lines);
    read_brush(reader, BRUSH_BOX, (CellRange){ cell, cell });
}

static void read_object(WorldReader *reader)
{
    Links links;
    const Object object = world_names_read_object(reader->lines, &reader->flow, &links);
    if (should_build(reader)) {
        report(reader, links_add_object(reader->world, &object, &links, &reader->cause));
    }
}

static void read_gate(WorldReader *reader)
{
    const CellRange box = read_box(reader);
    if (!lines_take(reader->lines, "needs")) {
        lines_fail(reader->lines, "a gate's two corners are followed by 'needs NAME...'");
    }
    Links links = { .count = 0 };
    world_names_read_links(reader->lines, "the signal's name", &links);
    Needs needs;
    if (should_build(reader)) {
        report(reader, links_to_needs(reader->world, &links, &needs, &reader->cause) &&
                           world_add_gate(reader->world, box, &needs, &reader->cause));
    }
}

static void read_import(WorldReader *reader)
{
    Lines *lines = reader->lines;
    if (reader->flow.depth > 0) {
        lines_fail(lines, "an import cannot stand inside a repeat or a shape");
    } else if (reader->building) {
        lines_rest(lines, "the file");
        report(reader, imports_place_next(&reader->imports, reader->world, &reader->cause));
    } else {
        imports_load(&reader->imports, lines, &reader->cell_writes);
    }
}

static void read_colour(WorldReader *reader)
{
    if (reader->building) {
        lines_rest(reader->lines, "the colour");
    } else {
        imports_read_rule(&reader->imports, reader->lines, reader->world);
    }
}

static void read_sign(WorldReader *reader)
{
    const Vec3 centre = world_names_read_centre(reader->lines, &reader->flow);
    const char *text = lines_rest(reader->lines, "the sign's text");
    if (strlen(text) >= SIGN_BYTES) {
        lines_fail(reader->lines, "a sign holds at most %d bytes", SIGN_BYTES - 1);
    }
    if (should_build(reader)) {
        report(reader, world_add_sign(reader->world, centre, text, &reader->cause));
    }
}

static void read_statement(WorldReader *reader)
{
    static const char *const BRUSHES[BRUSH_SHAPE_COUNT] = { "fill", "ball", "cylinder", "cone",
                                                            "island" };
    static const struct {
        const char *keyword;
        void (*read)(WorldReader *reader);
    } STATEMENTS[] = {
        { "block", read_block },       { "object", read_object },
        { "gate", read_gate },         { "sign", read_sign },
        { "spawn", read_spawn },       { "name", read_name },
        { "size", read_size },         { "sky", read_sky },
        { "movement", read_movement }, { "underside", read_underside },
        { "contacts", read_contacts }, { "backdrop", read_backdrop },
        { "lacks", read_lacks },       { "camera", read_camera },
        { "players", read_players },   { "par", read_par },
        { "music", read_music },       { "start", read_start },
        { "import", read_import },     { "colour", read_colour },
        { "color", read_colour },
    };
    Lines *lines = reader->lines;
    for (BrushShape shape = 0; shape < BRUSH_SHAPE_COUNT; shape++) {
        if (lines_take(lines, BRUSHES[shape])) {
            read_brush(reader, shape, read_box(reader));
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

static void read_all(WorldReader *reader)
{
    reader->lines->mark = (LineMark){ 0 };
    reader->flow = (Flow){ 0 };
    while (flow_next(&reader->flow, reader->lines)) {
        read_statement(reader);
    }
}

static World *build(WorldReader *reader, const Palette *palette)
{
    const Cell least = cell_of(DEFAULT_SIDE, DEFAULT_SIDE, DEFAULT_SIDE);
    const Cell size = reader->size.x > 0 ? reader->size : imports_size(&reader->imports, least);
    World *world = reader->world = world_create(size);
    world->palette = *palette; /* The colour rules already refer to it. */
    imports_lend_settings(&reader->imports, world);
    reader->building = true;
    reader->cell_writes = 0;
    read_all(reader);
    if (!reader->lines->failed && reader->imports.spawn_rank == SPAWN_NONE) {
        spawn_search(world, reader->imports.warnings);
    }
    imports_place_signs(&reader->imports, world);
    imports_warn_of_idle_rules(&reader->imports);
    return world;
}

World *world_text_read(Lines *lines, Warnings *warnings)
{
    World *stand_in = world_create(cell_of(1, 1, 1));
    WorldReader reader = { .lines = lines, .world = stand_in, .imports = { .warnings = warnings } };
    read_all(&reader);
    if (reader.imports.spawn_rank == SPAWN_NONE && reader.imports.count == 0) {
        lines_fail(lines, "the world has no spawn: add a line such as 'spawn 0 1 0'");
    }
    World *world = lines->failed ? NULL : build(&reader, &stand_in->palette);
    imports_free(&reader.imports);
    world_destroy(stand_in);
    return world;
}
