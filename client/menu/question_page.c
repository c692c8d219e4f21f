#include "client/menu/question_page.h"

static const char *fate_of_work(const Menu *menu)
{
    if (!menu->game.owns_draft) {
        return "What was built here stays on the server. You have no copy of it as it is now.";
    }
    if (menu->forgets_files) {
        return "This browser will not keep your changes. They are lost once the page is closed.";
    }
    return menu->game.unconfirmed
               ? "Your latest changes are still being written. Build offers the rest again."
               : "Your changes are not in a saved world. They are kept, and Build offers them "
                 "again.";
}

static void ask_about_leaving(Page *page, const Menu *menu)
{
    const GameFacts *game = &menu->game;
    const Guests *guests = &game->guests;
    Phrase friends = { "" };
    if (guests->count > 0) {
        const Phrase who = guests->count == 1 ? phrase("%s", guests->items[0].name)
                                              : phrase("the %d other players", guests->count);
        friends = phrase("You are the host, so the game ends for %s too.", who.text);
    }
    page->title = game->unsaved ? "Leave without saving?" : "Leave your friends behind?";
    page_write_note(page, game->unsaved ? phrase("%s %.200s", fate_of_work(menu), friends.text)
                                        : friends);
    page_add(page, ITEM_BACK, 0, "Stay");
    if (game->unsaved) {
        page_add(page, ITEM_OPEN, PAGE_SAVE, game->owns_draft ? "Save first" : "Keep a copy first");
    }
    page_add(page, ITEM_YES, 0,
             menu->question.action == MENU_QUIT ? "Quit anyway" : "Leave anyway");
}

static void ask(Page *page, const char *title, Phrase note, const char *yes)
{
    page->title = title;
    page_write_note(page, note);
    page_add(page, ITEM_BACK, 0, "Back");
    page_add(page, ITEM_YES, 0, yes);
}

/* The safe answer is the one that is selected. */
void question_page_build(Page *page, const Menu *menu)
{
    const char *guest = menu->question.guest.name;
    const WorldCard *card = &menu->card;
    switch (menu->question.action) {
    case MENU_KICK:
        ask(page, "Kick this player?",
            phrase("%s can join again, unless you set a new password.", guest),
            phrase("Kick %s", guest).text);
        break;
    case MENU_REVERT:
        ask(page, "Take back this player's edits?",
            phrase("What %s has changed goes back to how it was. Others' later work stays.", guest),
            "Take them back");
        break;
    case MENU_SAVE_OVER:
        ask(page, "Replace that world?",
            phrase("You have one called %s already, and it would be lost.", menu_save_name(menu)),
            "Replace it");
        break;
    case MENU_DELETE:
        ask(page, card->draft[0] ? "Throw this work away?" : "Delete this world?",
            card->draft[0] ? phrase("The unsaved changes to %s are lost for good.", card->label)
                           : phrase("%s is lost for good.", card->label),
            card->draft[0] ? "Throw it away" : "Delete it");
        break;
    default:
        ask_about_leaving(page, menu);
    }
}
