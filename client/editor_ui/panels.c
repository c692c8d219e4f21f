#include "client/editor_ui/panels.h"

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

Panels *panels_create(Editor *editor, bool has_built)
{
    /* The first six, which are all that a phone shows, make a level. */
    const Part hotbar[HOTBAR_SLOTS] = {
        part_of_block(ID_GRASS),         named_block("stone"),        part_of_block(ID_LAVA),
        part_of_object(OBJECT_TREASURE), part_of_object(OBJECT_EXIT), part_of_object(OBJECT_LIFT),
        named_block("spring"),           { .kind = PART_SIGN },       { .kind = PART_SPAWN },
    };
    Panels *panels = memory_new(1, sizeof *panels);
    panels->editor = editor;
    panels->lessons_done = has_built ? UINT32_MAX : 0;
    memcpy(panels->hotbar, hotbar, sizeof hotbar);
    catalogue_fill(&panels->palette.all);
    editor_set_part(editor, hotbar[0]);
    return panels;
}

void panels_set_facts(Panels *panels, const BuildFacts *facts)
{
    panels->facts = *facts;
    panels->keys = build_keys_from(&facts->handling->bindings); /* The layout can change too. */
    if (facts->work != WORK_SENDING) {
        panels->sending_since = facts->time;
    } else if (facts->time - panels->sending_since < USUAL_SENDING) {
        panels->facts.work = WORK_KEPT;
    }
}

void panels_act(Panels *panels, Intent intent)
{
    panels->removing = intent == INTENT_REMOVE_POINTED || intent == INTENT_DELETE ||
                       intent == INTENT_CUT || intent == INTENT_UNDO ||
                       (intent <= INTENT_RELEASE && panels->status.tool == TOOL_ERASE);
    editor_act(panels->editor, intent);
}

/* What was taken up by other means goes into the slot that was last used. */
static void follow_hand(Panels *panels)
{
    for (int32_t i = 0; i < HOTBAR_SLOTS; i++) {
        panels->slot = part_equal(panels->hotbar[i], panels->status.part) ? i : panels->slot;
    }
    panels->hotbar[panels->slot] = panels->status.part;
}

static void read_properties(Panels *panels)
{
    if (panels->shows_world) {
        editor_world_properties(panels->editor, &panels->properties);
    } else {
        editor_chosen_properties(panels->editor, &panels->properties);
    }
}

void panels_listen(Panels *panels, EditorStatus status)
{
    const EditorStatus before = panels->status;
    panels->status = status;
    if (panels->status.notice_count != before.notice_count) {
        panels_tell(panels, panels->status.notice, panels->status.refused);
    }
    if (panels->status.edit_count != before.edit_count) {
        panels_learn(panels, LESSON_PLACE);
    }
    follow_hand(panels);
    PropertyId id = PROPERTY_COUNT;
    const bool prompts = editor_take_prompt(panels->editor, &id);
    panels->shows_world &= !prompts;
    read_properties(panels);
    if (prompts) {
        panels_ask(panels, id);
    }
}

void panels_tell(Panels *panels, const char *text, bool bad)
{
    panels->toast = (Toast){ phrase("%s", text), bad,
                             panels->facts.time + (bad ? BAD_TOAST_SECONDS : TOAST_SECONDS) };
    panels->toast.text.text[0] = (char)SDL_toupper((unsigned char)text[0]);
}

void panels_open(Panels *panels, Dialog dialog)
{
    panels->dialog = dialog;
    panels->dialog_scroll = (Scroll){ 0 };
    panels->line = (LineEditor){ 0 };
    /* A phone's keyboard would hide most of the palette, so it waits to be asked for. */
    panels->typing =
        dialog == DIALOG_PROMPT || (dialog == DIALOG_PALETTE && !panels->facts.by_touch);
}

void panels_ask(Panels *panels, PropertyId id)
{
    for (uint32_t i = 0; i < panels->properties.count; i++) {
        const Property *property = &panels->properties.list[i];
        if (property->id == id) {
            panels_open(panels, DIALOG_PROMPT);
            panels->prompt = (Prompt){ id, property->label, property->help, .replaces = true };
            line_editor_type(&panels->line, property->value);
        }
    }
}

void panels_learn(Panels *panels, Lesson lesson)
{
    /* Whoever has found all of these needs no more lessons in flying and looking. */
    enum { ENOUGH = 1 << LESSON_PLACE | 1 << LESSON_PALETTE | 1 << LESSON_PLAY };
    panels->lessons_done |= 1U << lesson;
    if ((panels->lessons_done & ENOUGH) == ENOUGH) {
        panels->lessons_done = UINT32_MAX;
    }
}

Lesson panels_lesson(const Panels *panels)
{
    Lesson lesson = 0;
    while (lesson < LESSON_COUNT && panels->lessons_done >> lesson & 1) {
        lesson++;
    }
    return lesson;
}

void scroll_to(Scroll *scroll, int32_t first)
{
    scroll->first = clamp_i32(first, 0, max_i32(scroll->rows - scroll->shown, 0));
}

Scroll *panels_front_scroll(Panels *panels)
{
    return panels->dialog == DIALOG_NONE ? &panels->side_scroll : &panels->dialog_scroll;
}
