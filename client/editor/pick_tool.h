/* Takes in hand another of whatever is pointed at. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler PICK_TOOL;

/* False if the pointer is on nothing. */
bool pick_tool_find(const Workbench *bench, Part *part, CellRange *cells);
/* Also takes up a tool that uses it. */
void pick_tool_take(Workbench *bench, Part part);
void pick_tool_take_pointed(Workbench *bench);
