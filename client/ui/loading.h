/* What is shown while there is no scene yet. */
#pragma once
#include "client/ui/canvas.h"

/* `progress` is from 0 to 1, or negative if it is not known. `time` is in seconds. */
void loading_draw(Canvas *canvas, const char *activity, float progress, double time);
