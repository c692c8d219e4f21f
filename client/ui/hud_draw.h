/* All that is written over a scene. */
#pragma once
#include "client/ui/hud.h"

void hud_draw(Canvas *canvas, const Hud *hud);
