/* What an input does to the menus. */
#pragma once
#include "client/menu/event_translation.h"
#include "client/menu/menu.h"

bool menu_is_typing(const Menu *menu);
/* `size` is the canvas's. */
MenuAction menu_handle(Menu *menu, MenuInput input, vec2s size);
