/* What is asked before an action that cannot be taken back, or that others will feel. */
#pragma once
#include "client/menu/page.h"

void question_page_build(Page *page, const Menu *menu);
