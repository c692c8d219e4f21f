/* The handles of the chosen object's route: one drags its far end on the level, and one upward. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler ROUTE_TOOL;

bool route_tool_is_pointed_at(const Workbench *bench);
void route_tool_show_handles(const Workbench *bench, Preview preview);
