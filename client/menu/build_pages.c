#include "client/menu/build_pages.h"

#include <string.h>

#include "client/menu/world_tiles.h"

/* Unsaved work comes first, so that Enter takes it up. */
void build_page_build(Page *page, const Menu *menu)
{
    enum { MOST_OWN = 8 };
    const bool for_host = menu_chooses_for_host(menu);
    page->note = "Choose a world to start from. It stays as it is until you save over it.";
    if (menu->drafts.count > 0) {
        const WorldCard *draft = &menu->drafts.cards[0];
        Item *item = page_add(page, ITEM_DRAFT, 0, phrase("Continue %s", draft->label).text);
        item->shape = ITEM_AS_BUTTON;
        item->value = phrase("Unsaved work · %s", draft->caption);
        page->note = "Go on with your unsaved work, or start from another world. The work is kept.";
    }
    for (int32_t i = 0; i < menu->templates.count; i++) {
        tiles_add_card(page, ITEM_TEMPLATE, &menu->templates, i);
    }
    tiles_add_library(page, menu, MOST_OWN);
    page_add_chip(page, ITEM_OPEN, PAGE_SHIPPED, "A game world…");
    page_add_browse(page, menu);
    if (menu->library.count > MOST_OWN) {
        page_add_chip(page, ITEM_OPEN, PAGE_LIBRARY, "All your worlds…");
    }
    if (menu->drafts.count > 0) {
        page_add_chip(page, ITEM_OPEN, PAGE_DRAFTS, "Unsaved work…");
    }
    if (!menu->in_page && !for_host) {
        page_add_chip(page, ITEM_OPEN, PAGE_HOST, "With friends…");
    }
    page_add_chip(page, ITEM_BACK, 0, "Back");
}

void shipped_page_build(Page *page, const Menu *menu)
{
    tiles_add_shipped(page, menu);
    page_add_chip(page, ITEM_BACK, 0, "Back");
}

/* Adds the row that turns the sheets, if it is needed. Returns how many cards come before. */
static int32_t add_sheets(Page *page, const Menu *menu, const Shelf *shelf)
{
    const int32_t sheets = shelf_sheets(shelf, menu->wanted.text);
    const int32_t sheet = min_i32(menu->sheet, sheets - 1);
    if (sheets > 1) {
        page_add(page, ITEM_SHEET, sheets, "Page")->value = phrase("%d of %d", sheet + 1, sheets);
    }
    return sheet * CARDS_PER_SHEET;
}

void library_page_build(Page *page, const Menu *menu)
{
    const Shelf *shelf = &menu->library;
    page_add_field(page, ITEM_WANTED, MENU_NONE, "Find", &menu->wanted)->hint = "Part of a name";
    const int32_t first = add_sheets(page, menu, shelf);
    for (int32_t i = 0, found = 0; i < shelf->count && found < first + CARDS_PER_SHEET; i++) {
        if (card_mentions(&shelf->cards[i], menu->wanted.text) && found++ >= first) {
            tiles_add_card(page, ITEM_OWN_WORLD, shelf, i);
        }
    }
    page_add_chip(page, ITEM_BACK, 0, "Back");
}

void drafts_page_build(Page *page, const Menu *menu)
{
    const Shelf *shelf = &menu->drafts;
    const int32_t first = add_sheets(page, menu, shelf);
    page->note = shelf->count > 0 ? NULL : "There is none.";
    for (int32_t i = first; i < min_i32(first + CARDS_PER_SHEET, shelf->count); i++) {
        page_add(page, ITEM_DRAFT, i, shelf->cards[i].label)->value =
            phrase("%s", shelf->cards[i].caption);
    }
    page_add(page, ITEM_BACK, 0, "Back");
}

static void add_whereabouts(Page *page, const Menu *menu)
{
    if (menu->in_page) {
        page_add(page, ITEM_ACTION, MENU_DOWNLOAD, "Download");
        return;
    }
    page_add(page, ITEM_ACTION, MENU_SHOW_FOLDER, "Open its folder");
    page_add(page, ITEM_ACTION, MENU_COPY_PATH,
             menu->copied_path ? "Copied its path" : "Copy its path");
}

