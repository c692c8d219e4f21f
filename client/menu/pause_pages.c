#include "client/menu/pause_pages.h"

#include <string.h>

void pause_page_build(Page *page, const Menu *menu)
{
    const GameFacts *game = &menu->game;
    const bool hosts = menu->invitation.count > 0;
    page->title = game->stops_time ? "Paused" : "The game goes on";
    page->note = game->lacks.text;
    page_add(page, ITEM_BACK, 0, "Continue");
    if (hosts) {
        page_add(page, ITEM_OPEN, PAGE_INVITE, "Invite friends");
    }
    page_add(page, ITEM_OPEN, PAGE_SETTINGS, "Settings");
    if (game->has_way_back) {
        page_add(page, ITEM_ACTION, MENU_GO_TO_HUB, "Back to the hub");
    } else if (game->in_campaign) {
        page_add(page, ITEM_OPEN, PAGE_WARDROBE, "Colour and hat");
    }
    if (game->has_scene && (!game->stops_time || game->spectating)) { /* Alone, whom to watch? */
        page_add(page, ITEM_ACTION, MENU_SPECTATE,
                 game->spectating ? "Stop spectating" : "Spectate");
    }
    if (hosts) {
        page_add(page, ITEM_OPEN, PAGE_CHANGE, "Change world or mode");
        page_add(page, ITEM_OPEN, PAGE_GUESTS, "Players and password");
    }
    page_add(page, ITEM_ACTION, MENU_LEAVE, "Leave this game");
    if (!menu->in_page) {
        page_add(page, ITEM_ACTION, MENU_QUIT, "Quit");
    }
}

void invite_page_build(Page *page, const Menu *menu)
{
    page->note = menu->invitation.advice.text;
    page_add(page, ITEM_BACK, 0, menu->stack.depth > 1 ? "Back" : "Play");
    for (int32_t i = 0; i < menu->invitation.count; i++) {
        const WayIn *way = &menu->invitation.ways[i];
        const bool copied = strcmp(way->text, menu->copied.text) == 0;
        page_add(page, ITEM_WAY_IN, i, phrase("%s %s", copied ? "Copied" : "Copy", way->name).text)
            ->value = phrase("%s", way->text);
    }
}

void guests_page_build(Page *page, const Menu *menu)
{
    const Guests *guests = &menu->game.guests;
    page->note = guests->count > 0 ? "A new password is asked only of those who join later."
                                   : "Nobody else is here.";
    page_add_field(page, ITEM_HOST_PASSWORD, MENU_LOCK, "Password", &menu->host_password)->hint =
        "None";
    for (int32_t i = 0; i < guests->count; i++) {
        page_add(page, ITEM_GUEST, i, phrase("Kick %s", guests->items[i].name).text)->shape =
            ITEM_AS_CHIP;
    }
    page_add(page, ITEM_BACK, 0, "Back");
}

/* The safe answer is the one that is selected. */
void question_page_build(Page *page, const Menu *menu)
{
    const Question *question = &menu->question;
    const Guests *guests = &menu->game.guests;
    if (question->action == MENU_KICK) {
        page->title = "Kick this player?";
        page_write_note(page, phrase("%s can join again, unless you set a new password.",
                                     question->guest.name));
        page_add(page, ITEM_BACK, 0, "Back");
        page_add(page, ITEM_YES, 0, phrase("Kick %s", question->guest.name).text);
        return;
    }
    page->title = "Leave your friends behind?";
    const Phrase who = guests->count == 1 ? phrase("%s", guests->items[0].name)
                                          : phrase("the %d other players", guests->count);
    page_write_note(page, phrase("You are the host, so the game ends for %s too.", who.text));
    page_add(page, ITEM_BACK, 0, "Stay");
    page_add(page, ITEM_YES, 0, question->action == MENU_QUIT ? "Quit anyway" : "Leave anyway");
}
