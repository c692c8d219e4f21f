/* The sheet of every block and object. */
#pragma once
#include "client/editor_ui/workbench.h"

/* Lists what matches the line that is typed, or with none the group's entries. */
void palette_search(Workbench *bench);
/* Moves the choice by so many entries, and scrolls to it. */
void palette_step(Workbench *bench, int32_t step);
/* Takes an entry in hand, and closes the palette. */
void palette_take(Workbench *bench, int32_t index);
void palette_lay_out(Workbench *bench, Rect screen);
