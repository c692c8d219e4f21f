#include "client/menu/pause_pages.h"

#include <string.h>

static void add_draft_rows(Page *page, const Menu *menu)
{
    const GameFacts *game = &menu->game;
    page_add(page, ITEM_OPEN, PAGE_SAVE, "Save");
    if (game->activity != ACTIVITY_BUILD) {
        page_add(page, ITEM_SWITCH, ACTIVITY_BUILD, "Back to building");
    } else if (game->hosts) {
        page_add(page, ITEM_OPEN, PAGE_BUILDERS, "Who may build");
        page_add(page, ITEM_SWITCH, ACTIVITY_COOP, "Play it together");
        page_add(page, ITEM_SWITCH, ACTIVITY_RACE, "Race it");
    } else if (!menu->in_page) {
        page_add(page, ITEM_OPEN, PAGE_OPEN_UP, "Build with friends");
    }
}

void pause_page_build(Page *page, const Menu *menu)
{
    const GameFacts *game = &menu->game;
    const bool hosts = menu->invitation.count > 0;
    page->title = game->activity == ACTIVITY_BUILD ? "Building"
                  : game->stops_time               ? "Paused"
                                                   : "The game goes on";
    page->note = game->lacks.text;
    page_add(page, ITEM_BACK, 0, "Continue");
    if (game->owns_draft) {
        add_draft_rows(page, menu);
    }
    if (hosts) {
        page_add(page, ITEM_OPEN, PAGE_INVITE, "Invite friends");
    }
    page_add(page, ITEM_OPEN, PAGE_SETTINGS, "Settings");
    if (game->has_scene && game->is_guest) {
        page_add(page, ITEM_OPEN, PAGE_SAVE, "Keep a copy of this world");
    }
    if (game->has_way_back) {
        page_add(page, ITEM_ACTION, MENU_GO_TO_HUB, "Back to the hub");
    } else if (game->in_campaign) {
        page_add(page, ITEM_OPEN, PAGE_WARDROBE, "Colour and hat");
    }
    if (game->has_scene && game->activity != ACTIVITY_BUILD &&
        (!game->stops_time || game->spectating)) { /* Alone, whom to watch? */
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
    const char *onward = menu->game.activity == ACTIVITY_BUILD ? "Build" : "Play";
    page_add(page, ITEM_BACK, 0, menu->stack.depth > 1 ? "Back" : onward);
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

void builders_page_build(Page *page, const Menu *menu)
{
    const GameFacts *game = &menu->game;
    page->note =
        game->visitors.count > 0
            ? "Choose a player to let them build or stop them, or to take their edits back."
            : "Nobody else has been here.";
    page_add_builders(page, menu);
    for (int32_t i = 0; i < game->visitors.count; i++) {
        const Guest *guest = &game->visitors.items[i];
        Item *item = page_add(page, ITEM_BUILDER, i, guest->name);
        item->shape = ITEM_AS_CHIP;
        item->value = phrase(guest->has_left    ? "Has left"
                             : guest->may_build ? "Builds"
                                                : "Watches");
    }
    page_add(page, ITEM_BACK, 0, "Back");
}

void builder_page_build(Page *page, const Menu *menu)
{
    const Guest *guest = &menu->question.guest;
    page->title = guest->name;
    if (!guest->has_left) {
        page_add(page, ITEM_MAY_BUILD, 0, "May build")->value =
            phrase(guest->may_build ? "Yes" : "No");
    }
    page_add(page, ITEM_ASK, MENU_REVERT, "Take back their edits");
    page_add(page, ITEM_BACK, 0, "Back");
}
