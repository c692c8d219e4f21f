/* What the text of an edit does, and the clipboard that writes such text. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/editing/clipboard.h"
#include "shared/formats/shipped_worlds.h"
#include "shared/formats/world_file.h"
#include "shared/formats/world_statement.h"
#include "tests/editing/desk.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#define START                                                                        \
    "size 41 20 38\nspawn 0 1 0\nfill -9 0 -9 9 0 9 grass\nblock 3 1 3 rgb:102030\n" \
    "shape post\n  fill 0 0 0 0 2 1 log # tall\n  object egg 0 3 1\nend\n"

static const char *const STATEMENTS[] = {
    "block 20 19 18 stone",
    "fill -20 0 -19 20 19 18 lava replacing air percent 40",
    "ball -7 2 -6 8 12 9 rgb:ff8000",
    "cylinder -5 0 -5 4 6 5 rgb:102030 on grass",
    "cone 0 1 0 12 9 9 3000",
    "island -18 1 -3 -2 7 9 boundary",
    "fill -9 0 -9 9 5 9 air replacing rgb:102030",
    "fill -12 0 0 12 0 0 bar on boundary",
    "fill 1 1 5 2 3 5 334",
    "object lift 0 4 5 to 0.5 4 15 speed 2.25 rest 1 head-start 3 needs a b",
    "object bird 0 4 5 to 0 9 5 times 1 2 3 4",
    "object portal 1 1 1 yaw 90 leads sea after hill cave",
    "object plate 1 1 1 sends red-door",
    "gate -1 1 4 1 3 4 needs left right",
    "sign 2 1 3 Mind the gap # not this",
    "spawn 2.5 1 -3 45",
    "start blue 1 1 1 90",
    "name Caf\xc3\xa9",
    "size 20 4 64",
    "movement stepper",
    "underside void",
    "camera side",
    "contacts original",
    "backdrop 7",
    "sky 102030 405060",
    "players 3",
    "par 61.5",
    "music ice",
    "lacks a boss",
    "repeat 3 2 0 0\n  repeat 2 0 2 0\n    block 0 1 2 stone\n  end\n  object mine 0 1 5\nend",
    "place POST 4 1 4 yaw 90",
    "shape pair\n  place post 0 0 0\n  place post 2 0 0\nend\nplace pair -5 1 0 yaw 180",
};

START_TEST(an_edit_does_what_the_same_lines_do_in_a_file)
{
    char file[1024];
    snprintf(file, sizeof file, START "%s\n", STATEMENTS[_i]);
    Document *document = desk_open(START);
    desk_do(document, ANN, "%s", STATEMENTS[_i]);
    desk_expect(document, file);
    desk_check_copies(document);
    desk_do(document, ANN, "undo");
    desk_expect(document, START);
    desk_do(document, ANN, "redo");
    desk_expect(document, file);
    document_destroy(document);
}
END_TEST

START_TEST(a_bad_edit_is_refused_whole_with_its_cause)
{
    static const char *const CASES[][2] = {
        { "import castle.vox", "'import' cannot be an edit" },
        { "# nothing", "no statement" },
        { "block 0 1 0 stone\nblock 0 2 0 custard", "line 2: unknown block 'custard'" },
        { "block 0 20 0 stone", "0 20 0 is outside the world" },
        { "block 0 1 0 stone\nobject egg 0 1 99", "(object egg 0 1 99)" },
        { "size 10 20 38", "a block would be cut off: -9 0" },
        { "object egg 15 1 0\nsize 20 20 38", "(object egg 15 1 0)" },
        { "repeat 2 1 0 0\nblock 0 1 0 stone", "no 'end'" },
        { "place post 0 18 0", "placed by line 1" },
        { "place hut 0 1 0", "no shape called 'hut'" },
        { "remove @77", "not in the world" },
        { "remove 77", "not the id" },
        { "object egg 0 1 0\nreplace @zz sign 0 1 0 x", "not the id" },
        { "fill -20 1 -19 20 9 18 334", "changing cells" },
        { "repeat 257 0 0 0\nsign 0 1 0 x\nend", "at most 256 signs" },
        { "repeat 512 0 0 0\nrepeat 512 0 0 0\nobject egg 0 1 0\nend\nend",
          "at most 4096 objects" },
        { "repeat 512 0 0 0\nrepeat 512 0 0 0\nrepeat 512 0 0 0\nend\nend\nend", "limit of 2 MiB" },
        { "size 512 512 512\nball -256 0 -256 255 511 255 stone", "do it in parts" },
        { "undo", "nothing to undo" },
        { "redo", "nothing to redo" },
        { "revert", "no edits" },
    };
    Document *document = desk_open(START);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        desk_refuse(document, ANN, CASES[i][0], CASES[i][1]);
    }
    desk_check_copies(document);
    document_destroy(document);
}
END_TEST

START_TEST(colour_says_why_it_does_nothing)
{
    Document *document = desk_open(START);
    const Edit edit = desk_command(ANN, "colour 102030 lava");
    EditOutcome outcome;
    ck_assert(document_apply(document, &edit, &outcome, &(Error){ "" }));
    ck_assert_contains(outcome.note, "imports");
    desk_expect(document, START);
    document_destroy(document);
}
END_TEST

START_TEST(shapes_are_kept_saved_and_defined_anew)
{
    ck_assert(edit_lacks_end(bytes_of_string("shape a\nrepeat 2 1 0 0\nend # one\n")));
    ck_assert(!edit_lacks_end(bytes_of_string("Repeat 2 1 0 0\nEND")));
    ck_assert(!edit_lacks_end(bytes_of_string("sign 0 0 0 repeat")));
    Document *document = desk_open(START);
    desk_do(document, ANN, "shape Post\nblock 0 0 0 stone\nend");
    Buffer saved = { 0 };
    document_write(document, &saved);
    *buffer_extend(&saved, 1) = '\0';
    Document *reopened = desk_open((const char *)saved.data);
    desk_do(reopened, BOB, "place post 1 1 1");
    desk_expect(reopened, START "block 1 1 1 stone");
    desk_do(document, ANN, "remove shape post");
    desk_refuse(document, ANN, "place post 1 1 1", "no shape");
    buffer_free(&saved);
    document_destroy(reopened);
    document_destroy(document);
}
END_TEST

START_TEST(odd_text_never_becomes_a_statement)
{
    Document *document = desk_open(START);
    Buffer text = { 0 };
    statement_write(&(Statement){ STATEMENT_SIGN, .text = "#1\nblock 0 5 0 lava\rend" }, NULL,
                    &text);
    statement_write(&(Statement){ STATEMENT_SIGN, .text = "" }, NULL, &text);
    statement_write(&(Statement){ STATEMENT_NAME, .text = "# two" }, NULL, &text);
    desk_do(document, ANN, "%.*s", (int)text.size, text.data);
    const World *world = document_world(document);
    ck_assert_contains(world->signs[0].text, "1 block 0 5 0 lava");
    ck_assert_str_eq(world->signs[1].text, "");
    ck_assert_contains(world->name, " two");
    ck_assert_int_eq(desk_block(document, 0, 5, 0), ID_AIR);
    desk_check_copies(document);
    buffer_free(&text);
    document_destroy(document);
}
END_TEST

START_TEST(gates_are_rewired_moved_and_removed)
{
    Document *document = desk_open(START);
    const ItemIdText first = item_id_text(desk_do(document, ANN, "gate 0 1 2 3 3 2 needs a"));
    const ItemId second = desk_do(document, ANN, "gate 2 1 2 5 3 2 needs b\nblock 4 2 2 air");
    desk_do(document, BOB, "replace %s gate 2 1 2 5 3 2 needs c", item_id_text(second).text);
    desk_expect(document,
                START "gate 0 1 2 3 3 2 needs a\ngate 2 1 2 5 3 2 needs c\nblock 4 2 2 air");
    desk_do(document, BOB, "replace %s gate 0 1 7 1 1 7 needs a", first.text);
    desk_expect(document,
                START "gate 0 1 7 1 1 7 needs a\ngate 2 1 2 5 3 2 needs c\nblock 4 2 2 air");
    desk_do(document, BOB, "remove %s", first.text);
    desk_do(document, ANN, "undo");
    desk_expect(document, START "gate 2 1 2 5 3 2 needs c\nblock 4 2 2 air");
    ItemPlace place;
    ck_assert(document_find_item(document, second, &place) && place.kind == ITEM_GATE &&
              place.index == 0);
    ck_assert_str_eq(document_item_statement(document, second), "gate 2 1 2  5 3 2 needs c\n");
    desk_check_copies(document);
    document_destroy(document);
}
END_TEST

typedef struct RowText {
    char text[1024];
} RowText;

/* Blocks along X, each of the next colour. */
static RowText coloured_row(Cell first, int32_t count, int32_t colour)
{
    RowText row;
    for (int32_t i = 0, used = 0; i < count; i++) {
        used += snprintf(row.text + used, sizeof row.text - (size_t)used,
                         "block %d %d %d rgb:%06x\n", first.x + i, first.y, first.z, colour + i);
    }
    return row;
}

