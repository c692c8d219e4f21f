/* A soft spot straight below whatever moves, which is how a player judges a jump. */
#pragma once
#include "client/render/draw_list.h"

/* `radius` is under 1. The list's decks must have been added first. */
void shadows_add(DrawList *list, vec3s feet, float radius);
/* For a flier: dots straight down, half a block apart, as far as what they would land on. */
void shadows_add_plumb_line(DrawList *list, vec3s feet);
