/* World files that are dropped on the window. */
#pragma once
#include "client/app/state.h"

/* Takes SDL_DROPFILE, SDL_DROPTEXT and SDL_DROPCOMPLETE, with what they own, and no other event. */
void dropped_files_handle(App *app, const SDL_Event *event);
/* Once the file has been read, offers it or says what is wrong with it. Never waits. */
void dropped_files_update(App *app);
