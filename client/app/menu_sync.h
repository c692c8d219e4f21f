/* Keeps the menus, the preferences and the game under way in step with one another. */
#pragma once
#include "client/app/state.h"

/* Once a frame, while there is a game. `scene` is NULL while that has none. */
void game_watch(App *app, const Scene *scene);
