#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "shared/sim/object_kinds.h"
#include "tests/client/builder.h"
#include "tests/support/suite.h"

#define LAWN "size 40 30 40\nunderside void\nspawn 0 5 0\nfill -8 4 -3 8 4 8 stone\n"
enum { LAWN_BLOCKS = 17 * 12 };
#define SIDE_ON \
    "size 40 30 8\nunderside void\ncamera side\nspawn 0 5 0 90\nfill -8 4 0 8 4 0 stone\n"

#define ck_assert_property(builder, id, text)                                           \
    ck_assert_msg(strcmp(builder_property(builder, id).value, text) == 0, "%s, not %s", \
                  builder_property(builder, id).value, text)

static int32_t count(const TestBuilder *builder, const char *block)
{
    const CellRange bounds = builder_world(builder)->bounds;
    return builder_count(builder, bounds.first, bounds.last, block);
}

static bool holds(const TestBuilder *builder, int32_t x, int32_t y, int32_t z, const char *block)
{
    return builder_count(builder, cell_of(x, y, z), cell_of(x, y, z), block) == 1;
}

static bool is_in(Vec3 centre, int32_t x, int32_t y, int32_t z)
{
    return vec3_equal(centre, cell_centre(cell_of(x, y, z)));
}

static void take(TestBuilder *builder, const char *name)
{
    Catalogue *lists = memory_new(2, sizeof *lists);
    catalogue_fill(&lists[0]);
    ck_assert_uint_gt(catalogue_search(&lists[0], name, &lists[1]), 0);
    editor_set_part(builder->editor, lists[1].entries[0].part);
    free(lists);
}

static void assert_notice(const TestBuilder *builder, const char *words)
{
    const EditorStatus status = editor_status(builder->editor);
    ck_assert_contains(status.notice, words);
}

START_TEST(the_catalogue_has_every_block_and_object_and_finds_them)
{
    Catalogue *all = memory_new(2, sizeof *all);
    Catalogue *found = &all[1];
    catalogue_fill(all);
    for (size_t i = 1; i < BLOCK_TYPE_COUNT; i++) {
        if (BLOCK_TYPES[i].name) {
            ck_assert_uint_gt(catalogue_search(all, BLOCK_TYPES[i].name, found), 0);
            ck_assert(part_equal(found->entries[0].part, part_of_block(BLOCK_TYPES[i].first)) ||
                      part_equal(found->entries[1].part, part_of_block(BLOCK_TYPES[i].first)));
        }
    }
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        catalogue_search(all, OBJECT_RULES[kind].name, found);
        ck_assert(part_equal(found->entries[0].part, part_of_object(kind)));
    }
    ck_assert_uint_eq(catalogue_search(all, "", found), all->count);
    ck_assert_uint_eq(catalogue_search(all, "door-treasure", found), 20);
    ck_assert_uint_eq(catalogue_search(all, " ELEVATOR ", found), 1);
    ck_assert_uint_eq(catalogue_search(all, "#12ab9F", found), 1);
    ck_assert(part_equal(found->entries[0].part, part_of_colour(0x12ab9f)));
    ck_assert_uint_eq(catalogue_search(all, "no such thing", found), 0);
    free(all);
}
END_TEST

START_TEST(one_pass_gives_a_frame_both_its_ghost_and_its_status)
{
    BUILDER(builder, LAWN);
    builder_point(builder, top_of(2, 4, 1));
    Overlay overlay = { 0 };
    const EditorStatus status = editor_show(builder->editor, &overlay);
    ck_assert(overlay.blocks.size > 0 && cell_equal(status.cell, cell_of(2, 5, 1)));
    overlay_free(&overlay);
}
END_TEST

START_TEST(a_click_places_picks_and_removes_a_block)
{
    BUILDER(builder, LAWN);
    builder_point(builder, top_of(2, 4, 1));
    ck_assert(cell_equal(editor_status(builder->editor).cell, cell_of(2, 5, 1)));
    builder_click(builder, top_of(2, 4, 1));
    ck_assert(holds(builder, 2, 5, 1, "grass"));

    builder_point(builder, top_of(-3, 4, 1));
    builder_act(builder, INTENT_PICK_POINTED);
    builder_click(builder, xyz(2, 5.5F, 0.5F));
    ck_assert(holds(builder, 2, 5, 0, "stone"));

    builder_point(builder, top_of(2, 5, 1));
    builder_act(builder, INTENT_REMOVE_POINTED);
    ck_assert_int_eq(count(builder, "grass"), 0);
}
END_TEST

