#include "client/editor_ui/prompt.h"

#include "client/editor_ui/layout_parts.h"

enum { WIDTH = 720, LINE_HEIGHT = 48, HELP_HEIGHT = 50 };

void prompt_open_for_statement(Panels *panels)
{
    panels_open(panels, DIALOG_PROMPT);
    panels->prompt = (Prompt){
        PROPERTY_COUNT,
        "Type a statement",
        .help = "Any one line of a .world file, such as:  fill -3 0 -3  3 0 3 stone",
    };
}

static bool submit(Panels *panels, Error *error)
{
    const char *text = panels->line.text;
    const PropertyId property = panels->prompt.property;
    if (property == PROPERTY_COUNT) {
        if (!text[0]) {
            return true;
        }
        panels->statement = panels->line;
    }
    const bool taken = property == PROPERTY_COUNT
                           ? editor_apply(panels->editor, text)
                           : editor_set_property(panels->editor, property, text);
    /* Taken now, so that a refusal is shown in the prompt and not again as a toast. */
    panels->status = editor_status(panels->editor);
    return taken || FAIL(error, "%s", panels->status.notice);
}

void prompt_accept(Panels *panels)
{
    panels->prompt.replaces = false;
    if (submit(panels, &panels->prompt.error)) {
        panels_open(panels, DIALOG_NONE);
    }
}

/* It is near the top, where a phone's keyboard leaves it in sight. */
void prompt_lay_out(Panels *panels, Rect screen)
{
    const Prompt *prompt = &panels->prompt;
    const bool refused = prompt->error.text[0] != '\0';
    Rect sheet = rect_centred(screen, WIDTH);
    sheet.y += is_compact(panels) ? 0 : TILE + 2 * EDGE;
    sheet.height = HEADING + LINE_HEIGHT + HELP_HEIGHT + 2 * EDGE;
    Rect room = layout_sheet(panels, sheet, prompt->title, (Press){ .kind = PRESS_CLOSE });
    Rect row = cut_top(&room, LINE_HEIGHT);
    Widget *button = widgets_add(&panels->widgets, WIDGET_BUTTON,
                                 rect_inset(cut_right(&row, 76), HALF_GAP), "OK");
    button->press.kind = PRESS_ACCEPT;
    button->lit = true;
    Widget *field = widgets_add(&panels->widgets, WIDGET_FIELD, rect_inset(row, HALF_GAP), "");
    field->press.kind = PRESS_FIELD;
    field->lit = prompt->replaces;
    widgets_add(&panels->widgets, WIDGET_TEXT, rect_inset(room, PADDING),
                refused ? prompt->error.text : prompt->help)
        ->style = (TextStyle){ TEXT_SMALL, refused ? ALARM : MUTED, ALIGN_LEFT };
}
