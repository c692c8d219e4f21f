/* The sheet that asks for one line: a property's value, or a statement. */
#pragma once
#include "client/editor_ui/panels.h"

void prompt_open_for_statement(Panels *panels);
/* If the line is refused, the prompt stays open with it and says why. */
void prompt_accept(Panels *panels);
void prompt_lay_out(Panels *panels, Rect screen);