START_TEST(what_is_painted_over_frees_its_place_in_the_limits)
{
    enum { EDITS = MAX_SIGNALS + 10, ROW = MAX_COLOURS / EDITS + 1 };
    Document *document = desk_open(START);
    RowText row;
    for (int32_t i = 0; i < EDITS; i++) {
        row = coloured_row(cell_of(2, 5, 0), ROW, i * ROW);
        desk_do(document, ANN, "%sgate 1 5 0 1 5 0 needs s%d", row.text, i);
    }
    ck_assert_uint_eq(document_world(document)->wiring.signal_count, 1);
    ck_assert_uint_le(document_world(document)->palette.count, 1 + 2 * ROW);

    desk_do(document, VANDAL, "fill -9 1 -9 9 9 9 air");
    for (int32_t i = 0; i < MAX_COLOURS; i += 32) {
        desk_do(document, VANDAL, "%s",
                coloured_row(cell_of(-16, 12, i / 32 - 16), 32, 0xFF0000 + i).text);
    }
    desk_refuse(document, BOB, "block 0 1 0 rgb:123456", "at most 1024 colours");
    desk_do(document, VANDAL, "revert");
    char file[2048];
    snprintf(file, sizeof file, START "%sgate 1 5 0 1 5 0 needs last", row.text);
    desk_expect(document, file);
    desk_check_copies(document);
    document_destroy(document);
}
END_TEST

