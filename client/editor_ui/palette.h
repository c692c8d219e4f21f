/* The sheet of every block and object. */
#pragma once
#include "client/editor_ui/panels.h"

/* Lists what matches the line that is typed, or with none the group's entries. */
void palette_search(Panels *panels);
/* Moves the choice by so many entries, and scrolls to it. */
void palette_step(Panels *panels, int32_t step);
/* Takes an entry in hand, and closes the palette. */
void palette_take(Panels *panels, int32_t index);
void palette_lay_out(Panels *panels, Rect screen);
