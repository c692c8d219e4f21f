#include "shared/editing/edit_interpreter.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/editing/item_text.h"

enum {
    MAX_UNROLLED_MIB = 2,
    MAX_NEW_ITEMS = MAX_OBJECTS + MAX_SIGNS + MAX_GATES,
    WORK_PER_BYTE = 8,
    WORK_PER_ITEM = 512,
    VERSIONS_PER_WORK = 8, /* In a search. */
};

typedef struct EditReader {
    Lines lines;
    Flow flow;
    Transaction *transaction;
    ScratchLayer *layer;
    AuthorId author;
    ColourTable colours; /* The history's, and those that the text has named. */
    EditOutcome *outcome;
    uint32_t new_items;
    Error cause;
} EditReader;

static void report(EditReader *reader, bool done)
{
    if (!done) {
        lines_fail(&reader->lines, "%s", reader->cause.text);
    }
}

static bool claim_colour(void *colours, uint32_t colour, BlockId *id, Error *error)
{
    return colour_table_claim(colours, colour, id, error);
}

static Statement read_statement(EditReader *reader)
{
    return statement_read(&reader->lines, &reader->flow,
                          (ColourSource){ claim_colour, &reader->colours });
}

static void put(EditReader *reader, Version version)
{
    Items *items = transaction_items(reader->transaction);
    version.step = reader->transaction->history->totals.last_step;
    version.author = reader->author;
    items_put(items, version);
    reader->transaction->items_shown = true;
    report(reader,
           scratch_layer_spend(reader->layer, WORK_PER_ITEM + items->count / VERSIONS_PER_WORK,
                               &reader->cause));
}

static void paint_gate(EditReader *reader, CellRange box, int32_t replacing)
{
    Brush brush = brush_of_box(box, ID_FIRST_GATE);
    brush.replacing = replacing;
    report(reader, scratch_layer_paint(reader->layer, &brush, &reader->cause));
}

static void add_item(EditReader *reader, const Statement *statement)
{
    AuthorRecord *author = transaction_author(reader->transaction, reader->author);
    ItemId id = NO_ITEM;
    /* An id is taken only if two keys give the same, or its author was once evicted. */
    while (!reader->lines.failed &&
           (id == NO_ITEM || items_know(reader->transaction->history->items, id))) {
        id = item_id_by_author(&author->key, ++author->items_made);
    }
    put(reader, version_of_statement(statement, id));
    reader->outcome->last_item = id;
    if (statement->kind == STATEMENT_GATE) {
        paint_gate(reader, statement->gate, ANY_BLOCK);
    }
    if (++reader->new_items > MAX_NEW_ITEMS) {
        lines_fail(&reader->lines, "a world holds at most %d objects, %d signs and %d gates",
                   MAX_OBJECTS, MAX_SIGNS, MAX_GATES);
    }
}

static void carry_out(EditReader *reader, const Statement *statement)
{
    switch (statement->kind) {
    case STATEMENT_BRUSH:
        report(reader, scratch_layer_paint(reader->layer, &statement->brush, &reader->cause));
        break;
    case STATEMENT_OBJECT:
    case STATEMENT_SIGN:
    case STATEMENT_GATE:
        add_item(reader, statement);
        break;
    case STATEMENT_IMPORT:
        lines_fail(&reader->lines, "'import' cannot be an edit: open the file to build on it");
        break;
    case STATEMENT_COLOUR:
        reader->outcome->note = "'colour' changes only what a file imports, so it did nothing: to "
                                "change blocks, use 'fill BOX BLOCK replacing rgb:RRGGBB'";
        break;
    case STATEMENT_SIZE:
        reader->layer->bounds = world_bounds_of_size(statement->size);
        put(reader, version_of_statement(statement, NO_ITEM));
        break;
    default:
        put(reader, version_of_statement(statement, NO_ITEM));
    }
}

/* The object, sign or gate that the next word names. NULL after an error. */
static const Version *read_item(EditReader *reader)
{
    const char *word = lines_word(&reader->lines, "the id");
    ItemId id = NO_ITEM;
    if (!item_id_parse(word, &id) || id > INT64_MAX) {
        lines_fail(&reader->lines, "'%.40s' is not the id of an object, a sign or a gate", word);
        return NULL;
    }
    const Version *item = items_find(reader->transaction->history->items, id);
    if (!item) {
        lines_fail(&reader->lines, "%s is not in the world: someone may have removed it", word);
    }
    return item;
}

