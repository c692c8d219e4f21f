#include "shared/editing/item_text.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/foreign_formats.h"

static Version version_of_text(ItemId id, uint8_t kind, Buffer *text)
{
    const Version version = { .id = id, .kind = kind, .text = blob_of_text(buffer_bytes(text)) };
    buffer_free(text);
    return version;
}

Version version_of_statement(const Statement *statement, ItemId id)
{
    Buffer text = { 0 };
    statement_write(statement, NULL, &text);
    if (statement->kind <= STATEMENT_START) {
        id = item_id_of_setting(statement->kind, statement->number);
    }
    return version_of_text(id, (uint8_t)statement->kind, &text);
}

Version version_of_shape(const Lines *lines, const NamedShape *shape)
{
    Buffer text = { 0 };
    buffer_print(&text, "shape %s\n", shape->name);
    buffer_append(&text, lines->text.data + shape->body.next, shape->end - 1 - shape->body.next);
    buffer_print(&text, "\n");
    return version_of_text(item_id_of_shape(shape->name), ITEM_IS_SHAPE, &text);
}

/* What it takes to read versions, whose text is decoded already. */
typedef struct VersionReader {
    Lines lines;
    Flow flow;
    Error error;
} VersionReader;

static bool open_version(VersionReader *reader, const Version *version)
{
    reader->lines = (Lines){ .path = "an item",
                             .error = &reader->error,
                             .text = { .data = version->text->data, .size = version->text->size } };
    return lines_next(&reader->lines);
}

static bool no_colours(void *context, uint32_t colour, BlockId *id, Error *error)
{
    (void)context;
    *id = ID_AIR;
    return FAIL(error, "an item cannot have the colour %06x", colour);
}

static Statement read_line(VersionReader *reader)
{
    return statement_read(&reader->lines, &reader->flow, (ColourSource){ no_colours, NULL });
}

static Statement read_version(VersionReader *reader, const Version *version)
{
    open_version(reader, version);
    return read_line(reader);
}

CellRange version_gate_box(const Version *version)
{
    VersionReader *reader = memory_new(1, sizeof *reader);
    const CellRange box = read_version(reader, version).gate;
    free(reader);
    return box;
}

static bool is_decoded(const Blob *text)
{
    Buffer decoded = text_decode((Bytes){ text->data, text->size });
    const bool same =
        decoded.size == text->size && memcmp(decoded.data, text->data, text->size) == 0;
    buffer_free(&decoded);
    return same && strlen((const char *)text->data) == text->size && text->size > 0 &&
           text->data[text->size - 1] == '\n';
}

bool version_identify(Version *version)
{
    VersionReader *reader = memory_new(1, sizeof *reader);
    bool good = is_decoded(version->text) && open_version(reader, version);
    if (good && lines_take(&reader->lines, "shape")) {
        flow_define_shape(&reader->flow, &reader->lines);
        version->kind = ITEM_IS_SHAPE;
        good = version->id == item_id_of_shape(reader->flow.shapes[0].name);
    } else if (good) {
        const Statement statement = read_line(reader);
        version->kind = (uint8_t)statement.kind;
        good = statement.kind <= STATEMENT_START
                   ? version->id == item_id_of_setting(statement.kind, statement.number)
                   : statement.kind <= STATEMENT_GATE && version->id <= INT64_MAX;
    }
    good = good && !reader->lines.failed && reader->lines.mark.next == version->text->size;
    free(reader);
    return good;
}

static void add_shapes(Items *items, Bytes source)
{
    VersionReader *reader = memory_new(1, sizeof *reader);
    lines_open(&reader->lines, "", source, &reader->error);
    while (lines_next(&reader->lines)) {
        if (lines_take(&reader->lines, "shape")) {
            flow_define_shape(&reader->flow, &reader->lines);
        }
    }
    size_t bytes = 0;
    for (uint32_t i = 0; i < reader->flow.shape_count; i++) {
        const Version version = version_of_shape(&reader->lines, &reader->flow.shapes[i]);
        if (bytes + version.text->size <= MAX_SHAPES_BYTES) {
            bytes += version.text->size;
            items_append(items, version);
        } else {
            blob_release(version.text);
        }
    }
    lines_close(&reader->lines);
    free(reader);
}

