#include "client/menu/pages.h"

#include <ctype.h>
#include <string.h>

static Item *add(Page *page, ItemKind kind, int32_t index, const char *label)
{
    Item *item = &page->items[page->count++];
    *item = (Item){ kind, index, .label = phrase("%s", label) };
    return item;
}

/* "step-left" becomes "Step left". */
static Phrase in_words(const char *name)
{
    Phrase words = phrase("%s", name);
    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    for (char *dash; (dash = strchr(words.text, '-'));) {
        *dash = ' ';
    }
    return words;
}

static void add_quit(Page *page, const Menu *menu)
{
    if (!menu->in_page) {
        add(page, ITEM_ACTION, MENU_QUIT, "Quit");
    }
}

static void build_title(Page *page, const Menu *menu)
{
    add(page, ITEM_ACTION, MENU_PLAY, "Play");
    add(page, ITEM_OPEN, PAGE_WORLDS, "Choose a world");
    if (!menu->in_page) {
        add(page, ITEM_OPEN, PAGE_HOST, "Host a game");
    }
    add(page, ITEM_OPEN, PAGE_JOIN, "Join a game");
    add(page, ITEM_OPEN, PAGE_SETTINGS, "Settings");
    add_quit(page, menu);
}

static void build_new_game(Page *page, const Menu *menu)
{
    const bool hosts = page->id == PAGE_HOST;
    page->note = hosts ? "Anyone who can reach this computer can join. Friends on your network "
                         "will find it under Join a game. For friends elsewhere, open the router."
                       : NULL;
    add(page, ITEM_WORLD, 0, "World")->value =
        in_words(menu->world > 0 ? menu->campaign.names[menu->world - 1] : "all in turn");
    add(page, ITEM_MODE, 0, "Mode")->value = phrase(menu->mode == MODE_RACE ? "Race" : "Co-op");
    if (hosts) {
        add(page, ITEM_ROUTER, 0, "Open the router")->value =
            phrase(menu->opens_router ? "On" : "Off");
    }
    add(page, ITEM_ACTION, hosts ? MENU_HOST : MENU_PLAY, "Start");
    add(page, ITEM_BACK, 0, "Back");
}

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

static void build_join(Page *page, const Menu *menu)
{
    page->note = menu->in_page ? "Paste the link that the host has sent."
                 : menu->listings.count > 0
                     ? "Type an address, or pick a recent server or one on your network."
                     : "Type an address. Looking for games on your network…";
    add(page, ITEM_ADDRESS, MENU_JOIN, "Address")->value = phrase("%s", menu->address.text);
    add(page, ITEM_ACTION, MENU_JOIN, "Join");
    for (uint32_t i = 0; i < menu->listings.count; i++) {
        const Listing *listing = &menu->listings.items[i];
        const Phrase label = listing->answers
                                 ? phrase("%.60s · %s", listing->address, listing->info.name)
                                 : phrase("%s", listing->address);
        add(page, ITEM_SERVER, (int32_t)i, label.text)->value = describe(listing);
    }
    add(page, ITEM_BACK, 0, "Back");
}

static void build_wait(Page *page, const Menu *menu)
{
    add(page, ITEM_ACTION, MENU_LEAVE, menu->by_touch ? "Cancel" : "Cancel (Esc)");
}

static void build_password(Page *page, const Menu *menu)
{
    page->note = menu->message.text;
    add(page, ITEM_PASSWORD, MENU_PASSWORD, "Password")->value = phrase("%s", menu->password.text);
    add(page, ITEM_ACTION, MENU_PASSWORD, "Join");
    add(page, ITEM_BACK, 0, "Back");
}

/* The safe choice is the one that is selected. */
static void build_notice(Page *page, const Menu *menu)
{
    page->note = menu->message.text;
    add(page, ITEM_BACK, 0, "Back");
    if (page->id == PAGE_NEW_KEY) {
        add(page, ITEM_ACTION, MENU_TRUST, "Trust the new key and join");
    }
}

