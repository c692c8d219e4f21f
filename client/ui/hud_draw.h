/* All that is written over a scene. */
#pragma once
#include "client/ui/hud.h"

void hud_draw(Canvas *canvas, const Hud *hud);
/* Only what a builder has of it: names, pings, and the chat between two heights. */
void hud_draw_for_builder(Canvas *canvas, const Hud *hud, float top, float foot);
