/* The pages that open over a game. */
#pragma once
#include "client/menu/page.h"

void pause_page_build(Page *page, const Menu *menu);
void invite_page_build(Page *page, const Menu *menu);
void guests_page_build(Page *page, const Menu *menu);
void builders_page_build(Page *page, const Menu *menu);
void builder_page_build(Page *page, const Menu *menu);
