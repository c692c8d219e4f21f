/* Fireworks and confetti, for a campaign's ending. Each piece's place is a function of the time. */
#pragma once
#include "client/render/draw_list.h"

/* Does nothing at any other time. */
void celebration_draw(DrawList *list);
