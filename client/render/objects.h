/* Draws a world's objects and signs, and what they fire. */
#pragma once
#include "client/render/draw_list.h"

void objects_draw(DrawList *list);
