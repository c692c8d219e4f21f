/* A page of the menus: a title, a note and some items. */
#pragma once
#include "client/menu/menu.h"
#include "client/ui/theme.h"

/* What an item is, and so what its `index` means. */
typedef enum {
    ITEM_OPEN,   /* A PageId. */
    ITEM_ACTION, /* A MenuAction. */
    ITEM_BACK,
    ITEM_YES,    /* To the menu's question. */
    ITEM_SERVER, /* One of the listings. */
    ITEM_WAY_IN, /* One of the invitation's. */
    ITEM_GUEST,  /* One of the game's. */
    ITEM_HAT,    /* A Hat. */
    ITEM_KEY,    /* A Control. */
    ITEM_RESET_KEYS,
    /* Those that choose what to play. */
    ITEM_CHOICE, /* A ChoiceKind. */
    ITEM_ANEW,   /* The same, of a campaign. */
    ITEM_WORLD,  /* One of the menu's worlds. */
    ITEM_BROWSE, /* The ChoiceKind that it is for. */
    ITEM_ENTRY,  /* One that the file browser shows. */
    ITEM_FOLDER_UP,
    ITEM_THIS_FOLDER,
    /* Those that step left and right. */
    ITEM_DIAL, /* One of DIALS. */
    ITEM_ROUTER,
    ITEM_COLOUR,
    ITEM_SHEET,
    ITEM_MODE,
    /* Those that are typed in, and the MenuAction that Enter gives. */
    ITEM_ADDRESS,
    ITEM_PASSWORD,
    ITEM_HOST_PASSWORD,
    ITEM_PATH,
    ITEM_NAME,
} ItemKind;

typedef enum {
    ITEM_AS_ROW,    /* With its value to the right. */
    ITEM_AS_BUTTON, /* A row with its value below the label, as the next two have. */
    ITEM_AS_CHIP,   /* Several to a line. */
    ITEM_AS_TILE,   /* The same, under a picture. */
} ItemShape;

typedef struct Item {
    ItemKind kind;
    int32_t index;
    ItemShape shape;
    Phrase label;
    Phrase value;        /* May be empty. */
    const char *hint;    /* Shown in an empty field. May be NULL. */
    const char *picture; /* A tile's: the key of a world. */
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
    Item items[MAX_ITEMS];
    int32_t count;
    int32_t selected;
    bool shows_selection;
    bool by_touch;
    float scroll;
} Page;

Item *page_add(Page *page, ItemKind kind, int32_t index, const char *label);
Item *page_add_field(Page *page, ItemKind kind, MenuAction on_enter, const char *label,
                     const LineEditor *line);
void page_write_note(Page *page, Phrase note);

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
