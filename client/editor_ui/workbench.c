#include "client/editor_ui/workbench.h"

#include <string.h>

#include "shared/base/memory.h"

enum { TOAST_SECONDS = 3, BAD_TOAST_SECONDS = 6 };
/* Seconds. A wait for the server that is shorter than this would only make the title flicker. */
static const double USUAL_SENDING = 0.5;

static Part named_block(const char *name)
{
    BlockId id = ID_GRASS;
    block_find(name, &id);
    return part_of_block(id);
}

Workbench *workbench_create(Editor *editor, EditSink sink, bool has_built)
{
    /* The first six, which are all that a phone shows, make a level. */
    const Part hotbar[HOTBAR_SLOTS] = {
        part_of_block(ID_GRASS),         named_block("stone"),        part_of_block(ID_LAVA),
        part_of_object(OBJECT_TREASURE), part_of_object(OBJECT_EXIT), part_of_object(OBJECT_LIFT),
        named_block("spring"),           { .kind = PART_SIGN },       { .kind = PART_SPAWN },
    };
    Workbench *bench = memory_new(1, sizeof *bench);
    bench->editor = editor;
    bench->sink = sink;
    bench->lessons_done = has_built ? UINT32_MAX : 0;
    memcpy(bench->hotbar, hotbar, sizeof hotbar);
    catalogue_fill(&bench->palette.all);
    editor_set_part(editor, hotbar[0]);
    return bench;
}

void workbench_set_facts(Workbench *bench, const BuildFacts *facts)
{
    bench->facts = *facts;
    bench->keys = build_keys_from(&facts->handling->bindings); /* The layout can change too. */
    if (facts->work != WORK_SENDING) {
        bench->sending_since = facts->time;
    } else if (facts->time - bench->sending_since < USUAL_SENDING) {
        bench->facts.work = WORK_KEPT;
    }
}

void workbench_act(Workbench *bench, Intent intent)
{
    bench->removing = intent == INTENT_REMOVE_POINTED || intent == INTENT_DELETE ||
                      intent == INTENT_CUT || intent == INTENT_UNDO ||
                      (intent <= INTENT_RELEASE && bench->status.tool == TOOL_ERASE);
    editor_act(bench->editor, intent);
}

/* What was taken up by other means goes into the slot that was last used. */
static void follow_hand(Workbench *bench)
{
    for (int32_t i = 0; i < HOTBAR_SLOTS; i++) {
        bench->slot = part_equal(bench->hotbar[i], bench->status.part) ? i : bench->slot;
    }
    bench->hotbar[bench->slot] = bench->status.part;
}

static void read_properties(Workbench *bench)
{
    if (bench->shows_world) {
        editor_world_properties(bench->editor, &bench->properties);
    } else {
        editor_chosen_properties(bench->editor, &bench->properties);
    }
}

void workbench_listen(Workbench *bench)
{
    const EditorStatus before = bench->status;
    bench->status = editor_status(bench->editor);
    if (bench->status.notice_count != before.notice_count) {
        workbench_tell(bench, bench->status.notice, bench->status.refused);
    }
    if (bench->status.edit_count != before.edit_count) {
        workbench_learn(bench, LESSON_PLACE);
    }
    follow_hand(bench);
    PropertyId id = PROPERTY_COUNT;
    const bool prompts = editor_take_prompt(bench->editor, &id);
    bench->shows_world &= !prompts;
    read_properties(bench);
    if (prompts) {
        workbench_ask(bench, id);
    }
}

void workbench_tell(Workbench *bench, const char *text, bool bad)
{
    bench->toast = (Toast){ phrase("%s", text), bad,
                            bench->facts.time + (bad ? BAD_TOAST_SECONDS : TOAST_SECONDS) };
    bench->toast.text.text[0] = (char)SDL_toupper((unsigned char)text[0]);
}

void workbench_open(Workbench *bench, Dialog dialog)
{
    bench->dialog = dialog;
    bench->dialog_scroll = (Scroll){ 0 };
    bench->line = (LineEditor){ 0 };
    /* A phone's keyboard would hide most of the palette, so it waits to be asked for. */
    bench->typing = dialog == DIALOG_PROMPT || (dialog == DIALOG_PALETTE && !bench->facts.by_touch);
}

void workbench_ask(Workbench *bench, PropertyId id)
{
    for (uint32_t i = 0; i < bench->properties.count; i++) {
        const Property *property = &bench->properties.list[i];
        if (property->id == id) {
            workbench_open(bench, DIALOG_PROMPT);
            bench->prompt = (Prompt){ id, property->label, property->help, .replaces = true };
            line_editor_type(&bench->line, property->value);
        }
    }
}

void workbench_learn(Workbench *bench, Lesson lesson)
{
    bench->lessons_done |= 1U << lesson;
}

Lesson workbench_lesson(const Workbench *bench)
{
    Lesson lesson = 0;
    while (lesson < LESSON_COUNT && bench->lessons_done >> lesson & 1) {
        lesson++;
    }
    return lesson;
}

void scroll_to(Scroll *scroll, int32_t first)
{
    scroll->first = clamp_i32(first, 0, max_i32(scroll->rows - scroll->shown, 0));
}

Scroll *workbench_front_scroll(Workbench *bench)
{
    return bench->dialog == DIALOG_NONE ? &bench->side_scroll : &bench->dialog_scroll;
}
