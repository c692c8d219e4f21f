/* What is on each page. A page is built afresh whenever it is needed, so it is never stale. */
#pragma once
#include "client/menu/menu.h"
#include "client/ui/theme.h"

/* What an item is, and so what its `index` means. */
typedef enum {
    ITEM_OPEN,   /* A PageId. */
    ITEM_ACTION, /* A MenuAction. */
    ITEM_BACK,
    ITEM_SERVER, /* One of the listings. */
    ITEM_WAY_IN, /* One of the invitation's. */
    ITEM_KEY,    /* A Control. */
    ITEM_RESET_KEYS,
    /* Those that step left and right. */
    ITEM_DIAL, /* One of DIALS. */
    ITEM_ROUTER,
    ITEM_WORLD,
    ITEM_MODE,
    /* Those that are typed in, and the MenuAction that Enter gives. */
    ITEM_ADDRESS,
    ITEM_PASSWORD,
    ITEM_NAME,
} ItemKind;

typedef struct Item {
    ItemKind kind;
    int32_t index;
    Phrase label;
    Phrase value; /* Empty for a plain button. */
} Item;

enum { MAX_ITEMS = CONTROL_COUNT + 2 };

typedef struct Page {
    PageId id;
    const char *title;
    const char *note; /* Borrowed from the menu. May be NULL. */
    Item items[MAX_ITEMS];
    int32_t count;
    int32_t selected;
    bool shows_selection;
    bool by_touch;
    float scroll;
} Page;

void page_build(Page *page, const Menu *menu);

static inline bool item_steps(const Item *item)
{
    return item->kind >= ITEM_DIAL && item->kind <= ITEM_MODE;
}

static inline bool item_is_field(const Item *item)
{
    return item->kind >= ITEM_ADDRESS;
}
