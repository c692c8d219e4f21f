/* While the title bar, a border or one of its buttons is held, or the window's menu is open,
 * Windows keeps the main thread in a loop of its own. A thread then stands in for it and keeps the
 * game going, with no picture, so that the player is not dropped for silence. */
#pragma once
#include <SDL.h>

#include "client/app/app.h"

typedef struct StandIn StandIn;

/* Borrows both. */
StandIn *stand_in_create(App *app, SDL_Window *window);
void stand_in_destroy(StandIn *stand_in);