START_TEST(a_stroke_is_one_layer_and_one_undo)
{
    BUILDER(builder, LAWN);
    builder_drag(builder, top_of(2, 4, 7), top_of(2, 4, -2));
    ck_assert_int_eq(builder_count(builder, cell_of(2, 5, -2), cell_of(2, 5, 7), "grass"), 10);
    ck_assert_int_eq(count(builder, "grass"), 10);
    builder_act(builder, INTENT_UNDO);
    ck_assert_int_eq(count(builder, "grass"), 0);
    builder_act(builder, INTENT_REDO);
    ck_assert_int_eq(count(builder, "grass"), 10);

    editor_set_tool(builder->editor, TOOL_ERASE);
    builder_drag(builder, top_of(2, 5, 7), top_of(2, 5, -2));
    ck_assert_int_eq(count(builder, "grass"), 0);
    ck_assert_int_eq(count(builder, "stone"), LAWN_BLOCKS);
}
END_TEST

START_TEST(blocks_go_into_empty_space_on_the_working_plane)
{
    BUILDER(builder, LAWN);
    builder_click(builder, top_of(0, 3, 15));
    ck_assert(holds(builder, 0, 4, 15, "grass"));

    builder_point(builder, top_of(3, 4, 2));
    builder_act(builder, INTENT_RAISE);
    builder_act(builder, INTENT_RAISE);
    builder_click(builder, top_of(3, 6, 2));
    ck_assert(holds(builder, 3, 7, 2, "grass"));
    builder_act(builder, INTENT_CANCEL);
    builder_click(builder, top_of(-3, 4, 2));
    ck_assert(holds(builder, -3, 5, 2, "grass"));

    builder_point(builder, top_of(3, 7, 2));
    builder_click(builder, top_of(4, 6, 9));
    ck_assert(holds(builder, 4, 7, 9, "grass"));
}
END_TEST

START_TEST(a_box_is_a_base_and_then_a_height_and_can_repaint_or_erase)
{
    BUILDER(builder, LAWN);
    editor_set_shape(builder->editor, DRAG_BOX);
    builder_drag(builder, top_of(2, 4, 1), top_of(4, 4, 4));
    ck_assert_int_eq(count(builder, "grass"), 0);
    builder_click(builder, top_of(4, 6, 4));
    ck_assert_int_eq(builder_count(builder, cell_of(2, 5, 1), cell_of(4, 7, 4), "grass"), 36);
    ck_assert_int_eq(count(builder, "grass"), 36);

    editor_set_tool(builder->editor, TOOL_PAINT);
    take(builder, "sand");
    builder_drag(builder, top_of(2, 7, 1), top_of(6, 7, 2));
    builder_act(builder, INTENT_LOWER);
    builder_click(builder, top_of(6, 7, 2));
    ck_assert_int_eq(count(builder, "sand"), 12);

    editor_set_tool(builder->editor, TOOL_ERASE);
    builder_drag(builder, xyz(2, 5.5F, 0.5F), xyz(3, 6.5F, 0.5F));
    builder_click(builder, xyz(3, 6.5F, 0.5F));
    ck_assert_int_eq(count(builder, "sand") + count(builder, "grass"), 32);
}
END_TEST

START_TEST(each_shape_is_the_formats_own_with_a_natural_height)
{
    static const char *const STATEMENTS[DRAG_COUNT] = {
        [DRAG_BOX] = "fill -3 5 2 3 5 8",          [DRAG_BALL] = "ball -3 5 2 3 11 8",
        [DRAG_CYLINDER] = "cylinder -3 5 2 3 5 8", [DRAG_CONE] = "cone -3 5 2 3 11 8",
        [DRAG_ISLAND] = "island -3 2 2 3 5 8",
    };
    for (DragShape shape = DRAG_BOX; shape < DRAG_COUNT; shape++) {
        BUILDER(builder, LAWN);
        editor_set_shape(builder->editor, shape);
        builder_drag(builder, top_of(-3, 4, 2), top_of(3, 4, 8));
        builder_click(builder, top_of(3, 4, 8));
        const int32_t made = count(builder, "grass");
        char same[64];
        snprintf(same, sizeof same, "%s sand", STATEMENTS[shape]);
        builder_friend_edits(builder, same);
        ck_assert_int_eq(count(builder, "sand"), made);
        ck_assert_int_eq(count(builder, "grass"), 0);
    }
}
END_TEST

