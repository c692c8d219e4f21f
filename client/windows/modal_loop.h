/* While the title bar, a border or one of its buttons is held, or the window's menu is open,
 * Windows keeps the main thread in a loop of its own. A thread then stands in for it and keeps the
 * game going, with no picture, so that the player is not dropped for silence. */
#pragma once
#include <SDL.h>

#include "client/app/app.h"

typedef struct ModalLoop ModalLoop;

/* Borrows both. */
ModalLoop *modal_loop_create(App *app, SDL_Window *window);
void modal_loop_destroy(ModalLoop *stand_in);
