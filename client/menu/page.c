#include "client/menu/page.h"

#include <assert.h>
#include <string.h>

#include "shared/base/unicode_text.h"

Item *page_add(Page *page, MenuItemKind kind, int32_t index, const char *label)
{
    assert(page->count < MAX_ITEMS);
    Item *item = &page->items[page->count++];
    *item = (Item){ kind, index, .label = phrase("%s", label) };
    return item;
}

Item *page_add_field(Page *page, MenuItemKind kind, MenuAction on_enter, const char *label,
                     const LineEditor *line)
{
    Item *item = page_add(page, kind, (int32_t)on_enter, label);
    item->value = phrase("%s", line->text);
    return item;
}

void page_add_chip(Page *page, MenuItemKind kind, int32_t index, const char *label)
{
    page_add(page, kind, index, label)->shape = ITEM_AS_CHIP;
}

void page_add_browse(Page *page, const Menu *menu)
{
    page_add_chip(page, menu->in_page ? ITEM_ACTION : ITEM_BROWSE,
                  menu->in_page ? (int32_t)MENU_PICK_FILE : (int32_t)CHOICE_CARD, "A world file…");
}

void page_add_builders(Page *page, const Menu *menu)
{
    page_add(page, ITEM_ALL_MAY_BUILD, 0, "Guests may build")->value =
        phrase(menu->guests_watch ? "If you allow them" : "All of them");
}

Phrase page_readable(const char *name)
{
    enum { MOST_BYTES = 200 };
    const size_t size = strlen(name);
    Phrase clean;
    text_clean_string(clean.text, sizeof clean.text,
                      size > MOST_BYTES ? name + size - MOST_BYTES : name);
    return phrase("%s%.300s", size > MOST_BYTES ? "…" : "", clean.text);
}

void page_write_note(Page *page, Phrase note)
{
    page->own_note = note;
    page->note = page->own_note.text;
}