START_TEST(every_object_can_be_placed_and_stands_on_the_ground)
{
    BUILDER(builder, LAWN);
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        editor_set_part(builder->editor, part_of_object(kind));
        builder_click(builder, top_of(3, 4, 2));
        const World *world = builder_world(builder);
        ck_assert_msg(world->object_count == 1, "%s", OBJECT_RULES[kind].name);
        ck_assert(is_in(world->objects[0].route.from, 3, OBJECT_RULES[kind].deck ? 4 : 5, 2));
        ck_assert_int_eq(holds(builder, 3, 4, 2, "air"), OBJECT_RULES[kind].deck);
        builder_act(builder, INTENT_UNDO);
    }
}
END_TEST

START_TEST(a_lift_dragged_from_bank_to_bank_bridges_the_gap_and_can_be_retimed)
{
    BUILDER(builder, LAWN "fill -2 4 -3 -1 4 8 air\nfill -5 4 -3 -3 4 8 air\n");
    take(builder, "lift");
    builder_drag(builder, top_of(2, 4, 3), top_of(-7, 4, 3));
    ck_assert_property(builder, PROPERTY_PLACE, "-1 4 3");
    ck_assert_property(builder, PROPERTY_FAR_END, "-5 4 3");
    ck_assert_property(builder, PROPERTY_SPEED, "1.5");

    ck_assert(editor_step_property(builder->editor, PROPERTY_SPEED, 1));
    ck_assert(editor_set_property(builder->editor, PROPERTY_REST, "1.25"));
    builder_drag(builder, inside(-5, 4, 3), inside(-5, 4, 6));
    builder_drag(builder, raised(inside(-5, 4, 6), 1.3F), raised(inside(-5, 7, 6), 1.3F));
    ck_assert_property(builder, PROPERTY_FAR_END, "-5 7 6");
    ck_assert_property(builder, PROPERTY_SPEED, "2");
    ck_assert_int_eq(builder_world(builder)->objects[0].route.second_rest, 75);

    ck_assert(!editor_set_property(builder->editor, PROPERTY_SPEED, "fast"));
    ck_assert(!editor_set_property(builder->editor, PROPERTY_FAR_END, "1 2"));
    ck_assert(editor_set_property(builder->editor, PROPERTY_FAR_END, ""));
    ck_assert_int_eq(builder_world(builder)->objects[0].route.out, 0);
}
END_TEST

START_TEST(a_lift_dragged_to_a_tower_stops_beside_it)
{
    BUILDER(builder, LAWN "fill 2 5 3 4 7 6 brick\n");
    take(builder, "lift");
    builder_drag(builder, top_of(3, 4, 0), top_of(3, 7, 5));
    ck_assert_property(builder, PROPERTY_PLACE, "3 4 0");
    ck_assert_property(builder, PROPERTY_FAR_END, "3 7 2");
    builder_drag(builder, top_of(-2, 4, 1), xyz(2, 6.5F, 2.5F));
    ck_assert_property(builder, PROPERTY_FAR_END, "2 6 2");
}
END_TEST

START_TEST(a_conveyor_that_is_moved_in_a_floor_is_not_buried)
{
    BUILDER(builder, LAWN);
    take(builder, "conveyor");
    builder_click(builder, top_of(3, 4, 1));
    builder_drag(builder, top_of(3, 4, 1), top_of(-3, 4, 1));
    const Cell cell = cell_at(builder_world(builder)->objects[0].route.from);
    ck_assert(cell.x < 0 && cell.y == 4 && holds(builder, cell.x, cell.y, cell.z, "air"));
}
END_TEST

START_TEST(a_plate_that_is_cut_and_pasted_still_works_its_lift)
{
    BUILDER(builder, LAWN "object plate 3 5 1 sends red\nobject lift -4 5 4 to -4 9 4 needs red\n");
    editor_set_tool(builder->editor, TOOL_SELECT);
    builder_click(builder, top_of(3, 4, 1));
    builder_act(builder, INTENT_CUT);
    ck_assert_uint_eq(builder_world(builder)->object_count, 1);
    builder_act(builder, INTENT_PASTE);
    builder_click(builder, top_of(5, 4, 4));
    const Wiring *wiring = &builder_world(builder)->wiring;
    ck_assert(wiring->plate_count == 1 && wiring->lift_count == 1 && wiring->signal_count == 1);
}
END_TEST

