#include "client/menu/play_pages.h"

#include <string.h>

#include "shared/base/text.h"

/* A file's name may be any bytes. A long one keeps its end, which says the most. */
static Phrase readable(const char *name)
{
    enum { MOST_BYTES = 200 };
    const size_t size = strlen(name);
    Phrase clean;
    text_clean_string(clean.text, sizeof clean.text,
                      size > MOST_BYTES ? name + size - MOST_BYTES : name);
    return phrase("%s%.300s", size > MOST_BYTES ? "…" : "", clean.text);
}

static Phrase folder_name(Path folder)
{
    for (size_t end = strlen(folder.text); end > 1 && !*path_name(folder.text); end--) {
        folder.text[end - 1] = '\0';
    }
    return readable(path_name(folder.text));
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

static void add_campaign(Page *page, const Menu *menu, ItemKind kind, ChoiceKind campaign,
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
    page_add(page, ITEM_MODE, 0, "Mode")->value =
        phrase(menu->mode == MODE_RACE ? "Race" : "Co-op");
}

static void add_chip(Page *page, ItemKind kind, int32_t index, const char *label)
{
    page_add(page, kind, index, label)->shape = ITEM_AS_CHIP;
}

void worlds_page_build(Page *page, const Menu *menu)
{
    add_mode(page, menu);
    const ShippedWorlds *worlds = &menu->worlds;
    for (int32_t i = 0; i < (int32_t)worlds->count; i++) {
        Item *item = page_add(page, ITEM_WORLD, i, worlds->titles[i]);
        item->shape = ITEM_AS_TILE;
        item->picture = worlds->names[i];
        if (worlds->players[i] > 1) {
            item->value = phrase("Needs %u players", worlds->players[i]);
        }
    }
    add_chip(page, ITEM_CHOICE, CHOICE_CAMPAIGN, "The campaign");
    add_chip(page, ITEM_CHOICE, CHOICE_ALL_IN_TURN, "Eight in turn");
    if (!menu->in_page) {
        add_chip(page, ITEM_BROWSE, CHOICE_FILE, "A world file…");
        add_chip(page, ITEM_BROWSE, CHOICE_ORIGINAL, "The original game…");
    }
    add_chip(page, ITEM_BACK, 0, "Back");
}

static Phrase describe_folder(const FileBrowser *browser)
{
    const FolderListing *listing = browser->listing;
    if (browser->trouble.text[0]) {
        return readable(browser->trouble.text);
    }
    const char *state = !listing                   ? " is being read…"
                        : !listing->readable       ? " cannot be read"
                        : browser->shown_count > 0 ? ""
                        : browser->typed.text[0]   ? " has no such name in it"
                                                   : " is empty";
    return phrase("%.280s%s", readable(browser->folder.text).text, state);
}

void files_page_build(Page *page, const Menu *menu)
{
    const FileBrowser *browser = &menu->files;
    page->title = browser->wants_folder ? "Find the folder with world001.txt" : "Open a world file";
    page_write_note(page, describe_folder(browser));
    page_add_field(page, ITEM_PATH, MENU_NONE, "Find", &browser->typed)->hint =
        "Part of a name, or a path";
    if (browser->wants_folder) {
        add_chip(page, ITEM_THIS_FOLDER, 0, "Use this folder");
    }
    add_chip(page, ITEM_FOLDER_UP, 0, "Up a folder");
    add_chip(page, ITEM_BACK, 0, "Back");
    if (file_browser_sheets(browser) > 1) {
        page_add(page, ITEM_SHEET, 0, "Page")->value =
            phrase("%d of %d", browser->sheet + 1, file_browser_sheets(browser));
    }
    const int32_t first = browser->sheet * ENTRIES_PER_SHEET;
    for (int32_t i = first; i < min_i32(first + ENTRIES_PER_SHEET, browser->shown_count); i++) {
        const FolderEntry *entry = &browser->shown[i];
        add_chip(page, ITEM_ENTRY, i,
                 phrase("%.300s%s", readable(entry->name).text, entry->is_folder ? "/" : "").text);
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
    case CHOICE_FILE:
        return readable(path_name(menu->file.text));
    default:
        return phrase("This one, from the start");
    }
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

void host_page_build(Page *page, const Menu *menu)
{
    page->note = "Without a password, anyone who can reach this computer can join. Friends on your "
                 "network find it under Join a game. For friends elsewhere, open the router.";
    page_add(page, ITEM_OPEN, PAGE_WORLDS, "World")->value = describe_choice(menu);
    add_mode(page, menu);
    page_add(page, ITEM_ROUTER, 0, "Open the router")->value =
        phrase(menu->opens_router ? "On" : "Off");
    page_add_field(page, ITEM_HOST_PASSWORD, MENU_HOST, "Password", &menu->host_password)->hint =
        "None";
    add_start(page, menu, MENU_HOST, "Start");
}

void change_page_build(Page *page, const Menu *menu)
{
    page->note = menu->game.changing ? "Loading. The game goes on meanwhile…"
                                     : "This ends the round for everyone. Friends stay connected.";
    page_add(page, ITEM_OPEN, PAGE_WORLDS, "World")->value = describe_choice(menu);
    add_mode(page, menu);
    add_start(page, menu, MENU_CHANGE, "Change now");
}