START_TEST(only_the_touched_chunk_gets_a_new_revision)
{
    Document *document = desk_open(START);
    const World *world = document_world(document);
    const uint32_t touched =
        grid_chunk_index(&world->grid, cell_sub(cell_of(1, 1, 1), world->bounds.first));
    const uint32_t items = document_items_revision(document);
    const Edit edit = desk_command(ANN, "block 1 1 1 stone");
    for (int32_t rolled_back = 0; rolled_back < 2; rolled_back++) {
        const uint32_t before = document_revision(document);
        if (rolled_back) {
            document_roll_back(document);
        } else {
            ck_assert(document_try(document, &edit, NULL, &(Error){ "" }));
        }
        for (uint32_t i = 0; i < world->grid.chunk_count; i++) {
            ck_assert((document_chunk_revision(document, i) > before) == (i == touched));
        }
    }
    ck_assert_uint_eq(document_items_revision(document), items);
    document_destroy(document);
}
END_TEST

START_TEST(the_largest_world_is_filled_by_whole_chunks)
{
    Document *document = desk_open("size 512 512 512\nspawn 0 1 0");
    desk_do(document, ANN, "fill -256 0 -256 255 511 255 stone");
    ck_assert_uint_eq(document_world(document)->grid.mixed_count, 0);
    ck_assert_int_eq(desk_block(document, 255, 511, -256), desk_id("stone"));
    const Edit edit = desk_command(ANN, "block 0 9 0 air");
    EditOutcome outcome;
    ck_assert(document_apply(document, &edit, &outcome, &(Error){ "" }));
    ck_assert_uint_lt(outcome.work, 20000);
    document_destroy(document);
}
END_TEST