START_TEST(typed_words_are_kept_whole_or_refused)
{
    BUILDER(builder, LAWN);
    char long_text[SIGN_BYTES + 1] = "";
    memset(long_text, 'a', SIGN_BYTES);
    take(builder, "sign");
    builder_click(builder, top_of(3, 4, 1));
    ck_assert(editor_set_property(builder->editor, PROPERTY_TEXT, "Door 2: \"100%\""));
    ck_assert(!editor_set_property(builder->editor, PROPERTY_TEXT, long_text));
    ck_assert_property(builder, PROPERTY_TEXT, "Door 2: \"100%\"");
    ck_assert(editor_set_property(builder->editor, PROPERTY_NAME, "Level 1"));
    long_text[WORLD_NAME_BYTES] = '\0';
    ck_assert(!editor_set_property(builder->editor, PROPERTY_NAME, long_text));
    ck_assert_property(builder, PROPERTY_NAME, "Level 1");
}
END_TEST

START_TEST(the_first_view_is_not_from_behind_a_wall)
{
    BUILDER(yard, LAWN "fill -8 5 -5 8 25 -5 brick\n");
    BUILDER(room, LAWN "fill -3 5 -3 3 9 3 brick\nfill -2 5 -2 2 8 2 air\n");
    ck_assert_float_gt(editor_pose(yard->editor).eye.z, -4.5F);
    builder_click(yard, top_of(1, 4, 0));
    builder_click(room, top_of(1, 4, 1));
    ck_assert(holds(yard, 1, 5, 0, "grass") && holds(room, 1, 5, 1, "grass"));
}
END_TEST

static void exchange_documents(TestBuilder *builder, TestBuilder *other, uint32_t draft)
{
    Document *document = builder->document;
    builder->document = other->document;
    other->document = document;
    editor_set_document(builder->editor, builder->document, draft);
    builder_frame(builder, (Piloting){ .fast = false });
}

START_TEST(the_view_outlasts_a_lost_link_but_not_a_change_of_world)
{
    BUILDER(builder, "name One\n" LAWN);
    BUILDER(same, "name Renamed meanwhile\n" LAWN);
    BUILDER(another, "name Renamed meanwhile\nspawn 30 1 30\nblock 30 0 30 stone\n");
    const vec3s others_home = editor_pose(another->editor).eye;
    editor_set_tool(builder->editor, TOOL_SELECT);
    builder_drag(builder, top_of(2, 4, 3), top_of(6, 4, 1));
    editor_look_at(builder->editor, top_of(5, 4, 5), 90);
    exchange_documents(builder, same, 1);
    ck_assert(editor_pose(builder->editor).yaw == 90 && editor_status(builder->editor).sized);
    exchange_documents(builder, another, 2);
    ck_assert(glms_vec3_eqv(editor_pose(builder->editor).eye, others_home));
    ck_assert(!editor_status(builder->editor).sized);
}
END_TEST

START_TEST(a_drag_does_not_outlast_a_round_of_play)
{
    BUILDER(builder, LAWN);
    builder_point(builder, top_of(2, 4, 3));
    builder_act(builder, INTENT_PRESS);
    editor_set_document(builder->editor, NULL, 0);
    editor_set_document(builder->editor, builder->document, 1);
    builder_click(builder, top_of(5, 4, 3));
    ck_assert_int_eq(builder_count(builder, cell_of(2, 5, 3), cell_of(5, 5, 3), "grass"), 1);
}
END_TEST

START_TEST(treasures_and_conveyors_are_dragged_out_in_rows)
{
    BUILDER(builder, LAWN "block -2 5 5 stone\n");
    const World *world = builder_world(builder);
    take(builder, "treasure");
    builder_drag(builder, top_of(-4, 4, 5), top_of(3, 4, 5));
    ck_assert_uint_eq(world->object_count, 4);
    ck_assert(is_in(world->objects[1].route.from, -2, 6, 5));
    builder_act(builder, INTENT_UNDO);

    take(builder, "conveyor");
    builder_drag(builder, top_of(5, 4, 2), top_of(2, 4, 3));
    ck_assert_uint_eq(world->object_count, 4);
    ck_assert(is_in(world->objects[3].route.from, 2, 4, 2));
    ck_assert_int_eq(world->objects[3].yaw, (intmax_t)270 * DEGREE);
}
END_TEST

START_TEST(rewiring_a_gate_spares_the_blocks_that_were_put_in_its_box)
{
    BUILDER(builder, LAWN "gate -2 5 6 2 8 6 needs a\nblock 2 8 6 brick\nblock -2 8 6 air\n"
                          "object plate 3 5 1 sends b\n");
    editor_set_tool(builder->editor, TOOL_WIRE);
    builder_drag(builder, top_of(3, 4, 1), xyz(0, 6.5F, 5.5F));
    ck_assert_uint_eq(builder_world(builder)->wiring.signal_count, 1);
    ck_assert(holds(builder, 2, 8, 6, "brick") && holds(builder, -2, 8, 6, "air"));
}
END_TEST

