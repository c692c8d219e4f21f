/* What teaches: the sheet of all the controls, and a newcomer's first steps. */
#pragma once
#include "client/editor_ui/panels.h"

void help_lay_out(Panels *panels, Rect screen);
/* At the top of `room`, and takes that off it, unless all the lessons are done. */
void help_lay_out_lesson(Panels *panels, Rect *room);
