/* The text of edits. Each function adds whole lines. */
#pragma once
#include "client/editor/thing.h"
#include "shared/base/bytes.h"
#include "shared/formats/brush.h"

void edit_text_paint(Buffer *edit, BrushShape shape, CellRange box, Part block);
void edit_text_repaint(Buffer *edit, BrushShape shape, CellRange box, Part block, Part old);
/* Adds it, or if it is in the document already, replaces it. */
void edit_text_put(Buffer *edit, const Thing *thing);
void edit_text_remove(Buffer *edit, const Thing *thing);
