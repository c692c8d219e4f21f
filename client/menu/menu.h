/* The menus, as a state that inputs change. They do nothing themselves, but give actions, and need
 * no window until they are drawn. */
#pragma once
#include "client/discovery/server_list.h"
#include "client/input/line_editor.h"
#include "client/menu/file_browser.h"
#include "client/menu/game_choice.h"
#include "client/menu/guests.h"
#include "client/menu/invitation.h"
#include "client/menu/shelf.h"
#include "client/render/world_thumbnails.h"
#include "client/settings/preferences.h"
#include "shared/formats/shipped_worlds.h"

typedef enum {
    PAGE_NONE, /* The game has the screen. */
    PAGE_TITLE,
    PAGE_WELCOME,
    PAGE_NEW_CAMPAIGN,
    PAGE_WORLDS,
    PAGE_FILES,
    PAGE_BUILD,
    PAGE_SHIPPED, /* To build on. */
    PAGE_LIBRARY,
    PAGE_DRAFTS,
    PAGE_CARD, /* What can be done with one file or draft. */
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
    PAGE_OPEN_UP, /* A draft that was being built alone. */
    PAGE_BUILDERS,
    PAGE_BUILDER,
    PAGE_SAVE,
    PAGE_SAVED,
    PAGE_QUESTION,
    PAGE_SETTINGS,
    PAGE_WARDROBE,
    PAGE_KEYS,
    PAGE_COUNT,
} PageId;

typedef enum {
    MENU_NONE,
    MENU_PLAY,       /* Alone, with the `choice` and `activity`. */
    MENU_PLAY_ANEW,  /* The same, after putting that campaign's progress aside. */
    MENU_HOST,       /* As MENU_PLAY, for others to join. */
    MENU_CHANGE,     /* The game that we host, to the `choice` and `activity`. */
    MENU_LOCK,       /* It has a new `host_password`. */
    MENU_KICK,       /* The guest in `question`. */
    MENU_PERMIT,     /* That guest is to build, or not, as its `may_build` says. */
    MENU_PERMIT_ALL, /* `guests_watch` has changed. */
    MENU_REVERT,     /* That guest's edits. */
    MENU_OPEN_UP,    /* Host the draft that is being built alone. */
    MENU_JOIN,       /* At `address`. */
    MENU_PASSWORD,   /* Join the same server again, with `password`. */
    MENU_TRUST,      /* The same, accepting its new key. */
    MENU_RENAME,     /* The name has been typed to its end. */
    MENU_COPY,       /* Put `copied` on the clipboard. */
    MENU_WELCOMED,   /* The first start's questions have been answered. */
    MENU_SAVE,       /* The game's world, under menu_save_name, asking before it replaces one. */
    MENU_SAVE_OVER,
    MENU_SAVE_THERE,    /* On another's server. */
    MENU_DOWNLOAD_ONLY, /* In place of saving. */
    MENU_DOWNLOAD,      /* These four are of menu_card. */
    MENU_SHOW_FOLDER,
    MENU_COPY_PATH,
    MENU_DELETE,
    MENU_PICK_FILE, /* With the browser's own picker. */
    MENU_GO_TO_HUB,
    MENU_SPECTATE, /* Or stop. */
    MENU_LEAVE,
    MENU_QUIT,
    MENU_APPLY, /* The preferences have changed. */
} MenuAction;

/* What is asked before an action that cannot be taken back, or that others will feel. */
typedef struct Question {
    MenuAction action;
    Guest guest;
} Question;

/* What the pause menu knows of the game under way. */
typedef struct GameFacts {
    bool under_way;
    bool hosts; /* For friends. */
    bool is_guest;
    bool stops_time;
    bool has_scene;
    bool spectating;
    bool changing; /* What the host has chosen is being loaded. */
    bool in_campaign;
    bool has_way_back; /* To a hub. */
    Phrase lacks;      /* See World.lacks. */
    Guests guests;

    Activity activity;
    bool owns_draft;  /* Our own server has one, which is being built or played. */
    bool unsaved;     /* There is work that none of the player's worlds holds, */
    bool unconfirmed; /* and some of it is not yet on the disk at all. */
    bool saves_on_server;
    Guests visitors;  /* The guests, and those who have left. */
    Phrase save_name; /* What is offered. */
} GameFacts;

enum { MAX_MENU_DEPTH = 10 };

/* The pages that are open, the front one at `depth`, and what is selected in each. */
typedef struct PageStack {
    PageId pages[MAX_MENU_DEPTH];
    int32_t selections[MAX_MENU_DEPTH];
    float scrolls[MAX_MENU_DEPTH]; /* Points, of a page that is taller than the canvas. */
    int32_t depth;
} PageStack;

typedef struct Menu {
    Preferences *preferences; /* Borrowed. */
    WorldThumbnails *gallery; /* Borrowed. Only drawing needs it. */
    bool in_page;             /* Of a browser, which cannot host, search, quit or choose vsync. */
    bool forgets_files;       /* That browser keeps nothing for the next visit. */
    ShippedWorlds worlds;     /* All that are shipped. */
    bool locked[MAX_SHIPPED_WORLDS];  /* Those of them that the campaign has not opened yet. */
    Shelf templates, library, drafts; /* The caller fills and frees them. */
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
    int32_t world;        /* Of `worlds`, for CHOICE_WORLD. */
    WorldCard card;       /* For CHOICE_CARD, and the pages about one. */
    WorldCard saved_card; /* For PAGE_SAVED. */
    Path folder;          /* For CHOICE_ORIGINAL. */
    Activity activity;
    FileBrowser files; /* The caller updates it, and closes it when its page has gone. */
    LineEditor wanted; /* What the cards that are shown must mention, */
    int32_t sheet;     /* and which CARDS_PER_SHEET of those. */
    Question question;
    bool opens_router;
    bool guests_watch; /* Unless they are allowed to build, one by one. */
    WayIn copied;
    bool copied_path;
    LineEditor address, password, host_password, name, save_name;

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
/* Returns to the page before, which there must be. */
void menu_close(Menu *menu);
/* Returns to the game or the title, or to the first start's questions if they are unanswered. */
void menu_close_all(Menu *menu);
/* Opens one with a message, which is made to begin as a sentence does. */
void menu_tell(Menu *menu, PageId page, const char *text);
/* Changes the choice too, if it is not one for that mode. */
void menu_set_activity(Menu *menu, Activity activity);
PageId menu_page(const Menu *menu);
/* Selects an item of the page in front. */
void menu_select(Menu *menu, int32_t item);
void menu_scroll_to(Menu *menu, float scroll);
/* Whether it is in front, or Back would lead to it. */
bool menu_has_page(const Menu *menu, PageId page);
/* The one that the page in front is about. */
const WorldCard *menu_card(const Menu *menu);
/* Whether what is chosen now goes back to a host's page, and starts nothing. */
bool menu_chooses_for_host(const Menu *menu);

void menu_ask(Menu *menu, MenuAction action);
/* For an action that ends the game. Gives it back, unless there are guests or unsaved work, when it
 * asks first. */
MenuAction menu_ask_to_leave(Menu *menu, MenuAction action);
/* Opens the page that saves the game's world, or keeps a copy of it. */
void menu_ask_to_save(Menu *menu);
/* What was typed there, or else what was offered. */
const char *menu_save_name(const Menu *menu);
/* Offers to play or build a file that has come from outside. `title` is its world's name. */
void menu_offer_file(Menu *menu, const char *path, const char *title);
