/* The title, and the pages that choose what to play. */
#pragma once
#include "client/menu/page.h"

void title_page_build(Page *page, const Menu *menu);
void new_campaign_page_build(Page *page, const Menu *menu);
void worlds_page_build(Page *page, const Menu *menu);
void files_page_build(Page *page, const Menu *menu);
void host_page_build(Page *page, const Menu *menu);
void open_up_page_build(Page *page, const Menu *menu);
void change_page_build(Page *page, const Menu *menu);
