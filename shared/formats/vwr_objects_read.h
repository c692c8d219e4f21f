/* Reads the records that a `.vwr` chunk attaches to its cells: objects, starts and the like. */
#pragma once
#include "shared/formats/foreign_context.h"
#include "shared/formats/vwr_tally.h"

/* `corner` is the chunk's first cell, in gameplay coordinates. Every block must be in place. */
bool vwr_objects_read(Foreign *foreign, Bytes section, Cell corner, VwrTally *tally);
void vwr_objects_report(Foreign *foreign, const VwrTally *tally);