static void read_remove(EditReader *reader)
{
    Lines *lines = &reader->lines;
    if (lines_take(lines, "shape")) {
        const char *name = lines_word(lines, "the shape's name");
        if (!items_find(reader->transaction->history->items, item_id_of_shape(name))) {
            lines_fail(lines, "there is no shape called '%.40s'", name);
        }
        put(reader, (Version){ .id = item_id_of_shape(name) });
    } else if (lines_take(lines, "sky")) {
        put(reader, (Version){ .id = item_id_of_setting(STATEMENT_SKY, 0) });
    } else if (lines_take(lines, "start")) {
        const size_t team = lines_choice(lines, "the team", TEAM_NAMES, TEAM_COUNT);
        put(reader, (Version){ .id = item_id_of_setting(STATEMENT_START, (int32_t)team) });
    } else {
        do {
            const Version *item = read_item(reader);
            if (item) {
                put(reader, (Version){ .id = item->id });
            }
        } while (!lines_done(lines));
    }
    lines_expect_end(lines);
}

static void read_replace(EditReader *reader)
{
    const Version *item = read_item(reader);
    const Statement statement = read_statement(reader);
    if (!item || reader->lines.failed) {
        return;
    }
    if (statement.kind != item->kind) {
        lines_fail(&reader->lines, "only another '%s' can replace that",
                   STATEMENT_FORMS[item->kind].keyword);
        return;
    }
    /* A gate that stays keeps its holes, but its cells become this author's work too. */
    if (statement.kind == STATEMENT_GATE) {
        const bool stays = range_equal(version_gate_box(item), statement.gate);
        paint_gate(reader, statement.gate, stays ? ID_FIRST_GATE : ANY_BLOCK);
    }
    put(reader, version_of_statement(&statement, item->id));
}

/* Puts the document's shapes in front of the text, and reads past them. */
static void inherit_shapes(EditReader *reader)
{
    Lines *lines = &reader->lines;
    Buffer text = { 0 };
    items_write_shapes(reader->transaction->history->items, "", &text);
    const size_t start = text.size;
    buffer_append(&text, lines->text.data, lines->text.size + 1);
    text.size--;
    buffer_free(&lines->text);
    lines->text = text;
    for (lines->mark = (LineMark){ 0 }; lines->mark.next < start && lines_next(lines);
         lines->mark.number = 0) {
        lines_take(lines, "shape");
        flow_define_shape(&reader->flow, lines);
    }
    for (uint32_t i = 0; i < reader->flow.shape_count; i++) {
        reader->flow.shapes[i].inherited = true;
    }
    reader->layer->work += start;
}

/* Returns how many lines say something. */
static uint32_t prepare(EditReader *reader)
{
    uint32_t count = 0;
    bool places = false;
    for (; lines_next(&reader->lines); count++) {
        places |= lines_take(&reader->lines, "place");
    }
    reader->lines.mark = (LineMark){ 0 };
    reader->flow.max_unrolled_mib = MAX_UNROLLED_MIB;
    if (count == 0) {
        lines_fail(&reader->lines, "the edit has no statement");
    } else if (places) {
        inherit_shapes(reader);
    }
    return count;
}

static void read_all(EditReader *reader)
{
    Lines *lines = &reader->lines;
    while (flow_next(&reader->flow, lines)) {
        if (lines_take(lines, "remove")) {
            read_remove(reader);
        } else if (lines_take(lines, "replace")) {
            read_replace(reader);
        } else {
            const Statement statement = read_statement(reader);
            if (!lines->failed) {
                carry_out(reader, &statement);
            }
        }
    }
    for (uint32_t i = 0; !lines->failed && i < reader->flow.shape_count; i++) {
        if (!reader->flow.shapes[i].inherited) {
            put(reader, version_of_shape(lines, &reader->flow.shapes[i]));
        }
    }
}

/* From ":LINE: cause", as a file with no name gives it. */
static void reword(Error *error, bool several_lines)
{
    if (several_lines) {
        error_set(error, "line %s", error->text + 1);
    } else {
        error_set(error, "%s", error->text + strcspn(error->text, " ") + 1);
    }
}

bool edit_read(Transaction *transaction, ScratchLayer *layer, AuthorId author, Bytes text,
               EditOutcome *outcome, Error *error)
{
    EditReader *reader = memory_new(1, sizeof *reader);
    reader->transaction = transaction;
    reader->layer = layer;
    reader->author = author;
    reader->outcome = outcome;
    reader->colours = *transaction->history->colours;
    lines_open(&reader->lines, "", text, error);
    const uint32_t line_count = prepare(reader);
    read_all(reader);
    transaction->work +=
        layer->work + (uint64_t)WORK_PER_BYTE * (text.size + reader->flow.bytes_read);
    const bool good = lines_close(&reader->lines);
    if (good) {
        scratch_layer_to_coats(layer, &reader->colours.palette, transaction, author);
    } else {
        reword(error, line_count > 1);
    }
    free(reader);
    return good;
}
