/* A line that is being typed, in the chat or in a menu. */
#pragma once
#include "client/input/composition.h"
#include "client/ui/canvas.h"

typedef struct Field {
    const char *text;
    const Composition *composition; /* Follows the text, underlined. NULL without the focus. */
    bool secret;                    /* Each character is shown as a star. */
    float size;
} Field;

/* Shows as much of its end as fits `box`. With the focus it has a caret, which blinks by `time` in
 * seconds, and it sets the canvas's `typing_at`. */
void field_draw(Canvas *canvas, Rect box, Field field, double time);
