/* Sends the window's events where they belong: to a menu, the chat line or the controls. */
#pragma once
#include "client/app/state.h"

/* Handles every event that is waiting. */
void events_poll(App *app);
/* In build mode, moves the editor on by what is held. Call between the game's update and its scene.
 */
void events_run_editor(App *app, float elapsed);
/* Shows or puts away the touch buttons. A screen that was laid out for fingers stays so. */
void events_expect_touch(App *app, bool by_touch);
/* There must be a game. */
void events_open_pause_menu(App *app);
