#include "client/menu/play_pages.h"

#include <string.h>

#include "client/menu/world_tiles.h"

static Phrase folder_name(Path folder)
{
    for (size_t end = strlen(folder.text); end > 1 && !*path_name(folder.text); end--) {
        folder.text[end - 1] = '\0';
    }
    return page_readable(path_name(folder.text));
}

/* What the folder that was last played is called. */
static Phrase remembered_name(const Menu *menu)
{
    return menu->is_homemade ? folder_name(menu->original) : phrase("The original game");
}

/* Whether the choice is a folder of which the menu knows nothing yet. */
static bool is_new_folder(const Menu *menu)
{
    return menu->choice == CHOICE_ORIGINAL && strcmp(menu->folder.text, menu->original.text) != 0;
}

static void add_campaign(Page *page, const Menu *menu, MenuItemKind kind, ChoiceKind campaign,
                         const char *label)
{
    Item *item = page_add(page, kind, (int32_t)campaign, label);
    item->shape = ITEM_AS_BUTTON;
    item->value = menu->saved[campaign].summary;
}

void title_page_build(Page *page, const Menu *menu)
{
    const SavedGame *ours = &menu->saved[CHOICE_CAMPAIGN];
    add_campaign(page, menu, ITEM_CHOICE, CHOICE_CAMPAIGN,
                 ours->exists && !ours->damaged ? "Continue" : "Play");
    page_add(page, ITEM_OPEN, PAGE_WORLDS, "Choose a world");
    if (!menu->in_page) {
        page_add(page, ITEM_OPEN, PAGE_HOST, "Host a game");
    }
    page_add(page, ITEM_OPEN, PAGE_JOIN, "Join a game");
    page_add(page, ITEM_OPEN, PAGE_BUILD, "Build");
    if (menu->original.text[0]) {
        add_campaign(page, menu, ITEM_CHOICE, CHOICE_ORIGINAL, remembered_name(menu).text);
    }
    if (ours->exists || menu->saved[CHOICE_ORIGINAL].exists) {
        page_add(page, ITEM_OPEN, PAGE_NEW_CAMPAIGN, "New campaign");
    }
    page_add(page, ITEM_OPEN, PAGE_SETTINGS, "Settings");
    if (!menu->in_page) {
        page_add(page, ITEM_ACTION, MENU_QUIT, "Quit");
    }
}

/* The safe choice is the one that is selected. */
void new_campaign_page_build(Page *page, const Menu *menu)
{
    page->note = "The saved game is put aside under another name, and you keep your hats.";
    page_add(page, ITEM_BACK, 0, "Back");
    if (menu->saved[CHOICE_CAMPAIGN].exists) {
        add_campaign(page, menu, ITEM_ANEW, CHOICE_CAMPAIGN, "Start the campaign again");
    }
    if (menu->saved[CHOICE_ORIGINAL].exists) {
        add_campaign(page, menu, ITEM_ANEW, CHOICE_ORIGINAL,
                     phrase("Start %.200s again",
                            menu->is_homemade ? remembered_name(menu).text : "the original game")
                         .text);
    }
}

static void add_mode(Page *page, const Menu *menu)
{
    const char *const names[] = {
        [ACTIVITY_COOP] = "Co-op", [ACTIVITY_RACE] = "Race", [ACTIVITY_BUILD] = "Build"
    };
    page_add(page, ITEM_MODE, 0, "Mode")->value = phrase("%s", names[menu->activity]);
}

void worlds_page_build(Page *page, const Menu *menu)
{
    enum { MOST_OWN = 6 };
    add_mode(page, menu);
    tiles_add_library(page, menu, MOST_OWN);
    tiles_add_shipped(page, menu);
    page_add_chip(page, ITEM_CHOICE, CHOICE_CAMPAIGN, "The campaign");
    page_add_chip(page, ITEM_CHOICE, CHOICE_ALL_IN_TURN, "Eight in turn");
    page_add_browse(page, menu);
    if (!menu->in_page) {
        page_add_chip(page, ITEM_BROWSE, CHOICE_ORIGINAL, "The original game…");
    }
    if (menu->library.count > MOST_OWN) {
        page_add_chip(page, ITEM_OPEN, PAGE_LIBRARY, "All your worlds…");
    }
    page_add_chip(page, ITEM_BACK, 0, "Back");
}

static Phrase describe_folder(const FileBrowser *browser)
{
    const FolderListing *listing = browser->listing;
    if (browser->trouble.text[0]) {
        return page_readable(browser->trouble.text);
    }
    const char *state = !listing                   ? " is being read…"
                        : !listing->readable       ? " cannot be read"
                        : browser->shown_count > 0 ? ""
                        : browser->typed.text[0]   ? " has no such name in it"
                                                   : " is empty";
    return phrase("%.280s%s", page_readable(browser->folder.text).text, state);
}

