/* A page of the menus: a title, a note and some items. */
#pragma once
#include "client/menu/menu.h"
#include "client/ui/theme.h"

/* What an item is, and so what its `index` means. */
typedef enum {
    ITEM_OPEN,   /* A PageId. */
    ITEM_ACTION, /* A MenuAction. */
    ITEM_BACK,
    ITEM_YES,     /* To the menu's question. */
    ITEM_ASK,     /* A MenuAction, which is asked about first. */
    ITEM_SERVER,  /* One of the listings. */
    ITEM_WAY_IN,  /* One of the invitation's. */
    ITEM_GUEST,   /* One of the game's. */
    ITEM_BUILDER, /* One of its visitors. */
    ITEM_HAT,     /* A Hat. */
    ITEM_KEY,     /* A Control. */
    ITEM_RESET_KEYS,
    /* Those that choose what to play. */
    ITEM_CHOICE,   /* A ChoiceKind. */
    ITEM_ANEW,     /* The same, of a campaign. */
    ITEM_WORLD,    /* One of the menu's worlds. */
    ITEM_TEMPLATE, /* These three: a card on their shelf. */
    ITEM_OWN_WORLD,
    ITEM_DRAFT,
    ITEM_START,  /* The Activity in which to open the menu's card. */
    ITEM_SWITCH, /* The Activity in which to go on with the draft. */
    ITEM_BROWSE, /* The ChoiceKind that it is for. */
    ITEM_ENTRY,  /* One that the file browser shows. */
    ITEM_FOLDER_UP,
    ITEM_THIS_FOLDER,
    /* Those that step left and right. */
    ITEM_DIAL, /* One of DIALS. */
    ITEM_ROUTER,
    ITEM_COLOUR,
    ITEM_MAY_BUILD,
    ITEM_ALL_MAY_BUILD,
    ITEM_SHEET, /* How many there are. */
    ITEM_MODE,
    /* Those that are typed in, and the MenuAction that Enter gives. */
    ITEM_ADDRESS,
    ITEM_PASSWORD,
    ITEM_HOST_PASSWORD,
    ITEM_PATH,
    ITEM_NAME,
    ITEM_WANTED,
    ITEM_SAVE_NAME,
} MenuItemKind;

typedef enum {
    ITEM_AS_ROW,    /* With its value to the right. */
    ITEM_AS_BUTTON, /* A row with its value below the label, as the next two have. */
    ITEM_AS_CHIP,   /* Several to a line. */
    ITEM_AS_TILE,   /* The same, under a picture. */
} ItemShape;

typedef struct Item {
    MenuItemKind kind;
    int32_t index;
    ItemShape shape;
    Phrase label;
    Phrase value;          /* May be empty. */
    const char *hint;      /* Shown in an empty field. May be NULL. */
    const char *picture;   /* A tile's: the key of a shipped world, */
    const WorldCard *card; /* or else this. */
    bool dimmed;
} Item;

enum { MAX_ITEMS = MAX_GUESTS + 2 };

typedef struct Page {
    PageId id;
    const char *title;
    const char *note; /* Borrowed from the menu, or the next. May be NULL. */
    Phrase own_note;
    bool has_portrait;
    Appearance portrait;
    const WorldCard *card; /* Whose picture is there instead, or NULL. */
    Item items[MAX_ITEMS];
    int32_t count;
    int32_t selected;
    bool shows_selection;
    bool by_touch;
    float scroll;
} Page;

Item *page_add(Page *page, MenuItemKind kind, int32_t index, const char *label);
Item *page_add_field(Page *page, MenuItemKind kind, MenuAction on_enter, const char *label,
                     const LineEditor *line);
void page_add_chip(Page *page, MenuItemKind kind, int32_t index, const char *label);
/* The chip that finds a world file. */
void page_add_browse(Page *page, const Menu *menu);
/* The row that says whether guests may build. */
void page_add_builders(Page *page, const Menu *menu);
void page_write_note(Page *page, Phrase note);
/* A file's name may be any bytes. A long one keeps its end, which says the most. */
Phrase page_readable(const char *name);

static inline bool item_chooses_game(const Item *item)
{
    return item->kind >= ITEM_CHOICE && item->kind <= ITEM_THIS_FOLDER;
}

static inline bool item_steps(const Item *item)
{
    return item->kind >= ITEM_DIAL && item->kind <= ITEM_MODE;
}

static inline bool item_is_field(const Item *item)
{
    return item->kind >= ITEM_ADDRESS;
}
