/* What the items that choose a game do. From the title a choice starts it, and for a host it leads
 * back to the page that asked. */
#pragma once
#include "client/menu/event_translation.h"
#include "client/menu/page.h"

/* For an item of which item_chooses_game holds, and for the file browser's field. */
MenuAction choose_game(Menu *menu, const Item *item);
/* Takes what is typed or pasted into that field. */
MenuAction choose_game_edit_path(Menu *menu, MenuInput input);
