/* Places, erases or paints blocks freehand. A stroke is a preview until it is let go, so it is one
 * edit, and never builds on itself. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler STROKE_TOOL;
