/* Draws lit dynamite, its blasts, and enemies' shots. Each is a function of the moment, so one that
 * prediction takes back is simply not there. */
#pragma once
#include "client/render/draw_list.h"

void blasts_and_shots_draw(DrawList *list);
