#include "client/editor_ui/widgets.h"

Widget *widgets_add(Widgets *widgets, WidgetKind kind, Rect rect, const char *text)
{
    Widget *widget = &widgets->items[widgets->count];
    widgets->count += widgets->count < MAX_WIDGETS;
    *widget = (Widget){ kind, rect, .text = phrase("%s", text) };
    return widget;
}

Widget *widgets_add_label(Widgets *widgets, Rect rect, TextStyle style, const char *text)
{
    Widget *widget = widgets_add(widgets, WIDGET_LABEL, rect, text);
    widget->style = style;
    return widget;
}

Widget *widgets_add_icon(Widgets *widgets, Rect rect, Icon icon, Press press)
{
    Widget *widget = widgets_add(widgets, WIDGET_TILE, rect, "");
    widget->icon = icon;
    widget->press = press;
    return widget;
}

const Widget *widgets_at(const Widgets *widgets, vec2s point)
{
    for (uint32_t i = widgets->count; i-- > 0;) {
        const Widget *widget = &widgets->items[i];
        const bool solid = widget->kind <= WIDGET_SHEET || widget->press.kind != PRESS_NOTHING;
        if (solid && rect_holds(widget->rect, point)) {
            return widget;
        }
    }
    return NULL;
}

Rect cut_top(Rect *rect, float height)
{
    rect->y += height;
    rect->height -= height;
    return (Rect){ rect->x, rect->y - height, rect->width, height };
}

Rect cut_foot(Rect *rect, float height)
{
    rect->height -= height;
    return (Rect){ rect->x, rect->y + rect->height, rect->width, height };
}

Rect cut_left(Rect *rect, float width)
{
    rect->x += width;
    rect->width -= width;
    return (Rect){ rect->x - width, rect->y, width, rect->height };
}

Rect cut_right(Rect *rect, float width)
{
    rect->width -= width;
    return (Rect){ rect->x + rect->width, rect->y, width, rect->height };
}

Rect rect_centred(Rect rect, float width)
{
    width = fminf(width, rect.width);
    return (Rect){ rect.x + (rect.width - width) / 2, rect.y, width, rect.height };
}