void files_page_build(Page *page, const Menu *menu)
{
    const FileBrowser *browser = &menu->files;
    page->title = browser->wants_folder ? "Find the folder with world001.txt" : "Open a world file";
    page_write_note(page, describe_folder(browser));
    page_add_field(page, ITEM_PATH, MENU_NONE, "Find", &browser->typed)->hint =
        "Part of a name, or a path";
    if (browser->wants_folder) {
        page_add_chip(page, ITEM_THIS_FOLDER, 0, "Use this folder");
    }
    page_add_chip(page, ITEM_FOLDER_UP, 0, "Up a folder");
    page_add_chip(page, ITEM_BACK, 0, "Back");
    if (file_browser_sheets(browser) > 1) {
        page_add(page, ITEM_SHEET, file_browser_sheets(browser), "Page")->value =
            phrase("%d of %d", browser->sheet + 1, file_browser_sheets(browser));
    }
    const int32_t first = browser->sheet * ENTRIES_PER_SHEET;
    for (int32_t i = first; i < min_i32(first + ENTRIES_PER_SHEET, browser->shown_count); i++) {
        const FolderEntry *entry = &browser->shown[i];
        page_add_chip(
            page, ITEM_ENTRY, i,
            phrase("%.300s%s", page_readable(entry->name).text, entry->is_folder ? "/" : "").text);
    }
}

static Phrase describe_choice(const Menu *menu)
{
    switch (menu->choice) {
    case CHOICE_CAMPAIGN:
        return phrase("The campaign");
    case CHOICE_ORIGINAL:
        return is_new_folder(menu) ? folder_name(menu->folder) : remembered_name(menu);
    case CHOICE_ALL_IN_TURN:
        return phrase("Eight in turn");
    case CHOICE_WORLD:
        return phrase("%s", menu->worlds.titles[menu->world]);
    case CHOICE_CARD:
        return phrase("%s%s", menu->card.label, menu->card.draft[0] ? " (unsaved work)" : "");
    default:
        return phrase(menu->activity == ACTIVITY_BUILD ? "This one" : "This one, from the start");
    }
}

static void add_choice(Page *page, const Menu *menu)
{
    page_add(page, ITEM_OPEN, menu->activity == ACTIVITY_BUILD ? PAGE_BUILD : PAGE_WORLDS, "World")
        ->value = describe_choice(menu);
    add_mode(page, menu);
}

static void add_start(Page *page, const Menu *menu, MenuAction action, const char *label)
{
    const SavedGame *saved = choice_is_campaign(menu->choice) && !is_new_folder(menu)
                                 ? &menu->saved[menu->choice]
                                 : NULL;
    const bool resumes = saved && saved->exists && !saved->damaged;
    Item *item = page_add(page, ITEM_ACTION, (int32_t)action, resumes ? "Continue" : label);
    item->shape = ITEM_AS_BUTTON;
    item->value = saved ? saved->summary : item->value;
    page_add(page, ITEM_BACK, 0, "Back");
}

/* `start` is what Enter in the password gives. */
static void add_ways_in(Page *page, const Menu *menu, MenuAction start)
{
    page->note = "Without a password, anyone who can reach this computer can join. Friends on your "
                 "network find it under Join a game. For friends elsewhere, open the router.";
    page_add(page, ITEM_ROUTER, 0, "Open the router")->value =
        phrase(menu->opens_router ? "On" : "Off");
    page_add_field(page, ITEM_HOST_PASSWORD, start, "Password", &menu->host_password)->hint =
        "None";
}

void host_page_build(Page *page, const Menu *menu)
{
    add_choice(page, menu);
    if (menu->activity == ACTIVITY_BUILD) {
        page_add_builders(page, menu);
    }
    add_ways_in(page, menu, MENU_HOST);
    add_start(page, menu, MENU_HOST, "Start");
}

void open_up_page_build(Page *page, const Menu *menu)
{
    page_add_builders(page, menu);
    add_ways_in(page, menu, MENU_OPEN_UP);
    page_add(page, ITEM_ACTION, MENU_OPEN_UP, "Open it");
    page_add(page, ITEM_BACK, 0, "Back");
}

void change_page_build(Page *page, const Menu *menu)
{
    page->note = menu->game.changing ? "Loading. The game goes on meanwhile…"
                                     : "This ends the round for everyone. Friends stay connected.";
    add_choice(page, menu);
    add_start(page, menu, MENU_CHANGE, "Change now");
}
