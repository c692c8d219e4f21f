#include "client/menu/page.h"

#include <assert.h>

Item *page_add(Page *page, ItemKind kind, int32_t index, const char *label)
{
    assert(page->count < MAX_ITEMS);
    Item *item = &page->items[page->count++];
    *item = (Item){ kind, index, .label = phrase("%s", label) };
    return item;
}

Item *page_add_field(Page *page, ItemKind kind, MenuAction on_enter, const char *label,
                     const LineEditor *line)
{
    Item *item = page_add(page, kind, (int32_t)on_enter, label);
    item->value = phrase("%s", line->text);
    return item;
}

void page_write_note(Page *page, Phrase note)
{
    page->own_note = note;
    page->note = page->own_note.text;
}
