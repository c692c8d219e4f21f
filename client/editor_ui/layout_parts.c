#include "client/editor_ui/layout_parts.h"

KeyLabel layout_key(const Panels *panels, BuildCommand command)
{
    if (panels->facts.pad != PAD_UNUSED && command == COMMAND_PLAY) {
        return gamepad_label(panels->facts.pad, CONTROL_SCORES);
    }
    if (panels->facts.pad != PAD_UNUSED && command == COMMAND_PALETTE) {
        return gamepad_label(panels->facts.pad, CONTROL_RESPAWN);
    }
    return panels->facts.by_touch ? (KeyLabel){ "" } : build_keys_label(&panels->keys, command);
}

Widget *layout_command(Panels *panels, WidgetKind kind, Rect cell, BuildCommand command)
{
    const CommandRule rule = command_rule(command);
    Widget *widget = widgets_add(&panels->widgets, kind, rect_inset(cell, HALF_GAP), rule.name);
    widget->press = (Press){ PRESS_COMMAND, (int32_t)command };
    widget->icon = rule.icon;
    widget->help = rule.help;
    widget->key = layout_key(panels, command);
    widget->dimmed = (command_is_intent(command) && !panels->status.possible[rule.intent]) ||
                     (command == COMMAND_UNDO && !panels->facts.can_undo) ||
                     (command == COMMAND_REDO && !panels->facts.can_redo);
    if (panels->status.moves_layer && (command == COMMAND_RAISE || command == COMMAND_LOWER)) {
        widget->text = phrase("%s", command == COMMAND_RAISE ? "Deeper" : "Nearer");
        widget->help = "The layer that you build in. Those behind the players' are scenery";
    }
    return widget;
}

Rect layout_sheet(Panels *panels, Rect rect, const char *title, Press closing)
{
    Widgets *widgets = &panels->widgets;
    widgets_add(widgets, WIDGET_SHEET, rect, "");
    Rect room = rect_inset(rect, EDGE);
    Rect heading = cut_top(&room, HEADING);
    widgets_add_icon(widgets, rect_inset(cut_right(&heading, HEADING), is_compact(panels) ? 1 : 6),
                     ICON_CLOSE, closing);
    Widget *label = widgets_add_label(widgets, rect_inset(heading, PADDING),
                                      (TextStyle){ TEXT_NORMAL + 2, GOLD, ALIGN_LEFT }, title);
    label->text.text[0] = (char)SDL_toupper((unsigned char)title[0]);
    return room;
}

Rect layout_list(Panels *panels, Rect room, Scroll *scroll, int32_t rows, float pitch)
{
    scroll->rows = rows;
    scroll->pitch = pitch;
    scroll->shown = min_i32(max_i32((int32_t)((room.height + 1) / pitch), 1), rows);
    scroll_to(scroll, scroll->first);
    if (scroll->shown == rows) {
        return room;
    }
    const float side = fminf(is_compact(panels) ? 42 : 30, room.height / 2);
    Rect bar = cut_right(&room, side);
    cut_right(&room, PADDING);
    const int32_t page = max_i32(scroll->shown - 1, 1);
    widgets_add_icon(&panels->widgets, cut_top(&bar, side), ICON_UP,
                     (Press){ PRESS_SCROLL, scroll->first - page })
        ->dimmed = scroll->first == 0;
    widgets_add_icon(&panels->widgets, cut_foot(&bar, side), ICON_DOWN,
                     (Press){ PRESS_SCROLL, scroll->first + page })
        ->dimmed = scroll->first + scroll->shown == rows;
    bar = rect_centred(bar, 6);
    bar.y += bar.height * (float)scroll->first / (float)rows;
    bar.height *= (float)scroll->shown / (float)rows;
    widgets_add(&panels->widgets, WIDGET_PATCH, bar, "")->fill = MUTED;
    return room;
}
