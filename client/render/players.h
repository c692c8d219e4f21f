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

/* Where their name goes: just above the head, and whatever is on it. */
vec3s figure_label_place(const Scene *scene, const Figure *figure);
/* Of a player's clothes and name. */
Colour figure_colour(const Figure *figure);
