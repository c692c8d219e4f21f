/* The mouse on the panels, and on the world between them. */
#pragma once
#include "client/editor_ui/panels.h"

/* In the window's units. */
void mouse_move(Panels *panels, int32_t x, int32_t y);
/* Returns what the button presses. */
Press mouse_press(Panels *panels, uint8_t button);
void mouse_release(Panels *panels, uint8_t button);
void mouse_turn_wheel(Panels *panels, int32_t notches);
/* Tells the editor where the mouse is, or with a pad that it points at the middle. */
void mouse_point_editor(Panels *panels);
