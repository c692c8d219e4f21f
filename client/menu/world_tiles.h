/* Worlds as the items of a page, each under its picture. */
#pragma once
#include "client/menu/page.h"

void tiles_add_shipped(Page *page, const Menu *menu);
/* `kind` says which of the menu's shelves it is. */
void tiles_add_card(Page *page, MenuItemKind kind, const Shelf *shelf, int32_t index);
/* The latest of the player's own. */
void tiles_add_library(Page *page, const Menu *menu, int32_t most);
