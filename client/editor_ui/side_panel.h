/* The panel at the right: the world's settings, or those of what is chosen, or Check's report. */
#pragma once
#include "client/editor_ui/panels.h"

/* It hangs in the top right corner of `room`. Returns its place, which may be empty. */
Rect side_panel_lay_out(Panels *panels, Rect room);