START_TEST(a_shipped_world_comes_through_unchanged)
{
    static const char *const NAMES[] = { FIRST_HUB_NAME, "meadow" };
    Error error;
    World *world = world_load(NAMES[_i], &(Warnings){ .count = 0 }, &error);
    ck_assert_msg(world, "%s", error.text);
    Document *document = document_create(world, (Bytes){ 0 }, &error);
    ck_assert_msg(document, "%s", error.text);
    char *original = desk_text(world);
    char *copy = desk_text(document_world(document));
    ck_assert(strcmp(original, copy) == 0);
    desk_check_copies(document);
    free(original);
    free(copy);
    document_destroy(document);
    world_destroy(world);
}
END_TEST

START_TEST(a_brush_paints_the_cells_that_it_says_it_covers)
{
    for (int32_t i = 0; i < BRUSH_SHAPE_COUNT * 14 * 14; i++) {
        World *world = world_create(cell_of(28, 8, 28));
        const CellRange box = { cell_of(-3, 0, -1), cell_of(i % 14 - 3, i % 8, i / 14 % 14 - 1) };
        const Brush brush = { (BrushShape)(i / 14 / 14), box, ID_GRASS, ANY_BLOCK, ANY_BLOCK,
                              i % 3 ? 100 : 70 };
        bool same = brush_paint(world, &brush, &(Error){ "" });
        FOR_EACH_CELL (cell, box) {
            same &= brush_covers(&brush, cell) == (world_block(world, cell) == ID_GRASS);
        }
        ck_assert(same);
        world_destroy(world);
    }
}
END_TEST

START_TEST(too_many_mixed_chunks_are_refused)
{
    Document *document = desk_open("size 32 144 32\nspawn 0 1 0");
    desk_do(document, ANN, "repeat 8 0 16 0\nfill -16 0 -16 15 0 15 stone\nend");
    /* As if the rest of a large world took all the other room. */
    ((World *)document_world(document))->grid.mixed_count =
        (MAX_GRID_MIB << 20) / (CHUNK_CELLS * sizeof(BlockId));
    const Edit edit = desk_command(ANN, "block 0 143 0 stone");
    Error error;
    ck_assert(!document_apply(document, &edit, NULL, &error));
    ck_assert_contains(error.text, "64 MiB");
    desk_do(document, ANN, "block 0 143 0 stone\nfill 0 0 0 15 15 15 stone\nblock 0 128 0 log");
    ck_assert_int_eq(desk_block(document, 0, 143, 0), desk_id("stone"));
    document_destroy(document);
}
END_TEST

/* A saved world is such boxes, and must not need more room to load than it took to build. */
START_TEST(boxes_that_meet_in_a_chunk_leave_it_uniform)
{
    World *world = world_create(cell_of(32, 16, 32));
    for (int32_t y = 0; y < 16; y += 8) {
        const Brush half =
            brush_of_box((CellRange){ cell_of(-16, y, -16), cell_of(15, y + 7, 15) }, ID_GRASS);
        ck_assert(brush_paint(world, &half, &(Error){ "" }));
        ck_assert_uint_eq(world->grid.mixed_count, y == 0 ? 4 : 0);
    }
    world_destroy(world);
}
END_TEST

#define ROOM                                                                        \
    "shape room\nfill 0 0 0 3 0 5 stone\nblock 0 1 0 rgb:00ff00\n"                  \
    "gate 1 1 5 2 2 5 needs door\nblock 1 2 5 air\nobject lever 3 1 1 sends door\n" \
    "object conveyor 1 1 2 to 9 1 2.5 speed 3\nsign 0 2 4 Hello\nend\n"

