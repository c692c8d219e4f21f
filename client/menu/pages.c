#include "client/menu/pages.h"

#include "client/menu/build_pages.h"
#include "client/menu/join_pages.h"
#include "client/menu/pause_pages.h"
#include "client/menu/play_pages.h"
#include "client/menu/question_page.h"
#include "client/menu/settings_pages.h"

static const struct {
    const char *title;
    void (*build)(Page *page, const Menu *menu);
} PAGES[PAGE_COUNT] = {
    [PAGE_TITLE] = { NULL, title_page_build },
    [PAGE_WELCOME] = { "Welcome to Blupi Online", welcome_page_build },
    [PAGE_NEW_CAMPAIGN] = { "Start from the beginning?", new_campaign_page_build },
    [PAGE_WORLDS] = { "Choose a world", worlds_page_build },
    [PAGE_FILES] = { NULL, files_page_build },
    [PAGE_BUILD] = { "Build", build_page_build },
    [PAGE_SHIPPED] = { "Build on one of the game's worlds", shipped_page_build },
    [PAGE_LIBRARY] = { "Your worlds", library_page_build },
    [PAGE_DRAFTS] = { "Unsaved work", drafts_page_build },
    [PAGE_CARD] = { NULL, card_page_build },
    [PAGE_HOST] = { "Host a game", host_page_build },
    [PAGE_JOIN] = { "Join a game", join_page_build },
    [PAGE_WAIT] = { NULL, wait_page_build },
    [PAGE_PASSWORD] = { "Password", password_page_build },
    [PAGE_NEW_KEY] = { "The server's key has changed", notice_page_build },
    [PAGE_NOTICE] = { NULL, notice_page_build },
    [PAGE_PAUSE] = { NULL, pause_page_build },
    [PAGE_INVITE] = { "Invite friends", invite_page_build },
    [PAGE_CHANGE] = { "Change world or mode", change_page_build },
    [PAGE_GUESTS] = { "Players and password", guests_page_build },
    [PAGE_OPEN_UP] = { "Build with friends", open_up_page_build },
    [PAGE_BUILDERS] = { "Who may build", builders_page_build },
    [PAGE_BUILDER] = { NULL, builder_page_build },
    [PAGE_SAVE] = { NULL, save_page_build },
    [PAGE_SAVED] = { "Saved", saved_page_build },
    [PAGE_QUESTION] = { NULL, question_page_build },
    [PAGE_SETTINGS] = { "Settings", settings_page_build },
    [PAGE_WARDROBE] = { "Colour and hat", wardrobe_page_build },
    [PAGE_KEYS] = { "Keys", keys_page_build },
};

void page_build(Page *page, const Menu *menu)
{
    const PageId id = menu_page(menu);
    *page = (Page){ id,
                    PAGES[id].title,
                    .selected = menu->stack.selections[menu->stack.depth],
                    .shows_selection = !menu->by_touch || menu->field_tapped,
                    .by_touch = menu->by_touch,
                    .scroll = menu->stack.scrolls[menu->stack.depth] };
    if (PAGES[id].build) {
        PAGES[id].build(page, menu);
    }
    page->selected = clamp_i32(page->selected, 0, max_i32(page->count - 1, 0));
}
