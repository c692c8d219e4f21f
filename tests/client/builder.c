#include "tests/client/builder.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const Extent WINDOW = { 1280, 720 };

static bool submit(void *context, EditKind kind, const char *text, Error *error)
{
    const TestBuilder *builder = context;
    const Edit edit = { .kind = kind, .author = { { 1 } }, .text = bytes_of_string(text) };
    return document_apply(builder->document, &edit, NULL, error);
}

TestBuilder *builder_create(const char *world)
{
    TestBuilder *builder = memory_new(1, sizeof *builder);
    World *source = world_from_text(world);
    Error error;
    builder->document = document_create(source, bytes_of_string(world), &error);
    ck_assert_msg(builder->document, "%s", error.text);
    world_destroy(source);
    builder->editor = editor_create((EditSink){ submit, builder });
    editor_set_document(builder->editor, builder->document, 1);
    builder->may_build = true;
    builder_frame(builder, (Piloting){ .fast = false });
    return builder;
}

void builder_destroy(TestBuilder **builder)
{
    editor_destroy((*builder)->editor);
    document_destroy((*builder)->document);
    free(*builder);
}

void builder_frame(TestBuilder *builder, Piloting piloting)
{
    const EditorFrame frame = { builder->may_build, WINDOW, .elapsed = 1.0F / 60,
                                .piloting = piloting };
    editor_update(builder->editor, &frame);
    Overlay overlay = { 0 };
    const EditorStatus status = editor_show(builder->editor, &overlay);
    overlay_free(&overlay);
    if (status.hint[0] == '\0') {
        ck_abort_msg("there is no hint for %s", TOOL_NAMES[status.tool]);
    }
}

bool builder_friend_tries(TestBuilder *builder, const char *text, Error *error)
{
    const Edit edit = { .kind = EDIT_APPLY, .author = { { 2 } }, .text = bytes_of_string(text) };
    const bool applied = document_apply(builder->document, &edit, NULL, error);
    builder_frame(builder, (Piloting){ .fast = false });
    return applied;
}

void builder_friend_edits(TestBuilder *builder, const char *text)
{
    Error error;
    ck_assert_msg(builder_friend_tries(builder, text, &error), "%s", error.text);
}

void builder_point(TestBuilder *builder, vec3s place)
{
    const View view = view_of(editor_pose(builder->editor), WINDOW);
    vec2s pixel;
    ck_assert(view_project(&view, place, &pixel));
    editor_point(builder->editor, pixel);
    builder_frame(builder, (Piloting){ .fast = false });
}

void builder_act(TestBuilder *builder, Intent intent)
{
    editor_act(builder->editor, intent);
    builder_frame(builder, (Piloting){ .fast = false });
}

void builder_click(TestBuilder *builder, vec3s place)
{
    builder_drag(builder, place, place);
}

void builder_drag(TestBuilder *builder, vec3s from, vec3s to)
{
    builder_point(builder, from);
    builder_act(builder, INTENT_PRESS);
    builder_point(builder, glms_vec3_center(from, to));
    builder_point(builder, to);
    builder_act(builder, INTENT_RELEASE);
}

const World *builder_world(const TestBuilder *builder)
{
    return document_world(builder->document);
}

int32_t builder_count(const TestBuilder *builder, Cell first, Cell last, const char *block)
{
    const CellRange box = { first, last };
    BlockId id = ID_AIR;
    ck_assert(block_find(block, &id));
    int32_t count = 0;
    FOR_EACH_CELL (cell, box) {
        count += world_block(builder_world(builder), cell) == id;
    }
    return count;
}

Property builder_property(const TestBuilder *builder, PropertyId id)
{
    Properties both[2];
    editor_world_properties(builder->editor, &both[0]);
    editor_chosen_properties(builder->editor, &both[1]);
    for (size_t list = 0; list < COUNT_OF(both); list++) {
        for (uint32_t i = 0; i < both[list].count; i++) {
            if (both[list].list[i].id == id) {
                return both[list].list[i];
            }
        }
    }
    return (Property){ .id = PROPERTY_COUNT, .value = "(none)" };
}
