/* Plates and levers, in the colour of the signal that each sends. */
#pragma once
#include "client/render/draw_list.h"

void plate_draw(DrawList *list, const Object *plate, vec3s centre);
void lever_draw(DrawList *list, const Object *lever, vec3s centre);
