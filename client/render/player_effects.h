/* What goes with a player: shield, dynamite, the signs of powers, dust, and a parked vehicle. */
#pragma once
#include "client/render/draw_list.h"
#include "client/render/figure_motion_estimate.h"

/* `opacity` is the body's. */
void player_effects_draw(DrawList *list, const Figure *figure, const FigureMotion *motion,
                         float opacity);
/* Our own player's, under a badge of their `colour`. Nobody else's can be boarded, or is shown. */
void player_effects_draw_parked(DrawList *list, Colour colour);
