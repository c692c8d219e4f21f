#include "client/menu/menu.h"

#include <string.h>

#include "client/menu/layout.h"
#include "shared/base/text.h"

void menu_show(Menu *menu, PageId page)
{
    menu->pages[0] = PAGE_NONE;
    menu->depth = 0;
    if (page != PAGE_NONE) {
        menu_open(menu, page);
    }
}

void menu_open(Menu *menu, PageId page)
{
    menu->depth = min_i32(menu->depth + 1, MAX_MENU_DEPTH - 1);
    menu->pages[menu->depth] = page;
    menu->selections[menu->depth] = 0;
    menu->awaits_key = false;
    menu->password = menu->name = (LineEditor){ 0 };
    line_editor_type(&menu->name, menu->preferences->name);
}

PageId menu_page(const Menu *menu)
{
    return menu->pages[menu->depth];
}

bool menu_is_typing(const Menu *menu)
{
    Page page;
    page_build(&page, menu);
    return item_is_field(&page.items[page.selected]);
}

static Order go_back(Menu *menu)
{
    if (menu_page(menu) == PAGE_WAIT) {
        return ORDER_LEAVE;
    }
    menu->depth -= menu_page(menu) != PAGE_TITLE;
    return ORDER_NONE;
}

/* `way` is 1 or -1. */
static Order step(Menu *menu, const Item *item, int32_t way)
{
    if (item->kind == ITEM_WORLD) {
        menu->world = wrap_i32(menu->world + way, (int32_t)menu->campaign.count + 1);
    } else if (item->kind == ITEM_MODE) {
        menu->mode = wrap_i32(menu->mode + way, MODE_COUNT);
    } else if (item->kind == ITEM_DIAL) {
        const Dial *dial = &DIALS[item->index];
        const int32_t value = dial_get(dial, menu->preferences);
        dial_set(dial, menu->preferences, dial->unit ? value + way * dial->step : !value);
        return ORDER_APPLY;
    }
    return ORDER_NONE;
}

static Order choose(Menu *menu, const Item *item)
{
    const bool joins =
        item->kind == ITEM_ADDRESS || (item->kind == ITEM_ORDER && item->index == ORDER_JOIN);
    if (joins && menu->address.text[0] == '\0') {
        menu->selections[menu->depth] = 0; /* The field that is still to be filled. */
        return ORDER_NONE;
    }
    switch (item->kind) {
    case ITEM_OPEN:
        menu_open(menu, (PageId)item->index);
        return ORDER_NONE;
    case ITEM_BACK:
        return go_back(menu);
    case ITEM_SERVER:
        menu->address = (LineEditor){ 0 };
        line_editor_type(&menu->address, menu->listings.items[item->index].address);
        return ORDER_JOIN;
    case ITEM_KEY:
        menu->awaits_key = true;
        return ORDER_NONE;
    case ITEM_RESET_KEYS:
        menu->preferences->handling.bindings = DEFAULT_BINDINGS;
        return ORDER_APPLY;
    default:
        return item_steps(item) ? step(menu, item, 1) : (Order)item->index;
    }
}

static Order take_key(Menu *menu, const Item *item, Gesture gesture)
{
    if (gesture.kind == GESTURE_BACK || gesture.kind == GESTURE_CLICK) {
        menu->awaits_key = false;
    } else if (gesture.place != SDL_SCANCODE_UNKNOWN) {
        menu->awaits_key = false;
        bindings_assign(&menu->preferences->handling.bindings, (Control)item->index, gesture.place);
        return ORDER_APPLY;
    }
    return ORDER_NONE;
}

static void edit(Menu *menu, const Item *item, Gesture gesture)
{
    if (item->kind == ITEM_ADDRESS) {
        gesture_edit_words(gesture, &menu->address);
    } else if (item->kind == ITEM_PASSWORD) {
        gesture_edit(gesture, &menu->password);
    } else if (item->kind == ITEM_NAME) {
        gesture_edit(gesture, &menu->name);
        /* In the settings file, a # begins a comment. */
        while (strlen(menu->name.text) >= NAME_BYTES || strchr(menu->name.text, '#')) {
            line_editor_erase(&menu->name);
        }
        text_clean_string(menu->preferences->name, NAME_BYTES, menu->name.text);
    }
}

static Order use_mouse(Menu *menu, const Page *page, Gesture gesture, vec2s size)
{
    const Layout layout = layout_of(page, size);
    const int32_t index = layout_find(&layout, page, gesture.point);
    if (index < 0) {
        return ORDER_NONE;
    }
    const Item *item = &page->items[index];
    menu->selections[menu->depth] = index;
    if (gesture.kind != GESTURE_CLICK || item_is_field(item)) {
        return ORDER_NONE;
    }
    const Rect value = layout_value(layout_item(&layout, index));
    return item_steps(item) ? step(menu, item, gesture.point.x < value.x + value.width / 2 ? -1 : 1)
                            : choose(menu, item);
}

Order menu_handle(Menu *menu, Gesture gesture, vec2s size)
{
    Page page;
    page_build(&page, menu);
    const Item *item = &page.items[page.selected];
    if (page.count == 0) {
        return ORDER_NONE;
    }
    if (menu->awaits_key) {
        return take_key(menu, item, gesture);
    }
    switch (gesture.kind) {
    case GESTURE_UP:
    case GESTURE_DOWN:
        menu->selections[menu->depth] =
            wrap_i32(page.selected + (gesture.kind == GESTURE_UP ? -1 : 1), page.count);
        return ORDER_NONE;
    case GESTURE_LEFT:
    case GESTURE_RIGHT:
        return step(menu, item, gesture.kind == GESTURE_LEFT ? -1 : 1);
    case GESTURE_ACCEPT:
        /* The wait comes unasked between two worlds, when a jump must not end the game. */
        return page.id == PAGE_WAIT ? ORDER_NONE : choose(menu, item);
    case GESTURE_BACK:
        return go_back(menu);
    case GESTURE_POINT:
    case GESTURE_CLICK:
        return use_mouse(menu, &page, gesture, size);
    default:
        edit(menu, item, gesture);
        return ORDER_NONE;
    }
}
