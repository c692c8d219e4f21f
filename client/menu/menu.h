/* The menus, as a state that inputs change. They do nothing themselves, but give actions, and need
 * no window until they are drawn. */
#pragma once
#include "client/discovery/server_list.h"
#include "client/input/line_editor.h"
#include "client/menu/invitation.h"
#include "client/settings/preferences.h"
#include "shared/formats/campaign.h"

typedef enum {
    PAGE_NONE, /* The game has the screen. */
    PAGE_TITLE,
    PAGE_WORLDS,
    PAGE_HOST,
    PAGE_JOIN,
    PAGE_WAIT,
    PAGE_PASSWORD,
    PAGE_NEW_KEY,
    PAGE_NOTICE,
    PAGE_PAUSE,
    PAGE_INVITE,
    PAGE_SETTINGS,
    PAGE_KEYS,
    PAGE_COUNT,
} PageId;

typedef enum {
    MENU_NONE,
    MENU_PLAY,     /* Alone, in the chosen `world` and `mode`. */
    MENU_HOST,     /* The same, for others to join. */
    MENU_JOIN,     /* At `address`. */
    MENU_PASSWORD, /* Join the same server again, with `password`. */
    MENU_TRUST,    /* The same, accepting its new key. */
    MENU_RENAME,   /* The name has been typed to its end. */
    MENU_COPY,     /* Put `copied` on the clipboard. */
    MENU_LEAVE,
    MENU_QUIT,
    MENU_APPLY, /* The preferences have changed. */
} MenuAction;

enum { MAX_MENU_DEPTH = 4 };

typedef struct Menu {
    Preferences *preferences; /* Borrowed. */
    bool in_page;             /* Of a browser, which cannot host, search, quit or choose vsync. */
    Campaign campaign;
    Listings listings;
    Invitation invitation; /* Empty unless we host. */

    /* The pages that are open, the front one at `depth`, and what is selected in each. */
    PageId pages[MAX_MENU_DEPTH];
    int32_t selections[MAX_MENU_DEPTH];
    float scrolls[MAX_MENU_DEPTH]; /* Points, of a page that is taller than the canvas. */
    int32_t depth;
    bool by_touch; /* Set by the caller. Then nothing shows as selected, but a field just tapped. */
    bool field_tapped;
    bool awaits_key; /* For the selected control. */

    int32_t world; /* 0 for the whole campaign, or else an index into it plus 1. */
    int32_t mode;
    bool opens_router;
    WayIn copied;
    LineEditor address, password, name;

    /* Set by the caller, for the page that is open. */
    Error message;
    float progress; /* See loading_draw. */
    bool stops_time;
} Menu;

/* Shows a page in place of all that are open. */
void menu_show(Menu *menu, PageId page);
/* Shows one from which Back returns to the present one. */
void menu_open(Menu *menu, PageId page);
PageId menu_page(const Menu *menu);
