#include "client/menu/handle_input.h"

#include <string.h>

#include "client/menu/layout.h"
#include "shared/base/text.h"

bool menu_is_typing(const Menu *menu)
{
    Page page;
    page_build(&page, menu);
    return page.shows_selection && item_is_field(&page.items[page.selected]);
}

static MenuAction go_back(Menu *menu)
{
    if (menu_page(menu) == PAGE_WAIT) {
        return MENU_LEAVE;
    }
    menu->depth -= menu_page(menu) != PAGE_TITLE;
    return MENU_NONE;
}

/* `way` is 1 or -1. */
static MenuAction step(Menu *menu, const Item *item, int32_t way)
{
    if (item->kind == ITEM_WORLD) {
        menu->world = wrap_i32(menu->world + way, (int32_t)menu->campaign.count + 1);
    } else if (item->kind == ITEM_MODE) {
        menu->mode = wrap_i32(menu->mode + way, MODE_COUNT);
    } else if (item->kind == ITEM_ROUTER) {
        menu->opens_router = !menu->opens_router;
    } else if (item->kind == ITEM_DIAL) {
        const Dial *dial = &DIALS[item->index];
        const int32_t value = dial_get(dial, menu->preferences);
        dial_set(dial, menu->preferences, dial->unit ? value + way * dial->step : !value);
        return MENU_APPLY;
    }
    return MENU_NONE;
}

static MenuAction choose(Menu *menu, const Item *item)
{
    const bool joins =
        item->kind == ITEM_ADDRESS || (item->kind == ITEM_ACTION && item->index == MENU_JOIN);
    if (joins && menu->address.text[0] == '\0') {
        menu->selections[menu->depth] = 0; /* The field that is still to be filled. */
        menu->field_tapped = true;
        return MENU_NONE;
    }
    switch (item->kind) {
    case ITEM_OPEN:
        menu_open(menu, (PageId)item->index);
        return MENU_NONE;
    case ITEM_BACK:
        return go_back(menu);
    case ITEM_SERVER:
        menu->address = (LineEditor){ 0 };
        line_editor_type(&menu->address, menu->listings.items[item->index].address);
        return MENU_JOIN;
    case ITEM_WAY_IN:
        menu->copied = menu->invitation.ways[item->index];
        return MENU_COPY;
    case ITEM_KEY:
        menu->awaits_key = true;
        return MENU_NONE;
    case ITEM_RESET_KEYS:
        menu->preferences->handling.bindings = DEFAULT_BINDINGS;
        return MENU_APPLY;
    default:
        return item_steps(item) ? step(menu, item, 1) : (MenuAction)item->index;
    }
}

static MenuAction take_key(Menu *menu, const Item *item, MenuInput input)
{
    if (input.kind == MENU_INPUT_BACK || input.kind == MENU_INPUT_CLICK) {
        menu->awaits_key = false;
    } else if (input.place != SDL_SCANCODE_UNKNOWN) {
        menu->awaits_key = false;
        bindings_assign(&menu->preferences->handling.bindings, (Control)item->index, input.place);
        return MENU_APPLY;
    }
    return MENU_NONE;
}

static void edit(Menu *menu, const Item *item, MenuInput input)
{
    if (item->kind == ITEM_ADDRESS) {
        menu_input_edit_words(input, &menu->address);
    } else if (item->kind == ITEM_PASSWORD) {
        menu_input_edit(input, &menu->password);
    } else if (item->kind == ITEM_NAME) {
        menu_input_edit(input, &menu->name);
        /* In the settings file, a # begins a comment. */
        while (strlen(menu->name.text) >= NAME_BYTES || strchr(menu->name.text, '#')) {
            line_editor_erase(&menu->name);
        }
        text_clean_string(menu->preferences->name, NAME_BYTES, menu->name.text);
    }
}

static MenuAction use_mouse(Menu *menu, const Page *page, MenuInput input, vec2s size)
{
    const Layout layout = layout_of(page, size);
    const int32_t index = layout_find(&layout, page, input.point);
    menu->field_tapped = index >= 0 && item_is_field(&page->items[index]);
    menu->scrolls[menu->depth] = layout.scroll;
    if (index < 0) {
        const bool back = input.kind == MENU_INPUT_CLICK && layout_is_back(&layout, input.point);
        return back ? go_back(menu) : MENU_NONE;
    }
    const Item *item = &page->items[index];
    menu->selections[menu->depth] = index;
    if (input.kind != MENU_INPUT_CLICK || item_is_field(item)) {
        return MENU_NONE;
    }
    const Rect value = layout_value(layout_item(&layout, index));
    return item_steps(item) ? step(menu, item, input.point.x < value.x + value.width / 2 ? -1 : 1)
                            : choose(menu, item);
}

MenuAction menu_handle(Menu *menu, MenuInput input, vec2s size)
{
    Page page;
    page_build(&page, menu);
    const Item *item = &page.items[page.selected];
    if (page.count == 0) {
        return MENU_NONE;
    }
    if (menu->awaits_key) {
        return take_key(menu, item, input);
    }
    switch (input.kind) {
    case MENU_INPUT_UP:
    case MENU_INPUT_DOWN:
        menu->selections[menu->depth] =
            wrap_i32(page.selected + (input.kind == MENU_INPUT_UP ? -1 : 1), page.count);
        return MENU_NONE;
    case MENU_INPUT_LEFT:
    case MENU_INPUT_RIGHT:
        return step(menu, item, input.kind == MENU_INPUT_LEFT ? -1 : 1);
    case MENU_INPUT_SCROLL:
        menu->scrolls[menu->depth] = layout_of(&page, size).scroll + input.point.y;
        menu->field_tapped = false;
        return MENU_NONE;
    case MENU_INPUT_ACCEPT:
        menu->field_tapped = false;
        /* The wait comes unasked between two worlds, when a jump must not end the game. */
        return page.id == PAGE_WAIT ? MENU_NONE : choose(menu, item);
    case MENU_INPUT_BACK:
        return go_back(menu);
    case MENU_INPUT_POINT:
    case MENU_INPUT_CLICK:
        return use_mouse(menu, &page, input, size);
    default:
        edit(menu, item, input);
        return MENU_NONE;
    }
}
