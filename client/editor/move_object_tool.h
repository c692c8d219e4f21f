/* Chooses the object, sign, gate or spawn that is clicked, and moves one that is dragged. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler MOVE_OBJECT_TOOL;