START_TEST(an_object_is_moved_turned_raised_and_removed_with_its_route)
{
    BUILDER(builder, LAWN "object bulldozer 3 5 2 to 3 5 5 speed 3\n");
    editor_set_tool(builder->editor, TOOL_SELECT);
    builder_drag(builder, inside(3, 5, 2), top_of(-4, 4, 1));
    builder_act(builder, INTENT_TURN);
    builder_act(builder, INTENT_RAISE);
    const Route route = builder_world(builder)->objects[0].route;
    ck_assert(is_in(route.from, -4, 6, 1) && is_in(route.to, -1, 6, 1));
    ck_assert_int_eq(route.out, TICKS_PER_SECOND);
    builder_act(builder, INTENT_DELETE);
    ck_assert_uint_eq(builder_world(builder)->object_count, 0);
    ck_assert(!editor_status(builder->editor).possible[INTENT_CANCEL]);
}
END_TEST

START_TEST(a_friend_may_change_or_remove_what_is_being_dragged)
{
    BUILDER(builder, LAWN "object egg -5 5 5\nobject bird 3 5 2\n");
    char edit[96];
    const ItemIdText bird =
        item_id_text(document_item_id(builder->document, (ItemPlace){ ITEM_OBJECT, 1 }));
    const ItemIdText egg =
        item_id_text(document_item_id(builder->document, (ItemPlace){ ITEM_OBJECT, 0 }));
    editor_set_tool(builder->editor, TOOL_SELECT);
    builder_point(builder, inside(3, 5, 2));
    builder_act(builder, INTENT_PRESS);
    builder_point(builder, top_of(5, 4, 2));
    snprintf(edit, sizeof edit, "remove %s\nreplace %s object bird 3 5 2 to 3 8 2", egg.text,
             bird.text);
    builder_friend_edits(builder, edit);
    builder_act(builder, INTENT_RELEASE);
    ck_assert(is_in(builder_world(builder)->objects[0].route.to, 5, 8, 2));

    builder_point(builder, inside(5, 5, 2));
    builder_act(builder, INTENT_PRESS);
    builder_point(builder, top_of(2, 4, 2));
    snprintf(edit, sizeof edit, "remove %s", bird.text);
    builder_friend_edits(builder, edit);
    builder_act(builder, INTENT_RELEASE);
    ck_assert_uint_eq(builder_world(builder)->object_count, 0);
    assert_notice(builder, "removed");
}
END_TEST

static const char *needs_of_gate(const TestBuilder *builder)
{
    const ItemId gate = document_item_id(builder->document, (ItemPlace){ ITEM_GATE, 0 });
    return strstr(document_item_statement(builder->document, gate), "needs");
}

START_TEST(signals_are_named_and_wired_by_pointing)
{
    BUILDER(builder, LAWN "object lift 6 6 1 to 6 9 1\n");
    const vec3s gate = xyz(0, 6.5F, 5.5F), plate = top_of(-3, 4, 1), lever = inside(3, 5, 1);
    take(builder, "gate");
    builder_drag(builder, top_of(-1, 4, 6), top_of(1, 4, 6));
    builder_click(builder, top_of(1, 4, 6));
    ck_assert(cell_equal(builder_world(builder)->wiring.gates[0].box.last, cell_of(1, 7, 6)));
    take(builder, "plate");
    builder_click(builder, plate);
    ck_assert_property(builder, PROPERTY_SENDS, "red");
    take(builder, "lever");
    builder_click(builder, top_of(3, 4, 1));
    ck_assert_property(builder, PROPERTY_SENDS, "blue");
    ck_assert_str_eq(needs_of_gate(builder), "needs red\n");

    editor_set_tool(builder->editor, TOOL_WIRE);
    builder_drag(builder, lever, gate);
    ck_assert_str_eq(needs_of_gate(builder), "needs red blue\n");
    builder_click(builder, gate);
    builder_click(builder, plate);
    ck_assert_str_eq(needs_of_gate(builder), "needs blue\n");
    builder_drag(builder, plate, lever);
    ck_assert_uint_eq(builder_world(builder)->wiring.signals[0].sender_count, 2);
    builder_drag(builder, plate, lever);

    builder_drag(builder, plate, inside(6, 6, 1));
    ck_assert_uint_eq(builder_world(builder)->wiring.lift_count, 1);
    builder_point(builder, plate);
    builder_act(builder, INTENT_REMOVE_POINTED);
    ck_assert_uint_eq(builder_world(builder)->wiring.lift_count, 0);
}
END_TEST

