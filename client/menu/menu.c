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

static Activity played(Activity activity)
{
    return activity == ACTIVITY_BUILD ? ACTIVITY_COOP : activity;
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
    menu->copied_path = false;
    menu->password = menu->name = (LineEditor){ 0 };
    if (page != PAGE_WELCOME) {
        line_editor_type(&menu->name, menu->preferences->name);
    }
    if (page == PAGE_CHANGE) {
        menu->choice = CHOICE_SAME;
        menu->activity = menu->game.activity;
    } else if (page == PAGE_HOST) {
        const bool builds = menu_has_page(menu, PAGE_BUILD);
        menu->choice = builds || menu->choice == CHOICE_SAME ? CHOICE_CAMPAIGN : menu->choice;
        menu_set_activity(menu, builds ? ACTIVITY_BUILD : played(menu->activity));
    } else if (page == PAGE_WORLDS) {
        menu->activity = played(menu->activity);
    } else if (page == PAGE_LIBRARY || page == PAGE_DRAFTS) {
        menu->wanted = (LineEditor){ 0 };
        menu->sheet = 0;
    } else if (page == PAGE_SAVE) {
        menu->save_name = (LineEditor){ 0 };
        menu->message.text[0] = '\0';
    }
}

void menu_close(Menu *menu)
{
    menu->stack.depth--;
}

void menu_close_all(Menu *menu)
{
    const PageId resting = menu->game.under_way ? PAGE_NONE : PAGE_TITLE;
    menu_show(menu, menu_has_page(menu, PAGE_WELCOME) ? PAGE_WELCOME : resting);
}

void menu_set_activity(Menu *menu, Activity activity)
{
    const bool is_one_world = menu->choice >= CHOICE_WORLD;
    const bool is_draft = menu->choice == CHOICE_CARD && menu->card.draft[0];
    menu->activity = activity;
    if (activity == ACTIVITY_BUILD && !is_one_world) {
        menu->choice = CHOICE_CARD;
        menu->card = (menu->drafts.count > 0 ? menu->drafts : menu->templates).cards[0];
    } else if (activity != ACTIVITY_BUILD && is_draft) {
        menu->choice = menu_has_page(menu, PAGE_CHANGE) ? CHOICE_SAME : CHOICE_CAMPAIGN;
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

const WorldCard *menu_card(const Menu *menu)
{
    return menu_page(menu) == PAGE_SAVED ? &menu->saved_card : &menu->card;
}

bool menu_chooses_for_host(const Menu *menu)
{
    return menu_has_page(menu, PAGE_HOST) || menu_has_page(menu, PAGE_CHANGE);
}

void menu_ask(Menu *menu, MenuAction action)
{
    menu->question.action = action;
    if (menu_page(menu) == PAGE_QUESTION) {
        menu_close(menu);
    }
    menu_open(menu, PAGE_QUESTION);
}

MenuAction menu_ask_to_leave(Menu *menu, MenuAction action)
{
    const bool asked = menu_page(menu) == PAGE_QUESTION && menu->question.action == action;
    if (asked || (menu->game.guests.count == 0 && !menu->game.unsaved)) {
        return action;
    }
    menu_ask(menu, action);
    return MENU_NONE;
}

void menu_ask_to_save(Menu *menu)
{
    if (!menu_has_page(menu, PAGE_SAVE)) {
        menu_open(menu, PAGE_SAVE);
    }
}

const char *menu_save_name(const Menu *menu)
{
    return menu->save_name.text[0] ? menu->save_name.text : menu->game.save_name.text;
}

void menu_offer_file(Menu *menu, const char *path, const char *title)
{
    menu_close_all(menu);
    menu->card = card_of_file(path, title);
    menu->choice = CHOICE_CARD;
    menu_open(menu, PAGE_CARD);
}
