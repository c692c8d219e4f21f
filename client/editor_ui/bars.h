/* What is always at the edges: commands, tools, the hotbar and the readings. */
#pragma once
#include "client/editor_ui/panels.h"

/* Takes what they cover off `room`. */
void bars_lay_out_top(Panels *panels, Rect *room);
void bars_lay_out_foot(Panels *panels, Rect *room);
