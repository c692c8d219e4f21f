/* The editor's icons, which are a few strokes each. */
#pragma once
#include "client/ui/canvas.h"

typedef enum {
    ICON_NONE,
    ICON_PLACE,
    ICON_ERASE,
    ICON_PAINT,
    ICON_PICK,
    ICON_FREEHAND,
    ICON_BOX,
    ICON_BALL,
    ICON_CYLINDER,
    ICON_CONE,
    ICON_ISLAND,
    ICON_SELECT,
    ICON_WIRE,
    ICON_PROMPT,
    ICON_PLAY,
    ICON_CHECK,
    ICON_UNDO,
    ICON_REDO,
    ICON_SAVE,
    ICON_WORLD,
    ICON_HELP,
    ICON_MENU,
    ICON_CHAT,
    ICON_PALETTE,
    ICON_CLOSE,
    ICON_UP,
    ICON_DOWN,
    ICON_LEFT,
    ICON_RIGHT,
} Icon;

void icon_draw(Canvas *canvas, Icon icon, vec2s middle, float size, Colour colour);
