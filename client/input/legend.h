/* What to call a control in a hint: by its key, or by its button while a pad is in hand. */
#pragma once
#include "client/input/gamepad.h"

typedef struct Legend {
    const Bindings *bindings; /* Borrowed. */
    PadMarks pad;
} Legend;

/* A control that has no button goes by its key. */
static inline KeyLabel legend_label(Legend legend, Control control)
{
    const KeyLabel button = gamepad_label(legend.pad, control);
    return button.text[0] ? button : bindings_label(legend.bindings, control);
}
