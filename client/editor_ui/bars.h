/* What is always at the edges: commands, tools, the hotbar and the readings. */
#pragma once
#include "client/editor_ui/workbench.h"

/* Takes what they cover off `room`. */
void bars_lay_out_top(Workbench *bench, Rect *room);
void bars_lay_out_foot(Workbench *bench, Rect *room);
