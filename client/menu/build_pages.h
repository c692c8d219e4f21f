/* The pages that choose what to build on, and look after the player's worlds. */
#pragma once
#include "client/menu/page.h"

void build_page_build(Page *page, const Menu *menu);
void shipped_page_build(Page *page, const Menu *menu);
void library_page_build(Page *page, const Menu *menu);
void drafts_page_build(Page *page, const Menu *menu);
void card_page_build(Page *page, const Menu *menu);
void save_page_build(Page *page, const Menu *menu);
void saved_page_build(Page *page, const Menu *menu);
