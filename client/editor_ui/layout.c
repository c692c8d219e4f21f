#include "client/editor_ui/layout.h"

#include <string.h>

#include "client/editor_ui/bars.h"
#include "client/editor_ui/help.h"
#include "client/editor_ui/layout_parts.h"
#include "client/editor_ui/palette.h"
#include "client/editor_ui/prompt.h"
#include "client/editor_ui/side_panel.h"
#include "shared/base/ascii.h"

enum { HINT_HEIGHT = 34, HINT_WIDTH = 900, READINGS_HEIGHT = 62 };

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

static bool has_toast(const Panels *panels)
{
    return panels->facts.time < panels->toast.until;
}

/* The first time that the word comes, with the same case. */
static Phrase reworded(Phrase words, const char *word, const char *instead)
{
    for (const char *at = words.text; *at != '\0'; at++) {
        if (ascii_same_n(at, word, strlen(word))) {
            const int initial = *at == word[0] ? instead[0] : SDL_toupper(instead[0]);
            return phrase("%.*s%c%s%s", (int)(at - words.text), words.text, initial, instead + 1,
                          at + strlen(word));
        }
    }
    return words;
}

/* The editor words its hints for a mouse. A finger that drags at once only looks around. */
static Phrase hint_of(const Panels *panels)
{
    Phrase hint = phrase("%s", panels->status.hint);
    if (panels->facts.by_touch && panels->touch.touching != TOUCHING_DRAGS) {
        hint = reworded(reworded(hint, "click", "tap"), "drag", "hold and drag");
    }
    return hint;
}

/* What the button under the mouse does, or else what a click on the world would. */
static void add_hint(Panels *panels, Rect room)
{
    const Widget *hovered = panels_hovered(panels);
    Widget *hint = widgets_add(&panels->widgets, WIDGET_NOTE, room, "");
    if (hovered && hovered->help && hovered->kind == WIDGET_TILE && hovered->text.text[0]) {
        hint->text = phrase("%.40s: %s", hovered->text.text, hovered->help);
    } else if (hovered && hovered->help) {
        hint->text = phrase("%s", hovered->help);
    } else if (!has_toast(panels) || strcmp(panels->toast.text.text, panels->status.hint) != 0) {
        hint->text = hint_of(panels);
        hint->style.colour = panels->status.blocked ? ALARM : WHITE;
    }
}

static void add_toast(Panels *panels, Rect room)
{
    if (has_toast(panels)) {
        Widget *note = widgets_add(&panels->widgets, WIDGET_NOTE, room, panels->toast.text.text);
        note->fill =
            panels->toast.bad ? (Colour){ 150, 32, 32, 236 } : (Colour){ 24, 110, 52, 236 };
    }
}

static void lay_out_building(Panels *panels, Rect screen)
{
    const bool narrow = is_narrow(screen.width + 2 * EDGE);
    const float hint_height = (narrow ? 2.0F : 1.0F) * HINT_HEIGHT + PADDING;
    Rect room = screen;
    bars_lay_out_top(panels, &room);
    if (panels->facts.chatting) {
        cut_foot(&room, TILE);
    } else {
        bars_lay_out_foot(panels, &room);
    }
    Rect above_hint = room;
    cut_foot(&above_hint, hint_height);
    panels->chat_foot = above_hint.y + above_hint.height - (has_toast(panels) ? hint_height : 0);

    /* The hint gives way to a tall panel, where there is room beside that. */
    const Rect panel = side_panel_lay_out(panels, narrow ? above_hint : room);
    if (panel.height > above_hint.height) {
        cut_right(&room, panel.width + EDGE);
    }
    if (panel.height > 0) {
        cut_top(&above_hint, panel.height + EDGE);
    } else if (is_compact(panels)) {
        cut_top(&above_hint, READINGS_HEIGHT);
    }
    help_lay_out_lesson(panels, above_hint);
    if (!panels->facts.chatting) {
        add_hint(panels, rect_centred(room, HINT_WIDTH));
    }
    cut_foot(&room, hint_height);
    add_toast(panels, rect_centred(room, HINT_WIDTH));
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
