/* Puts down an object, a sign or the spawn. Dragging on gives it a route or a heading, or makes a
 * row of treasures or conveyors. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler OBJECT_TOOL;