static void paste(Document *document, const Clipboard *clipboard, Cell corner, bool with_air)
{
    Buffer text = { 0 };
    clipboard_write_paste(clipboard, corner, with_air, &text);
    ck_assert_uint_lt(text.size, 300);
    desk_do(document, ANN, "%.*s", (int)text.size, text.data);
    buffer_free(&text);
}

START_TEST(a_paste_is_turned_as_a_shape_is)
{
    static const char *const PLACED[] = { "-10 5 -10", "-10 5 -7 yaw 90", "-7 5 -5 yaw 180",
                                          "-5 5 -10 yaw 270" };
    Document *document = desk_open(START ROOM "place room 2 5 2");
    const CellRange box = { cell_of(2, 5, 2), cell_of(5, 7, 7) };
    Clipboard *clipboard = clipboard_copy(document, box, &(Error){ "" });
    for (int32_t i = 0; i < _i; i++) {
        clipboard_turn(clipboard);
    }
    Buffer cut = { 0 };
    clipboard_write_removal(document, box, &cut);
    desk_do(document, ANN, "%.*s", (int)cut.size, cut.data);
    desk_expect(document, START);
    paste(document, clipboard, cell_of(-10, 5, -10), false);
    char file[1024];
    snprintf(file, sizeof file, START ROOM "place room %s", PLACED[_i]);
    desk_expect(document, file);
    ck_assert_uint_eq(document_world(document)->wiring.signal_count, 1);
    buffer_free(&cut);
    clipboard_destroy(clipboard);
    document_destroy(document);
}
END_TEST

START_TEST(a_paste_turns_fans_and_may_bring_its_air)
{
    Document *document = desk_open(START "block 0 5 0 fan+z");
    Clipboard *clipboard =
        clipboard_copy(document, (CellRange){ cell_of(0, 5, 0), cell_of(0, 5, 1) }, &(Error){ "" });
    clipboard_turn(clipboard);
    paste(document, clipboard, cell_of(0, 0, 0), false);
    paste(document, clipboard, cell_of(0, 0, 2), true);
    desk_expect(document,
                START "block 0 5 0 fan+z\nblock 0 0 0 fan+x\nblock 0 0 2 fan+x\nblock 1 0 2 air");
    clipboard_destroy(clipboard);
    document_destroy(document);
}
END_TEST

/* So that a block which is added after the gates' ids is not taken for one. */
START_TEST(every_named_block_is_painted_kept_and_saved)
{
    Document *document = desk_open("size 20 4 20\nspawn 0 1 0");
    for (size_t i = 0; i < BLOCK_TYPE_COUNT; i++) {
        const Cell cell = cell_of((int32_t)i % 20 - 10, 0, (int32_t)i / 20 - 10);
        if (BLOCK_TYPES[i].name) {
            desk_do(document, ANN, "block %d 0 %d %s", cell.x, cell.z, BLOCK_TYPES[i].name);
            ck_assert_uint_eq(desk_block(document, cell.x, 0, cell.z), BLOCK_TYPES[i].first);
        }
    }
    desk_check_copies(document);
    document_destroy(document);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "edits", a_bad_edit_is_refused_whole_with_its_cause, colour_says_why_it_does_nothing,
        shapes_are_kept_saved_and_defined_anew, odd_text_never_becomes_a_statement,
        gates_are_rewired_moved_and_removed, what_is_painted_over_frees_its_place_in_the_limits,
        only_the_touched_chunk_gets_a_new_revision, the_largest_world_is_filled_by_whole_chunks,
        a_paste_turns_fans_and_may_bring_its_air, a_brush_paints_the_cells_that_it_says_it_covers,
        too_many_mixed_chunks_are_refused, boxes_that_meet_in_a_chunk_leave_it_uniform,
        every_named_block_is_painted_kept_and_saved);
    suite_add_loop(suite, an_edit_does_what_the_same_lines_do_in_a_file, COUNT_OF(STATEMENTS));
    suite_add_loop(suite, a_shipped_world_comes_through_unchanged, 2);
    suite_add_loop(suite, a_paste_is_turned_as_a_shape_is, 4);
    return suite;
}
