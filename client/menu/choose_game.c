#include "client/menu/choose_game.h"

#include <string.h>

#include "client/menu/pages.h"

/* Whether the nearest page that has a say is Build. */
static bool is_for_building(const Menu *menu)
{
    for (int32_t depth = menu->stack.depth; depth > 0; depth--) {
        if (menu->stack.pages[depth] == PAGE_BUILD || menu->stack.pages[depth] == PAGE_WORLDS) {
            return menu->stack.pages[depth] == PAGE_BUILD;
        }
    }
    return false;
}

static MenuAction settle(Menu *menu, ChoiceKind choice)
{
    menu->choice = choice;
    if (is_for_building(menu)) {
        menu->activity = ACTIVITY_BUILD;
    } else if (!menu_has_page(menu, PAGE_WORLDS)) { /* The title does not show the mode. */
        menu->activity = ACTIVITY_COOP;
    }
    if (!menu_chooses_for_host(menu)) {
        return MENU_PLAY;
    }
    while (menu_page(menu) != PAGE_HOST && menu_page(menu) != PAGE_CHANGE) {
        menu_close(menu);
    }
    Page page;
    page_build(&page, menu);
    menu_select(menu, page.count - 2); /* The one that starts it, before Back. */
    return MENU_NONE;
}

/* With `has_page`, that comes first, unless a host's page is waiting for the choice. */
static MenuAction choose_card(Menu *menu, const WorldCard *card, bool has_page)
{
    menu->card = *card;
    if (!has_page || menu_chooses_for_host(menu)) {
        return settle(menu, CHOICE_CARD);
    }
    menu->choice = CHOICE_CARD;
    menu_open(menu, PAGE_CARD);
    return MENU_NONE;
}

static MenuAction start_card(Menu *menu, Activity activity)
{
    menu->choice = CHOICE_CARD;
    menu->activity = activity;
    return menu->game.hosts ? MENU_CHANGE : menu_ask_to_leave(menu, MENU_PLAY);
}

/* After the file browser has been told to go somewhere. */
static MenuAction arrive(Menu *menu, const Path *picked)
{
    if (!picked) {
        if (!menu->files.trouble.text[0]) { /* In another folder, from the top. */
            menu_select(menu, 0);
            menu_scroll_to(menu, 0);
        }
        return MENU_NONE;
    }
    if (menu->files.wants_folder) {
        menu->folder = *picked;
        return settle(menu, CHOICE_ORIGINAL);
    }
    menu->card = card_of_file(picked->text, path_name(picked->text));
    return settle(menu, CHOICE_CARD);
}

static MenuAction go_typed(Menu *menu, const char *text)
{
    Path picked = menu->files.folder;
    const bool picks =
        text[0] ? file_browser_go_typed(&menu->files, text, &picked) : menu->files.wants_folder;
    return arrive(menu, picks ? &picked : NULL);
}

MenuAction choose_game(Menu *menu, const Item *item)
{
    FileBrowser *files = &menu->files;
    Path picked;
    switch (item->kind) {
    case ITEM_CHOICE:
    case ITEM_ANEW: {
        menu->folder = menu->original;
        const MenuAction action = settle(menu, (ChoiceKind)item->index);
        return item->kind == ITEM_ANEW ? MENU_PLAY_ANEW : action;
    }
    case ITEM_WORLD:
        menu->world = item->index;
        return settle(menu, CHOICE_WORLD);
    case ITEM_TEMPLATE:
        return choose_card(menu, &menu->templates.cards[item->index], false);
    case ITEM_OWN_WORLD:
        return choose_card(menu, &menu->library.cards[item->index], is_for_building(menu));
    case ITEM_DRAFT:
        return choose_card(menu, &menu->drafts.cards[item->index], menu_page(menu) == PAGE_DRAFTS);
    case ITEM_START:
        return start_card(menu, (Activity)item->index);
    case ITEM_SWITCH:
        menu->choice = CHOICE_SAME;
        menu->activity = (Activity)item->index;
        return MENU_CHANGE;
    case ITEM_BROWSE:
        file_browser_open(files, item->index == CHOICE_ORIGINAL,
                          item->index == CHOICE_ORIGINAL ? menu->original.text : "");
        menu_open(menu, PAGE_FILES);
        return MENU_NONE;
    case ITEM_ENTRY:
        return arrive(
            menu, file_browser_go(files, files->shown[item->index].name, &picked) ? &picked : NULL);
    case ITEM_FOLDER_UP:
        file_browser_go_up(files);
        return MENU_NONE;
    case ITEM_THIS_FOLDER:
        return go_typed(menu, "");
    default:
        return go_typed(menu, files->typed.text);
    }
}

MenuAction choose_game_edit_path(Menu *menu, MenuInput input)
{
    FileBrowser *files = &menu->files;
    char *pasted = input.kind == MENU_INPUT_PASTE ? SDL_GetClipboardText() : NULL;
    MenuAction action = MENU_NONE;
    if (pasted && strlen(pasted) >= sizeof files->typed.text) { /* The field would cut it. */
        action = go_typed(menu, pasted);
    } else {
        menu_input_edit(input, &files->typed);
        files->trouble.text[0] = '\0';
        file_browser_filter(files);
    }
    SDL_free(pasted);
    return action;
}
