/* A gate is a steel frame round a cage of bars, in the colours of the signals that it needs. */
#pragma once
#include "client/render/draw_list.h"

/* Cell by cell, as later lines of a world may have taken some of its box. */
void gate_draw_cell(DrawList *list, Cell cell, BlockId id);
