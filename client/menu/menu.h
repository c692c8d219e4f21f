/* The menus, as a state that inputs change. They do nothing themselves, but give actions, and need
 * no window until they are drawn. */
#pragma once
#include "client/discovery/server_list.h"
#include "client/input/line_editor.h"
#include "client/menu/file_browser.h"
#include "client/menu/game_choice.h"
#include "client/menu/guests.h"
#include "client/menu/invitation.h"
#include "client/render/gallery.h"
#include "client/settings/preferences.h"
#include "shared/formats/shipped_worlds.h"

typedef enum {
    PAGE_NONE, /* The game has the screen. */
    PAGE_TITLE,
    PAGE_WELCOME,
    PAGE_NEW_CAMPAIGN,
    PAGE_WORLDS,
    PAGE_FILES,
    PAGE_HOST,
    PAGE_JOIN,
    PAGE_WAIT,
    PAGE_PASSWORD,
    PAGE_NEW_KEY,
    PAGE_NOTICE,
    PAGE_PAUSE,
    PAGE_INVITE,
    PAGE_CHANGE,
    PAGE_GUESTS,
    PAGE_QUESTION,
    PAGE_SETTINGS,
    PAGE_WARDROBE,
    PAGE_KEYS,
    PAGE_COUNT,
} PageId;

typedef enum {
    MENU_NONE,
    MENU_PLAY,      /* Alone, with the `choice` and `mode`. */
    MENU_PLAY_ANEW, /* The same, after putting that campaign's progress aside. */
    MENU_HOST,      /* As MENU_PLAY, for others to join. */
    MENU_CHANGE,    /* The game that we host, to the `choice` and `mode`. */
    MENU_LOCK,      /* It has a new `host_password`. */
    MENU_KICK,      /* The guest in `question`. */
    MENU_JOIN,      /* At `address`. */
    MENU_PASSWORD,  /* Join the same server again, with `password`. */
    MENU_TRUST,     /* The same, accepting its new key. */
    MENU_RENAME,    /* The name has been typed to its end. */
    MENU_COPY,      /* Put `copied` on the clipboard. */
    MENU_WELCOMED,  /* The first start's questions have been answered. */
    MENU_GO_TO_HUB,
    MENU_SPECTATE, /* Or stop. */
    MENU_LEAVE,
    MENU_QUIT,
    MENU_APPLY, /* The preferences have changed. */
} MenuAction;

/* What is asked before an action that others will feel. */
typedef struct Question {
    MenuAction action;
    Guest guest;
} Question;

/* What the pause menu knows of the game under way. */
typedef struct GameFacts {
    bool stops_time;
    bool has_scene;
    bool spectating;
    bool changing; /* What the host has chosen is being loaded. */
    bool in_campaign;
    bool has_way_back; /* To a hub. */
    Phrase lacks;      /* See World.lacks. */
    Guests guests;
} GameFacts;

enum { MAX_MENU_DEPTH = 8 };

/* The pages that are open, the front one at `depth`, and what is selected in each. */
typedef struct PageStack {
    PageId pages[MAX_MENU_DEPTH];
    int32_t selections[MAX_MENU_DEPTH];
    float scrolls[MAX_MENU_DEPTH]; /* Points, of a page that is taller than the canvas. */
    int32_t depth;
} PageStack;

typedef struct Menu {
    Preferences *preferences; /* Borrowed. */
    Gallery *gallery;         /* Borrowed. Only drawing needs it. */
    bool in_page;             /* Of a browser, which cannot host, search, quit or choose vsync. */
    ShippedWorlds campaign;   /* The released worlds. */
    ShippedWorlds worlds;     /* All that are shipped. */
    SavedGame saved[CAMPAIGN_CHOICES];
    Path original;    /* The folder from which a campaign was last played, or empty. */
    bool is_homemade; /* That folder is not the original game's. */
    Listings listings;
    Invitation invitation; /* Empty unless we host. */

    PageStack stack;
    bool by_touch; /* Set by the caller. Then nothing shows as selected, but a field just tapped. */
    bool field_tapped;
    bool awaits_key; /* For the selected control. */

    ChoiceKind choice;
    int32_t world; /* Of `worlds`, for CHOICE_WORLD. */
    Path file;     /* For CHOICE_FILE. */
    Path folder;   /* For CHOICE_ORIGINAL. */
    Mode mode;
    FileBrowser files; /* The caller updates it, and closes it when its page has gone. */
    Question question;
    bool opens_router;
    WayIn copied;
    LineEditor address, password, host_password, name;

    /* Set by the caller, for the page that is open. */
    Error message;
    const char *heading; /* A notice's, or NULL for the usual one. */
    float progress;      /* See loading_draw. */
    GameFacts game;
} Menu;

/* Shows a page in place of all that are open. */
void menu_show(Menu *menu, PageId page);
/* Shows one from which Back returns to the present one. */
void menu_open(Menu *menu, PageId page);
/* Opens one with a message, which is made to begin as a sentence does. */
void menu_tell(Menu *menu, PageId page, const char *text);
PageId menu_page(const Menu *menu);
/* Selects an item of the page in front. */
void menu_select(Menu *menu, int32_t item);
void menu_scroll_to(Menu *menu, float scroll);
/* Whether it is in front, or Back would lead to it. */
bool menu_has_page(const Menu *menu, PageId page);
/* For MENU_LEAVE and MENU_QUIT. Gives that action, unless there are guests, when it asks first. */
MenuAction menu_ask_to_leave(Menu *menu, MenuAction action);
