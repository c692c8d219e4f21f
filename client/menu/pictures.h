/* The pictures in the menus. */
#pragma once
#include "client/ui/canvas.h"
#include "shared/protocol/appearance.h"

void pictures_draw_world(Canvas *canvas, Rect rect, const char *key);
/* As tall as `rect`, in its middle. */
void pictures_draw_blupi(Canvas *canvas, Rect rect, Appearance appearance, double time);
