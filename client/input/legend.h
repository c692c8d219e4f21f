/* What to call a control in a hint: by its key, or by its button on a pad or a touch screen. */
#pragma once
#include "client/input/gamepad.h"
#include "client/input/touch_layout.h"

typedef struct Legend {
    const Bindings *bindings; /* Borrowed. */
    PadMarks pad;
    bool touch;
    bool stick_turns; /* As in Handling. */
} Legend;

/* A control that has no button goes by its key. */
static inline KeyLabel legend_label(Legend legend, Control control)
{
    const KeyLabel button =
        legend.touch ? touch_label(control) : gamepad_label(legend.pad, control);
    return button.text[0] ? button : bindings_label(legend.bindings, control);
}
