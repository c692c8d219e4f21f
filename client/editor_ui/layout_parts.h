/* What the bars, sheets and panels share in laying themselves out. */
#pragma once
#include "client/editor_ui/panels.h"

/* Points. A tile's pitch includes the gap around it. */
enum {
    EDGE = 8,
    PADDING = 4,
    HALF_GAP = 2,
    TILE = 58,
    HEADING = 44,
    SIDE_WIDTH = 336,
    TEXT_TINY = 14
};

/* On a touch screen there is no room for the toolbar at the side, or for keys' names. */
static inline bool is_compact(const Panels *panels)
{
    return panels->facts.surface.for_fingers;
}

static inline float row_pitch(const Panels *panels)
{
    return is_compact(panels) ? 50 : 32;
}

/* Empty unless the builder has a keyboard in hand. */
KeyLabel layout_key(const Panels *panels, BuildCommand command);
Widget *layout_command(Panels *panels, WidgetKind kind, Rect cell, BuildCommand command);
/* A sheet with a title and a way to close it. Returns the room below those. */
Rect layout_sheet(Panels *panels, Rect rect, const char *title, Press closing);
/* Sets how many of the rows fit, and adds a scroll bar if not all do. Returns the room for them. */
Rect layout_list(Panels *panels, Rect room, Scroll *scroll, int32_t rows, float pitch);
