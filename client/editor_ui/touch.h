/* Fingers on the panels. Each keeps the job that it came down on: a widget, the stick in the
 * bottom left corner, or the world. */
#pragma once
#include "client/editor_ui/panels.h"

/* Returns what the event presses. */
Press touch_follow(Panels *panels, const SDL_TouchFingerEvent *event);
/* Once a frame: a finger that has rested on the world begins a drag. */
void touch_wait(Panels *panels);
/* From -1 to 1, by the buttons that are held. */
float touch_climb(const Touch *touch);
