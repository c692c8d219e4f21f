#include "client/menu/menu.h"

#include <ctype.h>
#include <string.h>

void menu_show(Menu *menu, PageId page)
{
    menu->stack.pages[0] = PAGE_NONE;
    menu->stack.depth = 0;
    if (page != PAGE_NONE) {
        menu_open(menu, page);
    }
}

void menu_open(Menu *menu, PageId page)
{
    menu->stack.depth = min_i32(menu->stack.depth + 1, MAX_MENU_DEPTH - 1);
    menu->stack.pages[menu->stack.depth] = page;
    menu_select(menu, page == PAGE_WORLDS); /* Its first world is below the mode. */
    menu_scroll_to(menu, 0);
    menu->awaits_key = menu->field_tapped = false;
    menu->heading = NULL;
    menu->copied = (WayIn){ 0 };
    menu->password = menu->name = (LineEditor){ 0 };
    if (page != PAGE_WELCOME) {
        line_editor_type(&menu->name, menu->preferences->name);
    }
    if (page == PAGE_CHANGE) {
        menu->choice = CHOICE_SAME;
    } else if (page == PAGE_HOST && menu->choice == CHOICE_SAME) {
        menu->choice = CHOICE_CAMPAIGN;
    }
}

void menu_tell(Menu *menu, PageId page, const char *text)
{
    char *message = menu->message.text;
    error_set(&menu->message, "%s", text);
    if (!strchr("/.", message[strcspn(message, "/. ")])) { /* A path keeps its case. */
        message[0] = (char)toupper((unsigned char)message[0]);
    }
    menu_open(menu, page);
}

PageId menu_page(const Menu *menu)
{
    return menu->stack.pages[menu->stack.depth];
}

void menu_select(Menu *menu, int32_t item)
{
    menu->stack.selections[menu->stack.depth] = item;
}

void menu_scroll_to(Menu *menu, float scroll)
{
    menu->stack.scrolls[menu->stack.depth] = scroll;
}

bool menu_has_page(const Menu *menu, PageId page)
{
    for (int32_t depth = 0; depth <= menu->stack.depth; depth++) {
        if (menu->stack.pages[depth] == page) {
            return true;
        }
    }
    return false;
}

MenuAction menu_ask_to_leave(Menu *menu, MenuAction action)
{
    const bool asking = menu_page(menu) == PAGE_QUESTION;
    if (menu->game.guests.count == 0 || (asking && menu->question.action == action)) {
        return action;
    }
    menu->question.action = action;
    menu->stack.depth -= asking;
    menu_open(menu, PAGE_QUESTION);
    return MENU_NONE;
}
