/* The text of edits. Each function adds whole lines. */
#pragma once
#include "client/editor/thing.h"
#include "shared/base/bytes.h"
#include "shared/formats/brush_shapes.h"

void edit_writer_paint(Buffer *edit, BrushShape shape, CellRange box, Part block);
void edit_writer_repaint(Buffer *edit, BrushShape shape, CellRange box, Part block, Part old);
/* Adds it, or if it is in the document already, replaces it. */
void edit_writer_put(Buffer *edit, const Thing *thing);
void edit_writer_remove(Buffer *edit, const Thing *thing);
