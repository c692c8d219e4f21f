/* What placing, erasing and painting have in common, whatever the shape. */
#pragma once
#include "client/editor/workbench.h"
#include "shared/formats/brush_shapes.h"

/* Where the tool in hand would act. If it is `found`, that is on `*cell`. */
Aim block_work_aim(const Workbench *bench, Cell *cell);
/* Where a drag has got to. From a wall it runs along that wall, and new blocks that are dragged off
 * the wall run out from it on the level. */
void block_work_track(Workbench *bench);

/* "place grass", "erase", "paint with stone". */
typedef struct DeedText {
    char words[2 * PART_NAME_BYTES];
} DeedText;

DeedText block_work_deed(const Workbench *bench);
void block_work_write(const Workbench *bench, BrushShape shape, CellRange box, Buffer *edit);
void block_work_preview(const Workbench *bench, Preview preview, BrushShape shape, CellRange box);
/* The preview of a single click. False if there is nowhere to click, which the hint then says. */
bool block_work_show_pointer(const Workbench *bench, Preview preview);
