/* Where a builder lands who presses the key to play. */
#pragma once
#include "client/render/view.h"
#include "shared/sim/world.h"

/* The safe ground that is nearest to what the view is of. False if there is none near. */
bool test_start_find(const World *world, const View *view, Cell *cell);
