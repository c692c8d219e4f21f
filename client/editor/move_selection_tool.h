/* Moves the selected box, with all that is in it, by a drag that begins on it. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler MOVE_SELECTION_TOOL;

bool move_selection_tool_is_pointed_at(const Workbench *bench);
