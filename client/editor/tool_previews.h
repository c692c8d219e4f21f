/* The pieces of which tools make their previews and hints. */
#pragma once
#include "client/editor/workbench.h"

#define INK_PLAIN WHITE
#define INK_CHOSEN ((Colour){ 255, 214, 64, 255 })
#define INK_REMOVE ((Colour){ 255, 128, 48, 255 })
#define INK_BLOCKED ((Colour){ 255, 48, 48, 255 })
#define INK_WIRE ((Colour){ 96, 224, 255, 255 })

void preview_hint(Preview preview, const char *format, ...) PRINTF_LIKE(2);
/* Says why a click would do nothing. */
void preview_blocked(Preview preview, const char *why);
void preview_cell(Preview preview, Cell cell);
/* Outlines a box and gives its size. */
void preview_box(Preview preview, CellRange box, Colour ink);
void preview_outline(Preview preview, CellRange box, Colour ink);
/* Outlines it in red, and says why, if it is not all in the world. */
bool preview_fits(const Workbench *bench, Preview preview, CellRange box);
/* Shows how high a cell is: by the working plane, and a line down to the ground. */
void preview_height(const Workbench *bench, Preview preview, Cell cell);
/* Its route, and the way that it faces. */
void preview_bearings(Preview preview, const Thing *thing);
/* As it would be if it were put down, running along its route. */
void preview_thing(const Workbench *bench, Preview preview, const Thing *thing);
void preview_selection(Preview preview, CellRange box);
/* With its lowest corner in that cell. */
void preview_copy(const Workbench *bench, Preview preview, const Clipboard *copy, Cell corner);
