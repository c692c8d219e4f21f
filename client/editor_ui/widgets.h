/* All that lies over a builder's world in one frame, as a list. Drawing and the pointer both go by
 * it, so they cannot disagree. Making one needs no window or font. */
#pragma once
#include "client/editor_ui/commands.h"
#include "client/ui/theme.h"

typedef enum {
    WIDGET_BAR,    /* A backing, which keeps clicks from the world. */
    WIDGET_SHEET,  /* The same, hiding all that is under it. */
    WIDGET_TILE,   /* An icon or a part's picture, with any text below it. */
    WIDGET_BUTTON, /* Text in the middle, after any key. */
    WIDGET_LABEL,  /* One line, made to fit. */
    WIDGET_TEXT,   /* As many lines as fit. */
    WIDGET_NOTE,   /* Text on a backing of its own size, at the rectangle's foot. */
    WIDGET_FIELD,  /* The line that is being typed. Its text is shown while that is empty. */
    WIDGET_METER,
    WIDGET_PATCH, /* Plain colour. */
} WidgetKind;

typedef enum {
    PRESS_NOTHING,
    PRESS_COMMAND,
    PRESS_SHAPE,
    PRESS_SLOT,
    PRESS_GROUP,
    PRESS_ENTRY, /* Of the palette's, as found. */
    PRESS_LESS,  /* These three are of a PropertyId. */
    PRESS_MORE,
    PRESS_TYPE,
    PRESS_FINDING,
    PRESS_BUILDER,
    PRESS_SCROLL, /* The list in front, to that row. */
    PRESS_FIELD,
    PRESS_ACCEPT,
    PRESS_CLOSE,
    PRESS_END_LESSONS,
    PRESS_CLIMB, /* Up or down, for as long as it is held. */
} PressKind;

/* What a click on a widget does, and to which. */
typedef struct Press {
    PressKind kind;
    int32_t which;
} Press;

typedef struct Widget {
    WidgetKind kind;
    Rect rect;
    Press press;
    Phrase text;
    KeyLabel key;
    const char *help; /* A constant, to show under the pointer. May be NULL. */
    Icon icon;
    bool has_part;
    Part part;
    TextStyle style; /* A size or a colour that is all zero is the usual one. */
    Colour fill;     /* The same. */
    float share;     /* Of a meter. */
    bool lit, dimmed;
} Widget;

enum { MAX_WIDGETS = 256 };

typedef struct Widgets {
    Widget
        items[MAX_WIDGETS + 1]; /* From back to front. The last takes what there is no room for. */
    uint32_t count;
} Widgets;

Widget *widgets_add(Widgets *widgets, WidgetKind kind, Rect rect, const char *text);
Widget *widgets_add_label(Widgets *widgets, Rect rect, TextStyle style, const char *text);
Widget *widgets_add_icon(Widgets *widgets, Rect rect, Icon icon, Press press);
/* The front one that takes clicks at a point, or NULL if the world does. */
const Widget *widgets_at(const Widgets *widgets, vec2s point);

/* These take a strip off one side of a rectangle, and return it. */
Rect cut_top(Rect *rect, float height);
Rect cut_foot(Rect *rect, float height);
Rect cut_left(Rect *rect, float width);
Rect cut_right(Rect *rect, float width);
/* The middle part of it that has this width, or all of it if it is narrower. */
Rect rect_centred(Rect rect, float width);
