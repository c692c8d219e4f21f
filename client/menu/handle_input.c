#include "client/menu/handle_input.h"

#include <string.h>

#include "client/menu/choose_game.h"
#include "client/menu/layout.h"
#include "shared/base/unicode_text.h"

bool menu_is_typing(const Menu *menu)
{
    Page page;
    page_build(&page, menu);
    return page.shows_selection && item_is_field(&page.items[page.selected]);
}

static MenuAction go_back(Menu *menu)
{
    if (menu_page(menu) == PAGE_WAIT) {
        return menu_ask_to_leave(menu, MENU_LEAVE);
    }
    if (menu_page(menu) == PAGE_WELCOME) {
        return MENU_WELCOMED;
    }
    if (menu_page(menu) != PAGE_TITLE) {
        menu_close(menu);
    }
    return MENU_NONE;
}

/* `way` is 1 or -1. */
static MenuAction step(Menu *menu, const Item *item, int32_t way)
{
    if (item->kind == ITEM_SHEET) {
        int32_t *sheet = menu_page(menu) == PAGE_FILES ? &menu->files.sheet : &menu->sheet;
        *sheet = wrap_i32(*sheet + way, item->index);
    } else if (item->kind == ITEM_MAY_BUILD) {
        menu->question.guest.may_build = !menu->question.guest.may_build;
        return MENU_PERMIT;
    } else if (item->kind == ITEM_ALL_MAY_BUILD) {
        menu->guests_watch = !menu->guests_watch;
        return menu->game.hosts ? MENU_PERMIT_ALL : MENU_NONE;
    } else if (item->kind == ITEM_COLOUR) {
        Dye *colour = &menu->preferences->appearance.colour;
        *colour = (Dye)wrap_i32((int32_t)*colour + way, DYE_COUNT);
        return MENU_APPLY;
    } else if (item->kind == ITEM_MODE) {
        const int32_t modes = menu_page(menu) == PAGE_WORLDS ? ACTIVITY_BUILD : ACTIVITY_COUNT;
        menu_set_activity(menu, (Activity)wrap_i32((int32_t)menu->activity + way, modes));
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
        menu_select(menu, 0); /* The field that is still to be filled. */
        menu->field_tapped = true;
        return MENU_NONE;
    }
    if (item_chooses_game(item) || item->kind == ITEM_PATH) {
        return choose_game(menu, item);
    }
    if (item->kind == ITEM_ACTION && (item->index == MENU_LEAVE || item->index == MENU_QUIT)) {
        return menu_ask_to_leave(menu, (MenuAction)item->index);
    }
    switch (item->kind) {
    case ITEM_YES:
        menu_close(menu);
        return menu->question.action;
    case ITEM_GUEST:
        menu->question.guest = menu->game.guests.items[item->index];
        menu_ask(menu, MENU_KICK);
        return MENU_NONE;
    case ITEM_BUILDER:
        menu->question.guest = menu->game.visitors.items[item->index];
        menu_open(menu, PAGE_BUILDER);
        return MENU_NONE;
    case ITEM_ASK:
        menu_ask(menu, (MenuAction)item->index);
        return MENU_NONE;
    case ITEM_HAT:
        if (item->dimmed) {
            return MENU_NONE;
        }
        menu->preferences->appearance.hat = (Hat)item->index;
        return MENU_APPLY;
    case ITEM_OPEN:
        if (menu_page(menu) == PAGE_QUESTION) { /* That is an answer too. */
            menu_close(menu);
        }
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

static MenuAction edit(Menu *menu, const Item *item, MenuInput input)
{
    if (item->kind == ITEM_PATH) {
        return choose_game_edit_path(menu, input);
    }
    if (item->kind == ITEM_ADDRESS) {
        menu_input_edit_words(input, &menu->address);
    } else if (item->kind == ITEM_PASSWORD) {
        menu_input_edit(input, &menu->password);
    } else if (item->kind == ITEM_HOST_PASSWORD) {
        menu_input_edit(input, &menu->host_password);
    } else if (item->kind == ITEM_WANTED) {
        menu_input_edit(input, &menu->wanted);
        menu->sheet = 0;
    } else if (item->kind == ITEM_SAVE_NAME) {
        menu_input_edit(input, &menu->save_name);
    } else if (item->kind == ITEM_NAME) {
        menu_input_edit(input, &menu->name);
        /* In the settings file, a # begins a comment. */
        while (strlen(menu->name.text) >= NAME_BYTES || strchr(menu->name.text, '#')) {
            line_editor_erase(&menu->name);
        }
        text_clean_string(menu->preferences->name, NAME_BYTES, menu->name.text);
    }
    return MENU_NONE;
}

static MenuAction use_mouse(Menu *menu, const Page *page, MenuInput input, vec2s size)
{
    const Layout layout = layout_of(page, size);
    const int32_t index = layout_find(&layout, page, input.point);
    menu->field_tapped = index >= 0 && item_is_field(&page->items[index]);
    menu_scroll_to(menu, layout.scroll);
    if (index < 0) {
        const bool back = input.kind == MENU_INPUT_CLICK && layout_is_back(&layout, input.point);
        return back ? go_back(menu) : MENU_NONE;
    }
    const Item *item = &page->items[index];
    menu_select(menu, index);
    if (input.kind != MENU_INPUT_CLICK || item_is_field(item)) {
        return MENU_NONE;
    }
    const Rect value = layout_value(layout_item(&layout, index));
    return item_steps(item) ? step(menu, item, input.point.x < value.x + value.width / 2 ? -1 : 1)
                            : choose(menu, item);
}

/* Keys go round from one end to the other, and the wheel stops there. */
static void move_by_a_line(Menu *menu, const Page *page, MenuInput input, vec2s size)
{
    const bool by_wheel = input.kind == MENU_INPUT_WHEEL;
    const int32_t way = (by_wheel ? input.point.y < 0 : input.kind == MENU_INPUT_UP) ? -1 : 1;
    const Layout layout = layout_of(page, size);
    const int32_t next = layout_on_next_line(&layout, page, way);
    menu_scroll_to(menu, layout.scroll);
    if (!by_wheel || (next - page->selected) * way > 0) {
        menu_select(menu, next);
    }
}

static MenuAction move_sideways(Menu *menu, const Page *page, int32_t way)
{
    const Item *item = &page->items[page->selected];
    const int32_t next = clamp_i32(page->selected + way, 0, page->count - 1);
    if (item->shape >= ITEM_AS_CHIP && page->items[next].shape >= ITEM_AS_CHIP) {
        menu_select(menu, next);
    }
    return step(menu, item, way);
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
    case MENU_INPUT_WHEEL:
        move_by_a_line(menu, &page, input, size);
        return MENU_NONE;
    case MENU_INPUT_LEFT:
    case MENU_INPUT_RIGHT:
        return move_sideways(menu, &page, input.kind == MENU_INPUT_LEFT ? -1 : 1);
    case MENU_INPUT_SCROLL:
        menu_scroll_to(menu, layout_of(&page, size).scroll + input.point.y);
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
    case MENU_INPUT_NONE:
        return MENU_NONE;
    default:
        return edit(menu, item, input);
    }
}
