/* What an input does to the menus. */
#pragma once
#include "client/menu/menu.h"
#include "client/menu/menu_input.h"

bool menu_is_typing(const Menu *menu);
/* `size` is the canvas's. */
MenuAction menu_handle(Menu *menu, MenuInput input, vec2s size);
