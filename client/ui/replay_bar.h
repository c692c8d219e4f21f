/* The bar along the bottom of a replay: where it has got to, and the keys that work it. */
#pragma once
#include "client/replay/replay_player.h"
#include "client/ui/canvas.h"

enum { REPLAY_BAR_HEIGHT = 96 }; /* Points that it takes from the bottom of the HUD. */

void replay_bar_draw(Canvas *canvas, const Playhead *head, const Figure *subject);
/* Whether a point of a canvas of this size is on the bar. If so, `*share` is how far along. */
bool replay_bar_pick(vec2s size, vec2s point, float *share);
