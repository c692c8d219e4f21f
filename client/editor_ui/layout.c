#include "client/editor_ui/layout.h"

#include "client/editor_ui/bars.h"
#include "client/editor_ui/help.h"
#include "client/editor_ui/layout_parts.h"
#include "client/editor_ui/palette.h"
#include "client/editor_ui/prompt.h"
#include "client/editor_ui/side_panel.h"

enum { HINT_HEIGHT = 34, HINT_WIDTH = 900, TOOLS_WIDTH = 140 };

const Widget *panels_hovered(const Panels *panels)
{
    const Mouse *mouse = &panels->mouse;
    return mouse->present && !mouse->building && !mouse->steerer
               ? widgets_at(&panels->widgets, mouse->point)
               : NULL;
}

static void add_way_back(Panels *panels, Rect screen)
{
    cut_top(&screen, is_narrow(screen.width) ? 190 : 70);
    Rect row = cut_top(&screen, row_pitch(panels) + EDGE);
    Widget *button = layout_command(panels, WIDGET_BUTTON, rect_centred(row, 200), COMMAND_PLAY);
    button->text = phrase("Back to building");
    button->fill = BOARD_COLOUR;
    if (panels->facts.test_outdated) {
        widgets_add_label(&panels->widgets, cut_top(&screen, 24),
                          (TextStyle){ TEXT_SMALL, GOLD, ALIGN_CENTRE },
                          "Others have built since this test began");
    }
}

/* What the button under the mouse does, or else what a click on the world would. */
static void describe(Widget *hint, const Panels *panels)
{
    const Widget *hovered = panels_hovered(panels);
    if (hovered && hovered->help && hovered->kind == WIDGET_TILE && hovered->text.text[0]) {
        hint->text = phrase("%.40s: %s", hovered->text.text, hovered->help);
    } else if (hovered && hovered->help) {
        hint->text = phrase("%s", hovered->help);
    } else {
        hint->text = phrase("%s", panels->status.hint);
        hint->style.colour = panels->status.blocked ? ALARM : WHITE;
    }
}

static void add_toast(Panels *panels, Rect room)
{
    if (panels->facts.time < panels->toast.until) {
        Widget *note = widgets_add(&panels->widgets, WIDGET_NOTE, room, panels->toast.text.text);
        note->fill =
            panels->toast.bad ? (Colour){ 150, 32, 32, 236 } : (Colour){ 24, 110, 52, 236 };
    }
}

static void lay_out_building(Panels *panels, Rect screen)
{
    const bool narrow = is_narrow(screen.width + 2 * EDGE);
    Rect room = screen;
    bars_lay_out_top(panels, &room);
    Rect beside = room;
    Widget *hint = NULL;
    if (panels->facts.chatting) {
        cut_foot(&room, TILE);
    } else {
        bars_lay_out_foot(panels, &room);
        hint = widgets_add(&panels->widgets, WIDGET_NOTE, rect_centred(room, HINT_WIDTH), "");
        cut_foot(&room, narrow ? 2 * HINT_HEIGHT : HINT_HEIGHT + PADDING);
    }
    panels->chat_foot = room.y + room.height;

    /* A phone held level has so little height that the panel takes the hint's too. */
    beside.height = room.height + (is_compact(panels) && !narrow ? HINT_HEIGHT : 0);
    const float panel = side_panel_lay_out(panels, beside);
    const float margin = fmaxf(panel + EDGE, narrow ? 0 : TOOLS_WIDTH);
    Rect middle = room;
    cut_right(&middle, margin);
    cut_left(&middle, middle.width > 900 ? margin : fminf(margin, TOOLS_WIDTH));
    cut_top(&middle, narrow && panel == 0 ? TILE : 0);
    help_lay_out_lesson(panels, &middle);
    add_toast(panels, rect_centred(room, HINT_WIDTH));
    if (hint) {
        describe(hint, panels);
    }
}

void panels_lay_out(Panels *panels)
{
    const vec2s size = surface_size(&panels->facts.surface);
    const Rect whole = { 0, 0, size.x, size.y };
    const Rect screen = rect_inset(whole, EDGE);
    panels->widgets.count = 0;
    if (panels->facts.testing) {
        add_way_back(panels, screen);
        add_toast(panels, (Rect){ screen.x, screen.y, screen.width, 0.75F * screen.height });
        return;
    }
    lay_out_building(panels, screen);
    if (panels->dialog == DIALOG_NONE) {
        return;
    }
    /* A click beside a dialog closes it, but what is typed is not to be lost by a slip. */
    Widget *veil = widgets_add(&panels->widgets, WIDGET_SHEET, rect_inset(whole, -CORNER), "");
    veil->fill = colour_faded(BLACK, 0.3F);
    veil->press.kind = panels->dialog == DIALOG_PROMPT ? PRESS_NOTHING : PRESS_CLOSE;
    if (panels->dialog == DIALOG_PALETTE) {
        palette_lay_out(panels, screen);
    } else if (panels->dialog == DIALOG_HELP) {
        help_lay_out(panels, screen);
    } else {
        prompt_lay_out(panels, screen);
    }
}
