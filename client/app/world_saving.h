/* Saving the world of the game under way among the player's own. Our server saves its draft, so
 * that it knows it to be saved. Of anyone else's world we write a copy. */
#pragma once
#include "client/app/state.h"

/* For MENU_SAVE and the three actions after it. */
void world_saving_run(App *app, MenuAction action);
/* Once a frame: tells the menus what is unsaved, and moves a save along. Accepts no scene. */
void world_saving_watch(App *app, const Scene *scene);
/* Returns whether the reply was to a save. */
bool world_saving_hear(App *app, const HostReply *reply);
