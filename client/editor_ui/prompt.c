#include "client/editor_ui/prompt.h"

#include "client/editor_ui/layout_parts.h"

enum { WIDTH = 720, LINE_HEIGHT = 48, HELP_HEIGHT = 50 };

void prompt_open_for_statement(Workbench *bench)
{
    workbench_open(bench, DIALOG_PROMPT);
    bench->prompt = (Prompt){
        PROPERTY_COUNT, "Type a statement",
        .help = "Any one line of a .world file, such as:  fill -3 0 -3  3 0 3 stone",
    };
}

static bool submit(Workbench *bench, Error *error)
{
    const char *text = bench->line.text;
    if (bench->prompt.property == PROPERTY_COUNT) {
        bench->statement = text[0] ? bench->line : bench->statement;
        return !text[0] || bench->sink.submit(bench->sink.context, REQUEST_APPLY, text, error);
    }
    const bool taken = editor_set_property(bench->editor, bench->prompt.property, text);
    bench->status = editor_status(bench->editor); /* So its notice is shown here, and not again. */
    return taken || FAIL(error, "%s", bench->status.notice);
}

void prompt_accept(Workbench *bench)
{
    bench->prompt.replaces = false;
    if (submit(bench, &bench->prompt.error)) {
        workbench_open(bench, DIALOG_NONE);
    }
}

/* It is near the top, where a phone's keyboard leaves it in sight. */
void prompt_lay_out(Workbench *bench, Rect screen)
{
    const Prompt *prompt = &bench->prompt;
    const bool refused = prompt->error.text[0] != '\0';
    Rect sheet = rect_centred(screen, WIDTH);
    sheet.y += is_compact(bench) ? 0 : TILE + 2 * EDGE;
    sheet.height = HEADING + LINE_HEIGHT + HELP_HEIGHT + 2 * EDGE;
    Rect room = layout_sheet(bench, sheet, prompt->title, (Press){ .kind = PRESS_CLOSE });
    Rect row = cut_top(&room, LINE_HEIGHT);
    Widget *button = widgets_add(&bench->widgets, WIDGET_BUTTON,
                                 rect_inset(cut_right(&row, 76), HALF_GAP), "OK");
    button->press.kind = PRESS_ACCEPT;
    button->lit = true;
    Widget *field = widgets_add(&bench->widgets, WIDGET_FIELD, rect_inset(row, HALF_GAP), "");
    field->press.kind = PRESS_FIELD;
    field->lit = prompt->replaces;
    widgets_add(&bench->widgets, WIDGET_TEXT, rect_inset(room, PADDING),
                refused ? prompt->error.text : prompt->help)
        ->style = (TextStyle){ TEXT_SMALL, refused ? ALARM : MUTED, ALIGN_LEFT };
}
