/* Selects a box by a drag from corner to corner, with whatever stands on it. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler SELECT_TOOL;
