/* What is on each page. A page is built afresh whenever it is needed, so it is never stale. */
#pragma once
#include "client/menu/page.h"

void page_build(Page *page, const Menu *menu);
