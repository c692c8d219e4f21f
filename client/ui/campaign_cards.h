/* The campaign's panels: one for a portal, and one for the medals of a round. */
#pragma once
#include "client/ui/hud.h"

/* Finds the portal that we stand by. */
bool campaign_portal_at_hand(const Hud *hud, uint32_t *portal);
/* Stands on the height `foot`, and returns the foot of whatever comes above. */
float campaign_draw_portal_card(Canvas *canvas, const Hud *hud, uint32_t portal, float foot);
/* Hangs from the height `top` with its middle at `x`, and returns its bottom edge. */
float campaign_draw_medals(Canvas *canvas, const Hud *hud, float x, float top);
