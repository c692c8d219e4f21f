/* Draws the crates that move. */
#pragma once
#include "client/render/draw_list.h"

/* Adds their tops to the list's decks, so it comes before whatever casts shadows on them. */
void crates_draw(DrawList *list);
