#include "client/menu/handle_input.h"
#include "client/menu/layout.h"
#include "shared/base/memory.h"
#include "tests/support/suite.h"

static const vec2s SIZE = { { 1280, 720 } };

static Menu menu_at(PageId page, Preferences *preferences)
{
    *preferences = preferences_default();
    Menu menu = { .preferences = preferences };
    menu_show(&menu, page);
    return menu;
}

/* On a US layout. */
static MenuAction press(Menu *menu, SDL_Keycode key)
{
    SDL_Keysym pressed = { .sym = key };
    pressed.scancode = key == SDLK_s ? SDL_SCANCODE_S : key_namesake(pressed);
    const SDL_Event event = { .key = { SDL_KEYDOWN, .keysym = pressed } };
    MenuInputReader reader = { .typing = menu_is_typing(menu) };
    return menu_handle(menu, menu_input_read(&reader, &event), SIZE);
}

START_TEST(one_key_starts_a_game_from_the_title)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_TITLE, &preferences);
    ck_assert_int_eq(press(&menu, SDLK_ESCAPE), MENU_NONE);
    ck_assert_int_eq(press(&menu, SDLK_RETURN), MENU_PLAY);
}
END_TEST

START_TEST(the_router_is_opened_only_if_asked_and_a_line_of_the_invitation_is_copied)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_HOST, &preferences);
    ck_assert(!menu.opens_router);
    press(&menu, SDLK_DOWN);
    press(&menu, SDLK_DOWN);
    press(&menu, SDLK_RIGHT);
    ck_assert(menu.opens_router);

    menu.invitation = invitation_write(&(Reachability){ .inner = { 0x0A000001, { 7575, 7575 } } });
    menu_show(&menu, PAGE_INVITE);
    press(&menu, SDLK_UP);
    ck_assert_int_eq(press(&menu, SDLK_RETURN), MENU_COPY);
    ck_assert_str_eq(menu.copied.text, "http://10.0.0.1:7575/");
    Page page;
    page_build(&page, &menu);
    ck_assert_str_eq(page.items[1].label.text, "Copy local address");
    ck_assert_str_eq(page.items[2].label.text, "Copied local link");
}
END_TEST

static const struct {
    Extent window;
    int32_t density;
} SCREENS[] = {
    { { 1280, 720 }, 1 }, { { 1280, 720 }, 2 }, { { 500, 900 }, 2 }, { { 3440, 900 }, 1 }
};

START_TEST(a_click_hits_what_is_drawn_under_it_at_any_density)
{
    const int32_t density = SCREENS[_i].density;
    const Extent window = SCREENS[_i].window;
    MenuInputReader reader = { .surface = { window, .drawable = { density * window.width,
                                                                  density * window.height } } };
    const vec2s size = surface_size(&reader.surface);
    const float pixels_a_point = (float)reader.surface.drawable.width / size.x;
    Preferences preferences;
    Menu menu = menu_at(PAGE_TITLE, &preferences);
    Page page;
    page_build(&page, &menu);
    const Layout layout = layout_of(&page, size);
    const Rect quit = layout_item(&layout, page.count - 1);
    for (int32_t outside = 0; outside < 2; outside++) {
        const vec2s point =
            xy(quit.x + quit.width + (outside ? 4.0F : -4.0F), quit.y + quit.height - 4);
        const SDL_Event click = { .button = { SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                              .x = (int32_t)(point.x * pixels_a_point) / density,
                                              .y =
                                                  (int32_t)(point.y * pixels_a_point) / density } };
        ck_assert_int_eq(menu_handle(&menu, menu_input_read(&reader, &click), size),
                         outside ? MENU_NONE : MENU_QUIT);
    }
}
END_TEST

START_TEST(every_page_fits_the_smallest_canvas)
{
    Preferences preferences;
    Menu menu = menu_at((PageId)(_i + 1), &preferences);
    menu.listings.count = MAX_LISTINGS;
    menu.game.guests.count = 8;
    memset(menu.message.text, 'x', 600);
    Page page;
    page_build(&page, &menu);
    const Layout layout = layout_of(&page, xy(960, 720));
    const Rect last = layout_item(&layout, page.count - 1);
    ck_assert(layout.items[0].y > 0 && last.x > 0 && last.height > 20 &&
              last.y + last.height < 720);
}
END_TEST