START_TEST(the_spawn_gets_a_heading_and_a_sign_its_words)
{
    BUILDER(builder, LAWN);
    take(builder, "spawn");
    builder_drag(builder, top_of(3, 4, 3), top_of(-1, 4, 3));
    const World *world = builder_world(builder);
    ck_assert(vec3_equal(world->spawn, cell_floor(cell_of(3, 5, 3))));
    ck_assert_int_eq(wrap_i32(world->spawn_yaw, FULL_TURN), (intmax_t)270 * DEGREE);

    take(builder, "sign");
    builder_click(builder, top_of(-3, 4, 3));
    PropertyId id = PROPERTY_NAME;
    ck_assert(editor_take_prompt(builder->editor, &id) && id == PROPERTY_TEXT);
    ck_assert(editor_set_property(builder->editor, id, "Café\nobject egg 0 5 0 # one"));
    ck_assert_uint_eq(world->sign_count + world->object_count, 1);
    ck_assert_contains(world->signs[0].text, "Café");
    ck_assert_contains(world->signs[0].text, "one");
}
END_TEST

START_TEST(every_setting_of_the_world_can_be_changed)
{
    BUILDER(builder, LAWN);
    for (PropertyId id = PROPERTY_CAMERA; id <= PROPERTY_LENGTH; id++) {
        const Property before = builder_property(builder, id);
        ck_assert_msg(editor_step_property(builder->editor, id, 1), "%s", before.label);
        const Property after = builder_property(builder, id);
        ck_assert_str_ne(before.value, after.value);
        ck_assert(!editor_set_property(builder->editor, id, "nonsense"));
        ck_assert(editor_set_property(builder->editor, id, before.value));
        ck_assert_property(builder, id, before.value);
    }
    ck_assert(editor_set_property(builder->editor, PROPERTY_NAME, " My  hill "));
    ck_assert_str_eq(builder_world(builder)->name, "My hill");
    editor_set_property(builder->editor, PROPERTY_CAMERA, "side");
    builder_frame(builder, (Piloting){ .fast = false });
    ck_assert_float_eq(editor_pose(builder->editor).pitch, 0);
}
END_TEST

#define TREE "fill 3 5 2 3 7 2 log\nblock 4 7 2 leaves\nobject egg 4 5 2\n"

START_TEST(a_selection_is_cut_turned_and_pasted_after_its_source_is_gone)
{
    BUILDER(builder, LAWN TREE);
    editor_set_tool(builder->editor, TOOL_SELECT);
    builder_drag(builder, top_of(2, 4, 3), top_of(6, 4, 1));
    const CellRange box = editor_status(builder->editor).box;
    ck_assert(cell_equal(box.first, cell_of(2, 5, 1)) && cell_equal(box.last, cell_of(6, 7, 3)));
    builder_act(builder, INTENT_CUT);
    ck_assert_int_eq(count(builder, "log") + (int32_t)builder_world(builder)->object_count, 0);
    ck_assert_int_eq(count(builder, "stone"), LAWN_BLOCKS);

    builder_act(builder, INTENT_PASTE);
    builder_click(builder, top_of(-5, 4, 5));
    ck_assert(holds(builder, -6, 5, 5, "log") && holds(builder, -5, 7, 5, "leaves"));
    builder_act(builder, INTENT_TURN);
    builder_click(builder, top_of(4, 4, 4));
    ck_assert(holds(builder, 4, 5, 5, "log") && holds(builder, 4, 7, 4, "leaves"));
    ck_assert_uint_eq(builder_world(builder)->object_count, 2);
    builder_act(builder, INTENT_UNDO);
    ck_assert_int_eq(count(builder, "log"), 3);
}
END_TEST

START_TEST(a_selection_is_dragged_resized_and_filled)
{
    BUILDER(builder, LAWN TREE);
    editor_set_tool(builder->editor, TOOL_SELECT);
    builder_drag(builder, top_of(2, 4, 3), top_of(6, 4, 1));
    builder_drag(builder, top_of(6, 4, 1), top_of(-2, 4, 1));
    ck_assert(holds(builder, -5, 5, 2, "log") && count(builder, "log") == 3);
    ck_assert(is_in(builder_world(builder)->objects[0].route.from, -4, 5, 2));

    builder_drag(builder, xyz(-4, 8.6F, 2), xyz(-4, 6.6F, 2));
    take(builder, "ice");
    builder_act(builder, INTENT_FILL);
    ck_assert_int_eq(count(builder, "ice"), 15);
}
END_TEST