static void add_all(Items *items, const World *world, uint32_t count,
                    Statement (*statement_of)(const World *, uint32_t))
{
    for (uint32_t i = 0; i < count; i++) {
        const Statement statement = statement_of(world, i);
        items_append(items, version_of_statement(&statement, items->count + 1));
    }
}

Items *items_of_world(const World *world, Bytes source)
{
    Items *items = memory_new(1, sizeof *items);
    add_all(items, world, world->object_count, statement_of_object);
    add_all(items, world, world->sign_count, statement_of_sign);
    add_all(items, world, world->wiring.gate_count, statement_of_gate);
    Statement settings[MAX_SETTINGS];
    const uint32_t count = statements_of_settings(world, settings);
    for (uint32_t i = 0; i < count; i++) {
        items_append(items, version_of_statement(&settings[i], NO_ITEM));
    }
    if (source.size > 0 && !foreign_detect(source)) {
        add_shapes(items, source);
    }
    return items;
}

static bool add_to_world(World *world, VersionReader *reader, const Version *version, Error *error)
{
    const Statement statement = read_version(reader, version);
    Needs needs;
    bool good = !reader->lines.failed || FAIL(error, "%s", reader->error.text);
    if (good && statement.kind == STATEMENT_SIZE) {
        world->bounds = world_bounds_of_size(statement.size);
    } else if (good && statement.kind == STATEMENT_GATE) {
        good = world_check_range(world, statement.gate, error) &&
               links_to_needs(world, &statement.links, &needs, error) &&
               wiring_add_gate(&world->wiring, statement.gate, &needs, error);
    } else if (good) {
        good = statement_apply(&statement, world, error);
    }
    const int shown = min_i32((int32_t)version->text->size - 1, 100);
    return good || FAIL(error, "%s (%.*s)", error->text, shown, (const char *)version->text->data);
}

static bool check_shapes(const Items *items, Error *error)
{
    uint32_t count = 0;
    size_t bytes = 0;
    uint32_t at = 0;
    for (const Version *item; (item = items_next(items, &at));) {
        count += item->kind == ITEM_IS_SHAPE;
        bytes += item->kind == ITEM_IS_SHAPE ? item->text->size : 0;
    }
    return (count <= MAX_SHAPES && bytes <= MAX_SHAPES_BYTES) ||
           FAIL(error, "a world that is being built has at most %d shapes, of %d KiB together",
                MAX_SHAPES, MAX_SHAPES_BYTES >> 10);
}

static const Version *find_setting(const Items *items, StatementKind kind)
{
    return items_find(items, item_id_of_setting(kind, 0));
}

World *items_to_world(const Items *items, Error *error)
{
    /* The size comes first, as all must fit in it, and the sky last, to outlast the backdrop's. */
    const Version *size = find_setting(items, STATEMENT_SIZE);
    const Version *sky = find_setting(items, STATEMENT_SKY);
    VersionReader *reader = memory_new(1, sizeof *reader);
    World *world = world_create(cell_of(1, 1, 1));
    bool good = size && find_setting(items, STATEMENT_SPAWN)
                    ? add_to_world(world, reader, size, error) && check_shapes(items, error)
                    : FAIL(error, "the world has no size or no spawn");
    uint32_t at = 0;
    for (const Version *item; good && (item = items_next(items, &at));) {
        good = item->kind == ITEM_IS_SHAPE || add_to_world(world, reader, item, error);
    }
    good = good && (!sky || add_to_world(world, reader, sky, error));
    free(reader);
    if (!good) {
        world_destroy(world);
        return NULL;
    }
    return world;
}

void items_write_shapes(const Items *items, const char *gap, Buffer *out)
{
    uint32_t at = 0;
    for (const Version *item; (item = items_next(items, &at));) {
        if (item->kind == ITEM_IS_SHAPE) {
            buffer_print(out, "%s%s", gap, (const char *)item->text->data);
        }
    }
}
