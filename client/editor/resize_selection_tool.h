/* The handles on the sides of the selection, or of the chosen gate. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler RESIZE_SELECTION_TOOL;

bool resize_selection_tool_is_pointed_at(const Workbench *bench);
void resize_selection_tool_show_handles(const Workbench *bench, Preview preview);