START_TEST(a_side_on_world_is_built_in_the_players_layer_and_behind)
{
    BUILDER(builder, SIDE_ON);
    editor_set_shape(builder->editor, DRAG_BOX);
    builder_drag(builder, inside(3, 5, 0), inside(5, 6, 0));
    ck_assert_int_eq(builder_count(builder, cell_of(3, 5, 0), cell_of(5, 6, 0), "grass"), 6);
    ck_assert(editor_status(builder->editor).moves_layer);
    builder_act(builder, INTENT_RAISE);
    builder_drag(builder, inside(3, 5, 1), inside(3, 9, 1));
    ck_assert_int_eq(builder_count(builder, cell_of(3, 5, 1), cell_of(3, 9, 1), "grass"), 5);

    take(builder, "exit");
    builder_click(builder, inside(4, 10, 0));
    ck_assert_property(builder, PROPERTY_PLACE, "4 7 0");
    take(builder, "lift");
    builder_drag(builder, inside(-4, 6, 0), inside(-6, 10, 0));
    ck_assert_property(builder, PROPERTY_FAR_END, "-6 10 0");
    ck_assert(!editor_status(builder->editor).moves_layer);

    const vec3s before = editor_pose(builder->editor).eye;
    builder_frame(builder, (Piloting){ .look = { { -200, 0 } } });
    const CameraPose after = editor_pose(builder->editor);
    ck_assert(after.yaw == 0 && after.eye.x > before.x + 4 && after.eye.z == before.z);
}
END_TEST

START_TEST(what_cannot_be_done_shows_beforehand_and_changes_nothing)
{
    BUILDER(builder, LAWN);
    const uint64_t hash = document_hash(builder->document);
    builder_point(builder, top_of(0, 3, 25));
    ck_assert(editor_status(builder->editor).blocked);
    builder_click(builder, top_of(0, 3, 25));
    assert_notice(builder, "outside the world");

    builder->may_build = false;
    builder_click(builder, top_of(2, 4, 2));
    ck_assert(editor_status(builder->editor).blocked);
    builder_act(builder, INTENT_REMOVE_POINTED);
    ck_assert(!editor_step_property(builder->editor, PROPERTY_MUSIC, 1));
    ck_assert_uint_eq(document_hash(builder->document), hash);
    const float before = editor_pose(builder->editor).eye.y;
    builder_frame(builder, (Piloting){ .thrust = xyz(0, 1, 0) });
    ck_assert_float_gt(editor_pose(builder->editor).eye.y, before);
}
END_TEST

START_TEST(a_test_starts_on_safe_ground_near_the_view)
{
    BUILDER(builder, LAWN "fill 8 9 10 12 9 14 lava\nblock 12 9 14 sand\n");
    Vec3 feet;
    int32_t yaw = 0;
    editor_test_start(builder->editor, &feet, &yaw);
    ck_assert(vec3_equal(feet, builder_world(builder)->spawn));
    editor_look_at(builder->editor, top_of(11, 9, 13), 90);
    editor_test_start(builder->editor, &feet, &yaw);
    ck_assert(vec3_equal(feet, cell_floor(cell_of(12, 10, 14))));
    ck_assert_int_eq(yaw, (intmax_t)90 * DEGREE);
}
END_TEST

static void act_aimlessly(TestBuilder *builder, const Catalogue *all, Random *random)
{
    const int32_t roll = random_between(random, 0, 19);
    if (roll < 7) {
        const vec2s pixel = { { 340 + (float)random_between(random, 0, 600),
                                200 + (float)random_between(random, 0, 400) } };
        editor_point(builder->editor, pixel);
    } else if (roll < 14) {
        editor_act(builder->editor, roll % 2 ? INTENT_PRESS : INTENT_RELEASE);
    } else if (roll < 18) {
        editor_act(builder->editor, (Intent)random_between(random, 0, INTENT_COUNT - 1));
    } else if (roll == 18) {
        editor_set_shape(builder->editor, (DragShape)random_between(random, 0, DRAG_COUNT - 1));
        editor_set_tool(builder->editor, (Tool)random_between(random, 0, TOOL_COUNT - 1));
    } else {
        editor_set_part(builder->editor, all->entries[random_between(random, 0, 160)].part);
    }
    builder_frame(builder, (Piloting){ .fast = false });
}