START_TEST(a_held_stick_moves_the_selection_once)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_TITLE, &preferences);
    MenuInputReader reader = { 0 };
    static const int16_t TILTS[] = { 5000, 25000, 30000, 19000, 25000, 0, 25000 };
    for (size_t i = 0; i < COUNT_OF(TILTS); i++) {
        const SDL_Event event = { .caxis = { SDL_CONTROLLERAXISMOTION,
                                             .axis = SDL_CONTROLLER_AXIS_LEFTY,
                                             .value = TILTS[i] } };
        menu_handle(&menu, menu_input_read(&reader, &event), SIZE);
    }
    const SDL_Event accept = { .cbutton = { SDL_CONTROLLERBUTTONDOWN,
                                            .button = SDL_CONTROLLER_BUTTON_A } };
    menu_handle(&menu, menu_input_read(&reader, &accept), SIZE);
    ck_assert_int_eq(menu_page(&menu), PAGE_HOST);
}
END_TEST

START_TEST(a_rebound_key_leaves_its_old_control)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_KEYS, &preferences);
    const Bindings *bindings = &preferences.handling.bindings;
    press(&menu, SDLK_RETURN);
    ck_assert_int_eq(press(&menu, SDLK_s), MENU_APPLY);
    ck_assert_int_eq(bindings->keys[CONTROL_FORWARD][0], SDL_SCANCODE_S);
    ck_assert_int_eq(bindings->keys[CONTROL_BACK][0], SDL_SCANCODE_DOWN);
    ck_assert_int_eq(bindings->keys[CONTROL_BACK][1], SDL_SCANCODE_UNKNOWN);
}
END_TEST

START_TEST(the_key_in_escapes_place_is_bound_as_what_it_has_become)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_KEYS, &preferences);
    press(&menu, SDLK_RETURN);
    const SDL_Event event = { .key = { SDL_KEYDOWN,
                                       .keysym = { SDL_SCANCODE_ESCAPE, .sym = SDLK_CAPSLOCK } } };
    ck_assert_int_eq(menu_handle(&menu, menu_input_read(&(MenuInputReader){ 0 }, &event), SIZE),
                     MENU_APPLY);
    ck_assert_int_eq(preferences.handling.bindings.keys[CONTROL_FORWARD][0], SDL_SCANCODE_CAPSLOCK);
}
END_TEST

START_TEST(a_jump_between_two_worlds_does_not_leave_the_game)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_WAIT, &preferences);
    ck_assert_int_eq(press(&menu, SDLK_SPACE), MENU_NONE);
    ck_assert_int_eq(press(&menu, SDLK_ESCAPE), MENU_LEAVE);
}
END_TEST

START_TEST(joining_with_no_address_goes_to_its_field)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_JOIN, &preferences);
    ck_assert_int_eq(press(&menu, SDLK_RETURN), MENU_NONE);
    press(&menu, SDLK_DOWN);
    ck_assert_int_eq(press(&menu, SDLK_RETURN), MENU_NONE);
    menu_handle(&menu, (MenuInput){ MENU_INPUT_TYPE, .text = "localhost" }, SIZE);
    ck_assert_int_eq(press(&menu, SDLK_RETURN), MENU_JOIN);
}
END_TEST

enum { NO_LATIN = (1 << 26) - 1, EM = 0x43C, OMEGA = 0x3C9, ZE = 0x437 };

#define KEY(place, code, modifiers)                    \
    {                                                  \
        SDL_SCANCODE_##place, code, .mod = (modifiers) \
    }

