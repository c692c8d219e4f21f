/* The pages on the way to another's game, and what may go wrong there. */
#pragma once
#include "client/menu/page.h"

void join_page_build(Page *page, const Menu *menu);
void wait_page_build(Page *page, const Menu *menu);
void password_page_build(Page *page, const Menu *menu);
void notice_page_build(Page *page, const Menu *menu);
