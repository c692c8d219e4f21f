#include "client/editor_ui/side_panel.h"

#include "client/editor_ui/layout_parts.h"

enum { COMPACT_WIDTH = 420, FRAME = HEADING + 2 * EDGE };
enum { SUMMARY_HEIGHT = 66, METER_HEIGHT = 16, FINDING_PITCH = 62 };

static Rect place_of(const Panels *panels, Rect room, float height)
{
    Rect panel = cut_right(&room, is_compact(panels) ? COMPACT_WIDTH : SIDE_WIDTH);
    panel.height = fminf(panel.height, FRAME + height);
    return panel;
}

static void add_property(Panels *panels, Rect row, const Property *property)
{
    Widgets *widgets = &panels->widgets;
    const int32_t id = (int32_t)property->id;
    const uint32_t first = widgets->count;
    widgets_add_label(widgets, rect_inset(cut_left(&row, 0.33F * row.width), PADDING),
                      (TextStyle){ TEXT_SMALL, MUTED, ALIGN_LEFT }, property->label);
    if (property->steps) {
        const float side = 0.85F * row.height;
        widgets_add_icon(widgets, rect_inset(cut_left(&row, side), HALF_GAP), ICON_LEFT,
                         (Press){ PRESS_LESS, id });
        widgets_add_icon(widgets, rect_inset(cut_right(&row, side), HALF_GAP), ICON_RIGHT,
                         (Press){ PRESS_MORE, id });
    }
    if (property->coloured) {
        const Rect swatch = rect_inset(cut_left(&row, row.height), PADDING);
        widgets_add(widgets, WIDGET_PATCH, swatch, "")->fill = colour_of(property->rgb);
    }
    const Phrase text = phrase("%s%s%s", property->value[0] ? property->value : "none",
                               property->unit[0] ? " " : "", property->unit);
    Widget *value = widgets_add(widgets, WIDGET_BUTTON, rect_inset(row, HALF_GAP), text.text);
    if (property->typed || property->steps) {
        value->press = (Press){ property->typed ? PRESS_TYPE : PRESS_MORE, id };
    }
    value->fill = DIMMED_COLOUR;
    for (uint32_t i = first; i < widgets->count; i++) {
        widgets->items[i].help = property->help;
    }
}

static Rect add_properties(Panels *panels, Rect room)
{
    const Properties *properties = &panels->properties;
    const float pitch = row_pitch(panels);
    const Rect panel = place_of(panels, room, (float)properties->count * pitch);
    const BuildCommand closing = panels->shows_world ? COMMAND_WORLD : COMMAND_CANCEL;
    const Scroll *scroll = &panels->side_scroll;
    room =
        layout_sheet(panels, panel, properties->title, (Press){ PRESS_COMMAND, (int32_t)closing });
    room = layout_list(panels, room, &panels->side_scroll, (int32_t)properties->count, pitch);
    for (int32_t i = scroll->first; i < scroll->first + scroll->shown; i++) {
        add_property(panels, cut_top(&room, pitch), &properties->list[i]);
    }
    return panel;
}

static void add_finding(Panels *panels, Rect row, int32_t index)
{
    const Finding *finding = &panels->facts.check->findings[index];
    row = rect_inset(row, HALF_GAP);
    Widget *button = widgets_add(&panels->widgets, WIDGET_BUTTON, row, "");
    button->fill = DIMMED_COLOUR;
    if (finding->has_place) {
        button->press = (Press){ PRESS_FINDING, index };
        button->help = "Click to fly there";
        button->fill = RESTING_COLOUR;
    }
    widgets_add(&panels->widgets, WIDGET_PATCH, rect_inset(cut_left(&row, 18), 6), "")->fill =
        finding->missed ? ALARM : GOLD;
    widgets_add(&panels->widgets, WIDGET_TEXT, rect_inset(row, HALF_GAP), finding->text)->style =
        (TextStyle){ TEXT_SMALL - 1, WHITE, ALIGN_LEFT };
}

static Rect add_check(Panels *panels, Rect room)
{
    static const char *const TITLES[] = {
        [CHECK_RUNNING] = "Checking…",
        [CHECK_SOLVED] = "Solved",
        [CHECK_UNSOLVED] = "Not solved",
        [CHECK_FOR_TEAM] = "For a team",
    };
    const CheckReport *report = panels->facts.check;
    const bool stale = report->stale;
    const bool running =
        report->state == CHECK_RUNNING && !stale; /* Or it is not worth the wait. */
    const float extra = running ? METER_HEIGHT + PADDING : (float)stale * row_pitch(panels);
    const Rect panel = place_of(
        panels, room, SUMMARY_HEIGHT + extra + (float)(report->finding_count * FINDING_PITCH));
    const Scroll *scroll = &panels->side_scroll;
    room = layout_sheet(panels, panel, TITLES[report->state],
                        (Press){ PRESS_COMMAND, COMMAND_STOP_CHECK });
    const Colour colour = report->state == CHECK_SOLVED ? GO_GREEN : WHITE;
    widgets_add(&panels->widgets, WIDGET_TEXT, rect_inset(cut_top(&room, SUMMARY_HEIGHT), HALF_GAP),
                report->summary)
        ->style = (TextStyle){ TEXT_SMALL, stale ? MUTED : colour, ALIGN_LEFT };
    const Rect strip = cut_top(&room, extra);
    if (running) {
        widgets_add(&panels->widgets, WIDGET_METER, rect_inset(strip, HALF_GAP), "")->share =
            report->progress;
    } else if (stale) {
        layout_command(panels, WIDGET_BUTTON, strip, COMMAND_CHECK)->text =
            phrase("It has changed. Check again");
    }
    room = layout_list(panels, room, &panels->side_scroll, (int32_t)report->finding_count,
                       FINDING_PITCH);
    for (int32_t i = scroll->first; i < scroll->first + scroll->shown; i++) {
        add_finding(panels, cut_top(&room, FINDING_PITCH), i);
    }
    return panel;
}

Rect side_panel_lay_out(Panels *panels, Rect room)
{
    if (panels->properties.count > 0) {
        return add_properties(panels, room);
    }
    return panels->facts.check->state == CHECK_IDLE ? (Rect){ 0 } : add_check(panels, room);
}
