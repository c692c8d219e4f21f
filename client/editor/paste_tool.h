/* Stands the clipboard's preview under the pointer, and pastes it at each click. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler PASTE_TOOL;
