/* Draws the blocks that change. No rule is repeated here: to fade a block before it goes, or to
 * warn of lightning, we ask the simulation about a later tick. */
#pragma once
#include "client/render/draw_list.h"

void fixture_draw(DrawList *list, Fixture *fixture);
