/* Draws the players. It learns of landings and deaths by watching them from frame to frame, which
 * works alike for our own player and for those of whom we only get snapshots. */
#pragma once
#include "client/render/draw_list.h"

typedef struct Figures Figures;

Figures *figures_create(void);
void figures_destroy(Figures *figures); /* Accepts NULL. */
void figures_draw(Figures *figures, DrawList *list);
/* Forgets the last frame, and the particles that were in the air. */
void figures_cut(Figures *figures);

/* Of a player's shoes and name. */
Colour player_colour(uint16_t id);
