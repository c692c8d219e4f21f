#include "client/menu/join_pages.h"

static Phrase describe(const Listing *listing)
{
    const QueryInfo *info = &listing->info;
    if (!listing->answers) {
        return phrase("no answer");
    }
    if (info->protocol != PROTOCOL_VERSION) {
        return phrase("another version");
    }
    return phrase("%s%u/%u players · %d ms", info->password ? "locked · " : "", info->players,
                  info->max_players, listing->ping);
}

void join_page_build(Page *page, const Menu *menu)
{
    page->note = menu->in_page ? "Paste the link that the host has sent."
                 : menu->listings.count > 0
                     ? "Type an address, or pick a recent server or one on your network."
                     : "Type an address. Looking for games on your network…";
    page_add_field(page, ITEM_ADDRESS, MENU_JOIN, "Address", &menu->address);
    page_add(page, ITEM_ACTION, MENU_JOIN, "Join");
    for (uint32_t i = 0; i < menu->listings.count; i++) {
        const Listing *listing = &menu->listings.items[i];
        const Phrase label = listing->answers
                                 ? phrase("%.60s · %s", listing->address, listing->info.name)
                                 : phrase("%s", listing->address);
        page_add(page, ITEM_SERVER, (int32_t)i, label.text)->value = describe(listing);
    }
    page_add(page, ITEM_BACK, 0, "Back");
}

void wait_page_build(Page *page, const Menu *menu)
{
    page_add(page, ITEM_ACTION, MENU_LEAVE, menu->by_touch ? "Cancel" : "Cancel (Esc)");
}

void password_page_build(Page *page, const Menu *menu)
{
    page->note = menu->message.text;
    page_add_field(page, ITEM_PASSWORD, MENU_PASSWORD, "Password", &menu->password);
    page_add(page, ITEM_ACTION, MENU_PASSWORD, "Join");
    page_add(page, ITEM_BACK, 0, "Back");
}

/* The safe choice is the one that is selected. */
void notice_page_build(Page *page, const Menu *menu)
{
    page->note = menu->message.text;
    page_add(page, ITEM_BACK, 0, "Back");
    if (page->id == PAGE_NEW_KEY) {
        page_add(page, ITEM_ACTION, MENU_TRUST, "Trust the new key and join");
    } else {
        page->title = menu->heading ? menu->heading : "That did not work";
    }
}
