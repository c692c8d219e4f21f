/* Drags out a box, one of the format's other shapes, or a gate: first its base, and then, with the
 * button up, its height. Side-on, the first part is all. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler SHAPE_TOOL;
