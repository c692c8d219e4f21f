/* The player's worlds and drafts: from the data folder to the menus, and what is done with one. */
#pragma once
#include "client/app/state.h"

/* Reads them when a page that shows them is opened. */
void shelves_update(App *app);
/* A name that no draft has. */
Phrase shelves_new_draft(void);
/* Of a file in the library. `title` is its world's name. */
WorldCard shelves_card(const char *path, const char *title);

/* These are of the menu's card, and say in the menu what goes wrong. */
void shelves_delete(App *app);
void shelves_download(App *app);
void shelves_show_folder(App *app);