static const struct {
    SDL_Keysym key;
    LetterSet absent;
    MenuInputKind kind;
} PRESSES[] = {
    { KEY(V, SDLK_v, KMOD_LCTRL), 0, MENU_INPUT_PASTE },
    { KEY(V, SDLK_v, KMOD_RCTRL | KMOD_LSHIFT | KMOD_CAPS | KMOD_NUM), 0, MENU_INPUT_PASTE },
    { KEY(V, EM, KMOD_LCTRL), NO_LATIN, MENU_INPUT_PASTE },
    { KEY(V, OMEGA, KMOD_LCTRL), NO_LATIN, MENU_INPUT_PASTE },
    { KEY(PERIOD, SDLK_v, KMOD_LCTRL), 0, MENU_INPUT_PASTE }, /* Dvorak. */
    { KEY(V, SDLK_k, KMOD_LCTRL), 0, MENU_INPUT_NONE },
    { KEY(V, SDLK_PERIOD, KMOD_LCTRL), 0, MENU_INPUT_NONE }, /* Bépo, whose V is elsewhere. */
    { KEY(W, SDLK_v, KMOD_LCTRL), 0, MENU_INPUT_PASTE },     /* Neo. */
    { KEY(V, SDLK_v, KMOD_RALT), 0, MENU_INPUT_NONE },
    { KEY(V, SDLK_v, KMOD_LCTRL | KMOD_RALT), 0, MENU_INPUT_NONE },
    { KEY(INSERT, SDLK_INSERT, KMOD_LSHIFT), 0, MENU_INPUT_PASTE },
    { KEY(INSERT, SDLK_INSERT, 0), 0, MENU_INPUT_NONE },
    { KEY(CAPSLOCK, SDLK_ESCAPE, 0), 0, MENU_INPUT_BACK },
    { KEY(ESCAPE, SDLK_CAPSLOCK, 0), 0, MENU_INPUT_NONE },
    { KEY(CAPSLOCK, SDLK_BACKSPACE, 0), 0, MENU_INPUT_ERASE },
    { KEY(BACKSPACE, SDLK_RETURN, 0), 0, MENU_INPUT_ACCEPT },
    { KEY(RETURN, SDLK_BACKSPACE, 0), 0, MENU_INPUT_ERASE },
    { KEY(KP_ENTER, SDLK_KP_ENTER, KMOD_NUM), 0, MENU_INPUT_ACCEPT },
    { KEY(KP_2, SDLK_KP_2, 0), 0, MENU_INPUT_DOWN },
    { KEY(KP_2, SDLK_KP_2, KMOD_NUM), 0, MENU_INPUT_NONE },
    { KEY(W, SDLK_z, 0), 0, MENU_INPUT_UP }, /* AZERTY. */
    { KEY(Z, SDLK_w, 0), 0, MENU_INPUT_NONE },
};

static MenuInput read_press(MenuInputReader *reader, SDL_Keysym key)
{
    return menu_input_read(reader, &(SDL_Event){ .key = { SDL_KEYDOWN, .keysym = key } });
}

START_TEST(a_key_means_what_the_layout_makes_it)
{
    MenuInputReader reader = { .absent = PRESSES[_i].absent };
    ck_assert_int_eq(read_press(&reader, PRESSES[_i].key).kind, PRESSES[_i].kind);
}
END_TEST

START_TEST(a_letter_is_where_the_layout_has_it_or_else_where_a_us_one_does)
{
    ck_assert_int_eq(key_meaning((SDL_Keysym)KEY(P, ZE, KMOD_LSHIFT), NO_LATIN), SDLK_p);
    ck_assert_int_eq(key_meaning((SDL_Keysym)KEY(R, SDLK_p, 0), 0), SDLK_p);
    ck_assert_int_eq(key_meaning((SDL_Keysym)KEY(N, SDLK_QUOTE, 0), 0), SDLK_UNKNOWN);
    ck_assert_int_eq(key_meaning((SDL_Keysym)KEY(P, SDLK_p, KMOD_MODE), 0), SDLK_UNKNOWN);
}
END_TEST

static const SDL_Event LETTER = { .text = { SDL_TEXTINPUT, .text = "м" } };

