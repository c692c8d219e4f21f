/* The commands that are not the pointer's main button. Each acts on what is nearest to hand: a
 * drag, a paste, what is selected, or else the part in hand and the working plane. */
#pragma once
#include "client/editor/workbench.h"

bool intent_is_possible(const Workbench *bench, Intent intent);
/* Whether there is nothing else for raising and lowering to act on. */
bool intent_raises_plane(const Workbench *bench);
void intent_carry_out(Workbench *bench, Intent intent);
