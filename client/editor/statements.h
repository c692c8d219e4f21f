/* The text of edits. Each function adds whole lines. */
#pragma once
#include "client/editor/thing.h"
#include "shared/base/bytes.h"
#include "shared/formats/brush.h"

void statements_paint(Buffer *edit, BrushShape shape, CellRange box, Part block);
void statements_repaint(Buffer *edit, BrushShape shape, CellRange box, Part block, Part old);
/* Adds it, or if it is in the document already, replaces it. */
void statements_put(Buffer *edit, const Thing *thing);
void statements_remove(Buffer *edit, const Thing *thing);
