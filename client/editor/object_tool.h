/* Puts down an object, a sign or the spawn. Dragging on gives it a route, or else a heading. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler OBJECT_TOOL;
