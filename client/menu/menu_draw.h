/* Draws the page that is in front. */
#pragma once
#include "client/input/composition.h"
#include "client/menu/menu.h"
#include "client/ui/canvas.h"

/* `composition` goes in the selected field. `time` is in seconds. */
void menu_draw(const Menu *menu, Canvas *canvas, const Composition *composition, double time);