static void add_unsaved_work(Page *page, const Menu *menu)
{
    for (int32_t i = 0; i < menu->drafts.count; i++) {
        const WorldCard *draft = &menu->drafts.cards[i];
        if (strcmp(draft->path.text, menu->card.path.text) == 0) {
            page_add(page, ITEM_DRAFT, i, "Continue unsaved work")->value =
                phrase("%s", draft->caption);
            return;
        }
    }
}

/* Over a game, where a drop may bring it unawares, the safe answer is the one that is selected. */
void card_page_build(Page *page, const Menu *menu)
{
    const WorldCard *card = &menu->card;
    page->title = card->label;
    if (card->draft[0]) {
        page_write_note(page, phrase("Unsaved work · %s", card->caption));
        page_add(page, ITEM_START, ACTIVITY_BUILD, "Continue");
        page_add(page, ITEM_ASK, MENU_DELETE, "Throw it away");
        page_add(page, ITEM_BACK, 0, "Back");
        return;
    }
    page->card = card;
    if (menu->game.under_way) {
        page->note = menu->game.hosts ? "Opening it ends this round. Friends stay connected."
                                      : "Opening it leaves the game that you are in.";
        page_add(page, ITEM_BACK, 0, "Stay in this game");
    } else if (card->in_library && !menu->in_page) {
        page_write_note(page, page_readable(card->path.text));
    }
    const bool to_build = menu_has_page(menu, PAGE_BUILD);
    if (to_build) {
        add_unsaved_work(page, menu);
    }
    page_add(page, ITEM_START, to_build ? ACTIVITY_BUILD : ACTIVITY_COOP,
             to_build ? "Build" : "Play");
    page_add(page, ITEM_START, to_build ? ACTIVITY_COOP : ACTIVITY_BUILD,
             to_build ? "Play" : "Build");
    if (card->in_library) {
        add_whereabouts(page, menu);
        page_add(page, ITEM_ASK, MENU_DELETE, "Delete");
    }
    if (!menu->game.under_way) {
        page_add(page, ITEM_BACK, 0, "Back");
    }
}

void save_page_build(Page *page, const Menu *menu)
{
    const GameFacts *game = &menu->game;
    const bool is_ours = game->owns_draft;
    page->title = is_ours ? "Save this world" : "Keep a copy of this world";
    page->note = menu->message.text[0] ? menu->message.text
                 : is_ours             ? "It will be among your worlds, under this name."
                           : "It will be among your worlds. The game here goes on unchanged.";
    page_add_field(page, ITEM_SAVE_NAME, MENU_SAVE, "Name", &menu->save_name)->hint =
        game->save_name.text;
    page_add(page, ITEM_ACTION, MENU_SAVE, is_ours ? "Save" : "Keep it");
    if (game->saves_on_server) {
        page_add(page, ITEM_ACTION, MENU_SAVE_THERE, "Save it on the server instead");
    }
    if (menu->in_page) {
        page_add(page, ITEM_ACTION, MENU_DOWNLOAD_ONLY, "Only download it");
    }
    page_add(page, ITEM_BACK, 0, "Back");
}

void saved_page_build(Page *page, const Menu *menu)
{
    if (!menu->in_page) {
        page_write_note(page, phrase("It is in Choose a world, Host and Build. To share it, send\n"
                                     "%.240s",
                                     page_readable(menu->saved_card.path.text).text));
    } else if (menu->forgets_files) {
        page->note = "This browser keeps it only until the page is closed, so download it.";
    } else {
        page->note = "This browser keeps it, in Choose a world and Build. Download it to share it, "
                     "or to be safe if the browser's data is cleared.";
    }
    page_add(page, ITEM_BACK, 0, "Done");
    add_whereabouts(page, menu);
}
