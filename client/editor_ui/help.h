/* What teaches: the sheet of all the controls, and a newcomer's first steps. */
#pragma once
#include "client/editor_ui/panels.h"

void help_lay_out(Panels *panels, Rect screen);
/* In the top right corner of `room`, if it fits and there is a lesson left. */
void help_lay_out_lesson(Panels *panels, Rect room);