static void build_pause(Page *page, const Menu *menu)
{
    page->title = menu->stops_time ? "Paused" : "The game goes on";
    page->note = menu->message.text[0] ? menu->message.text : NULL;
    add(page, ITEM_BACK, 0, "Continue");
    if (menu->invitation.count > 0) {
        add(page, ITEM_OPEN, PAGE_INVITE, "Invite friends");
    }
    add(page, ITEM_OPEN, PAGE_SETTINGS, "Settings");
    add(page, ITEM_ACTION, MENU_LEAVE, "Leave this game");
    add_quit(page, menu);
}

static void build_invite(Page *page, const Menu *menu)
{
    page->note = menu->invitation.advice.text;
    add(page, ITEM_BACK, 0, menu->depth > 1 ? "Back" : "Play");
    for (int32_t i = 0; i < menu->invitation.count; i++) {
        const WayIn *way = &menu->invitation.ways[i];
        const bool copied = strcmp(way->text, menu->copied.text) == 0;
        add(page, ITEM_WAY_IN, i, phrase("%s %s", copied ? "Copied" : "Copy", way->name).text)
            ->value = phrase("%s", way->text);
    }
}

static void build_settings(Page *page, const Menu *menu)
{
    add(page, ITEM_NAME, MENU_RENAME, "Name")->value = phrase("%s", menu->name.text);
    for (int32_t i = 0; i < DIAL_COUNT; i++) {
        if (menu->in_page && DIALS[i].offset == offsetof(Preferences, vsync)) {
            continue;
        }
        const int32_t value = dial_get(&DIALS[i], menu->preferences);
        add(page, ITEM_DIAL, i, DIALS[i].label)->value =
            DIALS[i].unit ? phrase("%d%s", value, DIALS[i].unit) : phrase(value ? "On" : "Off");
    }
    add(page, ITEM_OPEN, PAGE_KEYS, "Keys");
    add(page, ITEM_BACK, 0, "Back");
}

static void build_keys(Page *page, const Menu *menu)
{
    const Bindings *bindings = &menu->preferences->handling.bindings;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const SDL_Scancode *keys = bindings->keys[control];
        Item *item = add(page, ITEM_KEY, (int32_t)control, in_words(CONTROL_NAMES[control]).text);
        if (menu->awaits_key && item->index == page->selected) {
            item->value = phrase("Press a key, or Esc");
        } else if (keys[1] != SDL_SCANCODE_UNKNOWN) {
            item->value = phrase("%s or %s", key_label(keys[0]).text, key_label(keys[1]).text);
        } else {
            item->value = phrase("%s", key_label(keys[0]).text);
        }
    }
    add(page, ITEM_RESET_KEYS, 0, "Use the usual keys");
    add(page, ITEM_BACK, 0, "Back");
}

static const struct {
    const char *title;
    void (*build)(Page *page, const Menu *menu);
} PAGES[PAGE_COUNT] = {
    [PAGE_TITLE] = { NULL, build_title },
    [PAGE_WORLDS] = { "Choose a world", build_new_game },
    [PAGE_HOST] = { "Host a game", build_new_game },
    [PAGE_JOIN] = { "Join a game", build_join },
    [PAGE_WAIT] = { NULL, build_wait },
    [PAGE_PASSWORD] = { "Password", build_password },
    [PAGE_NEW_KEY] = { "The server's key has changed", build_notice },
    [PAGE_NOTICE] = { "That did not work", build_notice },
    [PAGE_PAUSE] = { NULL, build_pause },
    [PAGE_INVITE] = { "Invite friends", build_invite },
    [PAGE_SETTINGS] = { "Settings", build_settings },
    [PAGE_KEYS] = { "Keys", build_keys },
};

void page_build(Page *page, const Menu *menu)
{
    const PageId id = menu_page(menu);
    *page = (Page){ id,
                    PAGES[id].title,
                    .selected = menu->selections[menu->depth],
                    .shows_selection = !menu->by_touch || menu->field_tapped,
                    .by_touch = menu->by_touch,
                    .scroll = menu->scrolls[menu->depth] };
    if (PAGES[id].build) {
        PAGES[id].build(page, menu);
    }
    page->selected = clamp_i32(page->selected, 0, max_i32(page->count - 1, 0));
}
