/* One item of a page, as it is drawn. */
#pragma once
#include "client/input/composition.h"
#include "client/menu/page.h"

void item_draw(Canvas *canvas, const Item *item, Rect rect, bool selected,
               const Composition *composition, double time);
