/* The pages that change the preferences. */
#pragma once
#include "client/menu/page.h"

void welcome_page_build(Page *page, const Menu *menu);
void settings_page_build(Page *page, const Menu *menu);
void wardrobe_page_build(Page *page, const Menu *menu);
void keys_page_build(Page *page, const Menu *menu);
