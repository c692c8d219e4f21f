#include "client/menu/choose_game.h"

#include <string.h>

#include "client/menu/pages.h"

static MenuAction settle(Menu *menu, ChoiceKind choice)
{
    menu->choice = choice;
    if (!menu_has_page(menu, PAGE_WORLDS)) { /* The title does not show the mode. */
        menu->mode = MODE_COOP;
    }
    if (!menu_has_page(menu, PAGE_HOST) && !menu_has_page(menu, PAGE_CHANGE)) {
        return MENU_PLAY;
    }
    while (menu_page(menu) != PAGE_HOST && menu_page(menu) != PAGE_CHANGE) {
        menu->stack.depth--;
    }
    Page page;
    page_build(&page, menu);
    menu_select(menu, page.count - 2); /* The one that starts it, before Back. */
    return MENU_NONE;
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
    *(menu->files.wants_folder ? &menu->folder : &menu->file) = *picked;
    return settle(menu, menu->files.wants_folder ? CHOICE_ORIGINAL : CHOICE_FILE);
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
