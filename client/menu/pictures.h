/* The pictures in the menus. */
#pragma once
#include "client/menu/layout.h"

/* Those of the page's tiles and card, over all that the canvas has so far. */
void pictures_draw_worlds(Canvas *canvas, WorldThumbnails *gallery, const Page *page,
                          const Layout *layout);
/* In the middle of `rect`, with room for any hat. */
void pictures_draw_blupi(Canvas *canvas, Rect rect, Appearance appearance, double time);
