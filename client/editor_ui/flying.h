/* Turns what is held and dragged into the camera's flight. */
#pragma once
#include "client/editor_ui/panels.h"

/* Once a frame: points the editor where the hands do, and says how they fly. */
Piloting panels_steer(Panels *panels, PadState pad, float elapsed);
