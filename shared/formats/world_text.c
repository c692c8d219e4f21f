#include "shared/formats/world_text.h"

#include "shared/formats/foreign_context.h"
#include "shared/formats/spawn_search.h"
#include "shared/formats/world_imports.h"
#include "shared/formats/world_statement.h"

enum { DEFAULT_SIDE = 100 };

/* The file is read twice. The first pass finds the size and the colour rules, which may stand
 * anywhere, loads the imports, and refuses a file that asks for too much before any of it is done.
 * The second builds. */
typedef struct WorldReader {
    Lines *lines;
    Flow flow;
    World *world; /* In the first pass, a stand-in that only takes the colours. */
    bool has_sky; /* Whether the file states one. */
    Cell size;    /* Zero unless the file gives one. */
    Imports imports;
    int64_t cell_writes;
} WorldReader;

static void count_writes(WorldReader *reader, const Brush *brush)
{
    reader->cell_writes += range_volume(brush->box);
    if (reader->cell_writes > MAX_CELL_WRITES) {
        lines_fail(reader->lines, "the file writes more than the limit of %d cells",
                   MAX_CELL_WRITES);
    }
}

static void survey(WorldReader *reader, const Statement *statement)
{
    if (statement->kind == STATEMENT_SIZE) {
        reader->size = statement->size;
    } else if (statement->kind == STATEMENT_BRUSH) {
        count_writes(reader, &statement->brush);
    } else if (statement->kind == STATEMENT_COLOUR) {
        imports_add_rule(&reader->imports, reader->lines, statement->rule);
    } else if (statement->kind == STATEMENT_IMPORT && reader->flow.depth > 0) {
        lines_fail(reader->lines, "an import cannot stand inside a repeat or a shape");
    } else if (statement->kind == STATEMENT_IMPORT) {
        imports_load(&reader->imports, reader->lines, &reader->cell_writes);
        lines_expect_end(reader->lines);
    }
}

static void carry_out(WorldReader *reader, const Statement *statement)
{
    World *world = reader->world;
    const Sky sky = world->sky;
    Error cause;
    if (statement->kind == STATEMENT_IMPORT ? !imports_place_next(&reader->imports, world, &cause)
                                            : !statement_apply(statement, world, &cause)) {
        lines_fail(reader->lines, "%s", cause.text);
    }
    if (statement->kind == STATEMENT_BACKDROP && reader->has_sky) {
        world->sky = sky;
    }
}

static void read_all(WorldReader *reader, void (*take)(WorldReader *, const Statement *))
{
    reader->lines->mark = (LineMark){ 0 };
    reader->flow = (Flow){ 0 };
    while (flow_next(&reader->flow, reader->lines)) {
        const Statement statement =
            statement_read(reader->lines, &reader->flow, world_colour_source(reader->world));
        reader->has_sky |= statement.kind == STATEMENT_SKY;
        if (statement.kind == STATEMENT_SPAWN) {
            reader->imports.spawn_rank = SPAWN_STATED;
        }
        if (!reader->lines->failed) {
            take(reader, &statement);
        }
    }
}

static World *build(WorldReader *reader, const Palette *palette)
{
    const Cell least = cell_of(DEFAULT_SIDE, DEFAULT_SIDE, DEFAULT_SIDE);
    const Cell size = reader->size.x > 0 ? reader->size : imports_size(&reader->imports, least);
    World *world = reader->world = world_create(size);
    world->palette = *palette; /* The colour rules already refer to it. */
    imports_lend_settings(&reader->imports, world);
    read_all(reader, carry_out);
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
    read_all(&reader, survey);
    if (reader.imports.spawn_rank == SPAWN_NONE && reader.imports.count == 0) {
        lines_fail(lines, "the world has no spawn: add a line such as 'spawn 0 1 0'");
    }
    World *world = lines->failed ? NULL : build(&reader, &stand_in->palette);
    imports_free(&reader.imports);
    world_destroy(stand_in);
    return world;
}
