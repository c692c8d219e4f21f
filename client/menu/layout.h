/* Where a page's parts are. Drawing and the mouse both ask here, so they cannot disagree. */
#pragma once
#include "client/menu/pages.h"

enum { NOTE_SIZE = TEXT_SMALL + 2, NOTE_PITCH = NOTE_SIZE + 5, TITLE_HEIGHT = 68 };

typedef struct Layout {
    Rect panel;
    Rect back;  /* In the panel's corner, for a finger. Otherwise empty. */
    vec2s logo; /* The middle of the title page's. */
    Rect portrait;
    Rect note;
    Rect items[MAX_ITEMS];
    float scroll; /* The page's, as far as it can go. The whole panel moves. */
} Layout;

/* `size` is the canvas's. */
Layout layout_of(const Page *page, vec2s size);
Rect layout_item(const Layout *layout, int32_t index);
/* The part of an item that holds its value. */
Rect layout_value(Rect item);
bool layout_is_back(const Layout *layout, vec2s point);
/* The part of a tile that holds its picture. */
Rect layout_picture(Rect tile);
/* The item below the selected one if `way` is 1, or above it if -1, going round at the ends. */
int32_t layout_on_next_line(const Layout *layout, const Page *page, int32_t way);
/* The index of the item at a point, or -1. */
int32_t layout_find(const Layout *layout, const Page *page, vec2s point);
