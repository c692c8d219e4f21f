/* The sheet that asks for one line: a property's value, or a statement. */
#pragma once
#include "client/editor_ui/workbench.h"

void prompt_open_for_statement(Workbench *bench);
/* If the line is refused, the prompt stays open with it and says why. */
void prompt_accept(Workbench *bench);
void prompt_lay_out(Workbench *bench, Rect screen);
