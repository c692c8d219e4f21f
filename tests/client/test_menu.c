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

static Order press(Menu *menu, SDL_Scancode key)
{
    const SDL_Event event = { .key = { SDL_KEYDOWN, .keysym.scancode = key } };
    GestureReader reader = { .typing = menu_is_typing(menu) };
    return menu_handle(menu, gesture_read(&reader, &event), SIZE);
}

START_TEST(one_key_starts_a_game_from_the_title)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_TITLE, &preferences);
    ck_assert_int_eq(press(&menu, SDL_SCANCODE_ESCAPE), ORDER_NONE);
    ck_assert_int_eq(press(&menu, SDL_SCANCODE_RETURN), ORDER_PLAY);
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
    GestureReader reader = { window,
                             .drawable = { density * window.width, density * window.height } };
    const vec2s size = canvas_size(reader.drawable);
    const float pixels_a_point = (float)reader.drawable.width / size.x;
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
        ck_assert_int_eq(menu_handle(&menu, gesture_read(&reader, &click), size),
                         outside ? ORDER_NONE : ORDER_QUIT);
    }
}
END_TEST

START_TEST(every_page_fits_the_smallest_canvas)
{
    Preferences preferences;
    Menu menu = menu_at((PageId)(_i + 1), &preferences);
    menu.listings.count = MAX_LISTINGS;
    memset(menu.message.text, 'x', 600);
    Page page;
    page_build(&page, &menu);
    const Layout layout = layout_of(&page, xy(960, 720));
    const Rect last = layout_item(&layout, page.count - 1);
    ck_assert(layout.first.y > 0 && last.x > 0 && last.height > 20 && last.y + last.height < 720);
}
END_TEST

START_TEST(a_held_stick_moves_the_selection_once)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_TITLE, &preferences);
    GestureReader reader = { 0 };
    static const int16_t TILTS[] = { 5000, 25000, 30000, 19000, 25000, 0, 25000 };
    for (size_t i = 0; i < COUNT_OF(TILTS); i++) {
        const SDL_Event event = { .caxis = { SDL_CONTROLLERAXISMOTION,
                                             .axis = SDL_CONTROLLER_AXIS_LEFTY,
                                             .value = TILTS[i] } };
        menu_handle(&menu, gesture_read(&reader, &event), SIZE);
    }
    const SDL_Event accept = { .cbutton = { SDL_CONTROLLERBUTTONDOWN,
                                            .button = SDL_CONTROLLER_BUTTON_A } };
    menu_handle(&menu, gesture_read(&reader, &accept), SIZE);
    ck_assert_int_eq(menu_page(&menu), PAGE_HOST);
}
END_TEST

START_TEST(a_rebound_key_leaves_its_old_control)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_KEYS, &preferences);
    const Bindings *bindings = &preferences.handling.bindings;
    press(&menu, SDL_SCANCODE_RETURN);
    ck_assert_int_eq(press(&menu, SDL_SCANCODE_S), ORDER_APPLY);
    ck_assert_int_eq(bindings->keys[CONTROL_FORWARD][0], SDL_SCANCODE_S);
    ck_assert_int_eq(bindings->keys[CONTROL_BACK][0], SDL_SCANCODE_DOWN);
    ck_assert_int_eq(bindings->keys[CONTROL_BACK][1], SDL_SCANCODE_UNKNOWN);
}
END_TEST

START_TEST(a_jump_between_two_worlds_does_not_leave_the_game)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_WAIT, &preferences);
    ck_assert_int_eq(press(&menu, SDL_SCANCODE_SPACE), ORDER_NONE);
    ck_assert_int_eq(press(&menu, SDL_SCANCODE_ESCAPE), ORDER_LEAVE);
}
END_TEST

START_TEST(joining_with_no_address_goes_to_its_field)
{
    Preferences preferences;
    Menu menu = menu_at(PAGE_JOIN, &preferences);
    ck_assert_int_eq(press(&menu, SDL_SCANCODE_RETURN), ORDER_NONE);
    press(&menu, SDL_SCANCODE_DOWN);
    ck_assert_int_eq(press(&menu, SDL_SCANCODE_RETURN), ORDER_NONE);
    menu_handle(&menu, (Gesture){ GESTURE_TYPE, .text = "localhost" }, SIZE);
    ck_assert_int_eq(press(&menu, SDL_SCANCODE_RETURN), ORDER_JOIN);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "menu", one_key_starts_a_game_from_the_title, a_held_stick_moves_the_selection_once,
        a_rebound_key_leaves_its_old_control, a_jump_between_two_worlds_does_not_leave_the_game,
        joining_with_no_address_goes_to_its_field);
    suite_add_loop(suite, a_click_hits_what_is_drawn_under_it_at_any_density, COUNT_OF(SCREENS));
    suite_add_loop(suite, every_page_fits_the_smallest_canvas, PAGE_COUNT - 1);
    return suite;
}
