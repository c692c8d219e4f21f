/* What can be done to the selected box, or else to the chosen thing. */
#pragma once
#include "client/editor/workbench.h"

bool selection_exists(const Workbench *bench);
/* Whether turning it would make a difference. */
bool selection_turns(const Workbench *bench);
bool selection_copy(Workbench *bench);
void selection_cut(Workbench *bench);
void selection_delete(Workbench *bench);
void selection_fill(Workbench *bench);
/* These two move what is in it. */
void selection_turn(Workbench *bench);
void selection_shift(Workbench *bench, Cell offset);

/* A copy of the selected box, which the caller destroys. NULL leaves a notice. */
Clipboard *selection_lift(Workbench *bench);
/* A quarter turn, or side-on a half. A refusal leaves a notice. */
bool selection_turn_copy(Workbench *bench, Clipboard *copy);