START_TEST(a_shortcut_types_nothing_but_alt_gr_does)
{
    MenuInputReader reader = { .typing = true, .absent = NO_LATIN };
    read_press(&reader, (SDL_Keysym)KEY(V, EM, KMOD_LCTRL));
    ck_assert_int_eq(menu_input_read(&reader, &LETTER).kind, MENU_INPUT_NONE);
    read_press(&reader, (SDL_Keysym)KEY(V, EM, KMOD_LCTRL | KMOD_RALT));
    ck_assert_int_eq(menu_input_read(&reader, &LETTER).kind, MENU_INPUT_TYPE);
}
END_TEST

static const SDL_Event ENDS_OF_COMPOSING[] = {
    { .text = { SDL_TEXTINPUT, .text = "空" } },
    { .edit = { SDL_TEXTEDITING, .text = "" } },
    { .window = { SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST } },
};

START_TEST(keys_belong_to_an_input_method_while_it_composes)
{
    static const SDL_Keycode KEYS[] = { SDLK_RETURN, SDLK_ESCAPE, SDLK_BACKSPACE, SDLK_DOWN };
    MenuInputReader reader = { .typing = true };
    char text[] = "そらとうみとやまとかわとほし";
    menu_input_read(&reader, &(SDL_Event){ .editExt = { SDL_TEXTEDITING_EXT, .text = text, 2 } });
    ck_assert_str_eq(reader.composition.line.text, text);
    ck_assert_uint_eq(reader.composition.caret, strlen("そら"));
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        ck_assert_int_eq(read_press(&reader, (SDL_Keysym){ .sym = KEYS[i] }).kind, MENU_INPUT_NONE);
    }
    menu_input_read(&reader, &ENDS_OF_COMPOSING[_i]);
    ck_assert_str_eq(reader.composition.line.text, "");
    ck_assert_int_eq(read_press(&reader, (SDL_Keysym){ .sym = SDLK_RETURN }).kind,
                     MENU_INPUT_ACCEPT);
}
END_TEST

static int32_t count_what_needs_a_desktop(const Menu *menu)
{
    Page page;
    page_build(&page, menu);
    int32_t count = 0;
    for (const Item *item = page.items; item < page.items + page.count; item++) {
        count += (item->kind == ITEM_OPEN && item->index == PAGE_HOST) ||
                 (item->kind == ITEM_ACTION && item->index == MENU_QUIT) ||
                 strcmp(item->label.text, "Vsync") == 0;
    }
    return count;
}

START_TEST(a_browser_is_offered_only_what_it_can_do)
{
    static const PageId PAGES[] = { PAGE_TITLE, PAGE_PAUSE, PAGE_SETTINGS };
    for (size_t i = 0; i < COUNT_OF(PAGES); i++) {
        Preferences preferences;
        Menu menu = menu_at(PAGES[i], &preferences);
        ck_assert_int_gt(count_what_needs_a_desktop(&menu), 0);
        menu.in_page = true;
        ck_assert_int_eq(count_what_needs_a_desktop(&menu), 0);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "menu", a_browser_is_offered_only_what_it_can_do, one_key_starts_a_game_from_the_title,
        the_router_is_opened_only_if_asked_and_a_line_of_the_invitation_is_copied,
        a_held_stick_moves_the_selection_once, a_rebound_key_leaves_its_old_control,
        a_jump_between_two_worlds_does_not_leave_the_game,
        joining_with_no_address_goes_to_its_field, a_shortcut_types_nothing_but_alt_gr_does,
        a_letter_is_where_the_layout_has_it_or_else_where_a_us_one_does,
        the_key_in_escapes_place_is_bound_as_what_it_has_become);
    suite_add_loop(suite, a_click_hits_what_is_drawn_under_it_at_any_density, COUNT_OF(SCREENS));
    suite_add_loop(suite, every_page_fits_the_smallest_canvas, PAGE_COUNT - 1);
    suite_add_loop(suite, a_key_means_what_the_layout_makes_it, COUNT_OF(PRESSES));
    suite_add_loop(suite, keys_belong_to_an_input_method_while_it_composes,
                   COUNT_OF(ENDS_OF_COMPOSING));
    return suite;
}
