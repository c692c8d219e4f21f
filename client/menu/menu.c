#include "client/menu/menu.h"

void menu_show(Menu *menu, PageId page)
{
    menu->pages[0] = PAGE_NONE;
    menu->depth = 0;
    if (page != PAGE_NONE) {
        menu_open(menu, page);
    }
}

void menu_open(Menu *menu, PageId page)
{
    menu->depth = min_i32(menu->depth + 1, MAX_MENU_DEPTH - 1);
    menu->pages[menu->depth] = page;
    menu->selections[menu->depth] = 0;
    menu->scrolls[menu->depth] = 0;
    menu->awaits_key = menu->field_tapped = false;
    menu->copied = (WayIn){ 0 };
    menu->password = menu->name = (LineEditor){ 0 };
    line_editor_type(&menu->name, menu->preferences->name);
}

PageId menu_page(const Menu *menu)
{
    return menu->pages[menu->depth];
}