/* Whatever is pressed, the editor writes only what a document can read, and it can all be undone.
 */
START_TEST(aimless_clicking_can_all_be_undone)
{
    BUILDER(builder, _i % 2 ? SIDE_ON : LAWN);
    Catalogue *all = memory_new(1, sizeof *all);
    catalogue_fill(all);
    const int32_t stone = count(builder, "stone");
    Random random = { (uint64_t)_i + 1 };
    for (int32_t step = 0; step < 1500; step++) {
        act_aimlessly(builder, all, &random);
    }
    ck_assert_uint_gt(editor_status(builder->editor).edit_count, 20);
    for (int32_t i = 0; i < UNDO_DEPTH; i++) {
        editor_act(builder->editor, INTENT_UNDO);
    }
    ck_assert_int_eq(count(builder, "stone"), stone);
    ck_assert_uint_eq(builder_world(builder)->object_count, 0);
    free(all);
}
END_TEST

/* A friend's edit may be refused, as when the smaller size would cut something off. */
static void meddle(TestBuilder *builder, Random *random)
{
    static const char *const EDITS[] = {
        "size 20 12 20",
        "size 512 512 512",
        "camera side",
        "camera chase",
        "underside solid",
        "fill -8 0 -8 8 11 8 air",
        "fill -8 4 -3 8 4 8 stone",
    };
    const int32_t roll = random_between(random, 0, COUNT_OF(EDITS) + 1);
    char text[64] = "";
    if (roll < (int32_t)COUNT_OF(EDITS)) {
        snprintf(text, sizeof text, "%s", EDITS[roll]);
    } else if (builder_world(builder)->object_count > 0) {
        const ItemPlace last = { ITEM_OBJECT, builder_world(builder)->object_count - 1 };
        snprintf(text, sizeof text, "remove %s",
                 item_id_text(document_item_id(builder->document, last)).text);
    }
    builder->may_build = random_between(random, 0, 9) > 0;
    Error error;
    builder_friend_tries(builder, text, &error);
}

START_TEST(the_tools_keep_working_whatever_a_friend_does_meanwhile)
{
    BUILDER(builder, LAWN);
    Catalogue *all = memory_new(1, sizeof *all);
    catalogue_fill(all);
    Random random = { 7 };
    for (int32_t step = 0; step < 1500; step++) {
        act_aimlessly(builder, all, &random);
        if (step % 12 == 0) {
            meddle(builder, &random);
        }
    }
    ck_assert_uint_gt(editor_status(builder->editor).edit_count, 20);
    free(all);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "editor", the_catalogue_has_every_block_and_object_and_finds_them,
        a_click_places_picks_and_removes_a_block, a_stroke_is_one_layer_and_one_undo,
        blocks_go_into_empty_space_on_the_working_plane,
        a_box_is_a_base_and_then_a_height_and_can_repaint_or_erase,
        each_shape_is_the_formats_own_with_a_natural_height,
        every_object_can_be_placed_and_stands_on_the_ground,
        a_lift_dragged_from_bank_to_bank_bridges_the_gap_and_can_be_retimed,
        a_lift_dragged_to_a_tower_stops_beside_it,
        one_pass_gives_a_frame_both_its_ghost_and_its_status,
        a_conveyor_that_is_moved_in_a_floor_is_not_buried,
        a_plate_that_is_cut_and_pasted_still_works_its_lift, typed_words_are_kept_whole_or_refused,
        the_view_outlasts_a_lost_link_but_not_a_change_of_world,
        a_drag_does_not_outlast_a_round_of_play, the_first_view_is_not_from_behind_a_wall,
        treasures_and_conveyors_are_dragged_out_in_rows,
        rewiring_a_gate_spares_the_blocks_that_were_put_in_its_box,
        an_object_is_moved_turned_raised_and_removed_with_its_route,
        a_friend_may_change_or_remove_what_is_being_dragged,
        signals_are_named_and_wired_by_pointing, the_spawn_gets_a_heading_and_a_sign_its_words,
        every_setting_of_the_world_can_be_changed,
        a_selection_is_cut_turned_and_pasted_after_its_source_is_gone,
        a_selection_is_dragged_resized_and_filled,
        a_side_on_world_is_built_in_the_players_layer_and_behind,
        what_cannot_be_done_shows_beforehand_and_changes_nothing,
        a_test_starts_on_safe_ground_near_the_view,
        the_tools_keep_working_whatever_a_friend_does_meanwhile);
    suite_add_loop(suite, aimless_clicking_can_all_be_undone, 4);
    return suite;
}
