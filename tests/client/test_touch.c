/* Fingers on a phone's screen, in play and in the menus. */
#include "client/menu/handle_input.h"
#include "client/menu/layout.h"
#include "shared/base/memory.h"
#include "tests/support/suite.h"

enum { FINGER_SIZE = 40 }; /* The least that can be hit, in the mouse's units. */

/* What the page leaves of each screen, beside a notch. */
static const Surface PHONES[] = {
    { { 390, 763 }, { 1170, 2289 }, .for_fingers = true },
    { { 750, 369 }, { 2250, 1107 }, .for_fingers = true },
    { { 360, 640 }, { 720, 1280 }, .for_fingers = true },
    { { 740, 330 }, { 740, 330 }, .for_fingers = true },
};

static const Handling HANDLING = { .sensitivity = 100 };
static const TouchArea AREA = { 1100, 500, .in_company = true };

static TouchButton touch(Controls *controls, uint32_t type, SDL_FingerID id, float x, float y)
{
    return controls_touch(controls, &HANDLING, AREA, (FingerEvent){ type, id, x, y });
}

static TouchButton touch_button(Controls *controls, uint32_t type, TouchButton button)
{
    const Disc disc = touch_button_place(AREA, button);
    return touch(controls, type, 100 + button, disc.x, disc.y);
}

static bool gives(Controls *controls, Steering steering, Input input)
{
    const Bearings bearings = { steering, .player = &(Player){ .yaw = 0 } };
    return input_equal(controls_take_input(controls, &HANDLING, bearings), input);
}

START_TEST(three_fingers_walk_jump_and_look_at_once)
{
    Controls controls = { 0 };
    touch(&controls, SDL_FINGERDOWN, 1, 200, 300);
    ck_assert(gives(&controls, STEERING_CHASE, (Input){ 0 }));
    touch_button(&controls, SDL_FINGERDOWN, TOUCH_JUMP);
    touch(&controls, SDL_FINGERDOWN, 2, 700, 200);
    touch(&controls, SDL_FINGERMOTION, 1, 200, 200);
    touch(&controls, SDL_FINGERMOTION, 2, 800, 200);
    ck_assert(gives(&controls, STEERING_CHASE, (Input){ INPUT_FULL, .buttons = BUTTON_JUMP }));
    CameraInput camera_input = { 0 };
    controls_steer_camera(&controls, &HANDLING, &camera_input, 0.01F);
    ck_assert(camera_input.loose && camera_input.yaw > 20);

    touch_button(&controls, SDL_FINGERUP, TOUCH_JUMP);
    ck_assert(gives(&controls, STEERING_CHASE, (Input){ .forward = INPUT_FULL }));
    touch(&controls, SDL_FINGERUP, 1, 200, 200);
    ck_assert(gives(&controls, STEERING_CHASE, (Input){ 0 }));
}
END_TEST

START_TEST(the_stick_follows_a_thumb_even_over_a_button_and_reverses_at_once)
{
    const Disc down = touch_button_place(AREA, TOUCH_DOWN);
    Controls controls = { 0 };
    touch(&controls, SDL_FINGERDOWN, 1, 200, down.y);
    touch(&controls, SDL_FINGERMOTION, 1, down.x, down.y);
    ck_assert(gives(&controls, STEERING_SIDE, (Input){ .turn = KEY_TURN }));
    touch(&controls, SDL_FINGERMOTION, 1, down.x - 2 * TOUCH_STICK_REACH, down.y);
    ck_assert(gives(&controls, STEERING_SIDE, (Input){ .turn = -KEY_TURN }));
}
END_TEST

START_TEST(a_small_button_acts_only_when_the_finger_lifts_from_it)
{
    Controls controls = { 0 };
    touch_button(&controls, SDL_FINGERDOWN, TOUCH_RESPAWN);
    touch(&controls, SDL_FINGERUP, 100 + TOUCH_RESPAWN, 600, 300);
    ck_assert(gives(&controls, STEERING_CHASE, (Input){ 0 }));
    for (int32_t tap = 1; tap <= 2; tap++) {
        ck_assert_int_eq(touch_button(&controls, SDL_FINGERDOWN, TOUCH_SCORES), TOUCH_NO_BUTTON);
        ck_assert_int_eq(touch_button(&controls, SDL_FINGERUP, TOUCH_SCORES), TOUCH_SCORES);
        ck_assert(controls_holds(&controls, CONTROL_SCORES) == (tap == 1));
    }
    touch_button(&controls, SDL_FINGERDOWN, TOUCH_VOTE_YES); /* With no vote under way. */
    ck_assert_int_eq(touch_button(&controls, SDL_FINGERUP, TOUCH_VOTE_YES), TOUCH_NO_BUTTON);
}
END_TEST

static float in_mouse_units(const Surface *surface, float points)
{
    return points * surface_scale(surface) * (float)surface->window.width /
           (float)surface->drawable.width;
}

START_TEST(buttons_fit_a_finger_and_keep_on_the_canvas_and_apart)
{
    const vec2s size = surface_size(&PHONES[_i]);
    const TouchArea area = { size.x, size.y, true, true };
    for (TouchButton button = 0; button < TOUCH_BUTTON_COUNT; button++) {
        const Disc disc = touch_button_place(area, button);
        ck_assert_float_ge(in_mouse_units(&PHONES[_i], 2 * disc.radius), FINGER_SIZE);
        ck_assert_float_ge(fminf(fminf(disc.x, size.x - disc.x), fminf(disc.y, size.y - disc.y)),
                           disc.radius);
        for (TouchButton earlier = 0; earlier < button; earlier++) {
            const Disc other = touch_button_place(area, earlier);
            ck_assert_float_gt(hypotf(disc.x - other.x, disc.y - other.y),
                               disc.radius + other.radius);
        }
    }
}
END_TEST

typedef struct Phone {
    Preferences preferences;
    Menu menu;
    MenuInputReader reader;
} Phone;

static void phone_open(Phone *phone, Surface surface, PageId page)
{
    *phone = (Phone){ preferences_default(), .reader.surface = surface };
    phone->menu = (Menu){ &phone->preferences, .by_touch = true };
    menu_show(&phone->menu, PAGE_TITLE);
    menu_open(&phone->menu, page);
}

static MenuAction send_finger(Phone *phone, uint32_t type, vec2s point)
{
    const Surface *surface = &phone->reader.surface;
    const SDL_Event event = { .tfinger = {
                                  type,
                                  .x = in_mouse_units(surface, point.x) /
                                       (float)surface->window.width,
                                  .y = in_mouse_units(surface, point.y) /
                                       (float)surface->window.height,
                              } };
    return menu_handle(&phone->menu, menu_input_read(&phone->reader, &event),
                       surface_size(surface));
}

static void tap(Phone *phone, Rect rect)
{
    send_finger(phone, SDL_FINGERDOWN, xy(rect.x + 4, rect.y + 4));
    send_finger(phone, SDL_FINGERUP, xy(rect.x + 4, rect.y + 4));
}

static Layout layout_now(const Phone *phone, Page *page)
{
    page_build(page, &phone->menu);
    return layout_of(page, surface_size(&phone->reader.surface));
}

static bool is_in_sight(const Phone *phone, Rect rect)
{
    const vec2s size = surface_size(&phone->reader.surface);
    return rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= size.x &&
           rect.y + rect.height <= size.y;
}

START_TEST(a_drag_reaches_the_end_of_every_page_and_chooses_nothing)
{
    for (PageId id = PAGE_TITLE; id < PAGE_COUNT; id++) {
        Phone phone;
        Page page;
        phone_open(&phone, PHONES[_i], id);
        phone.menu.listings.count = MAX_LISTINGS;
        const Rect first = layout_now(&phone, &page).items[0];
        ck_assert(is_in_sight(&phone, first));
        ck_assert_float_ge(in_mouse_units(&PHONES[_i], first.height), FINGER_SIZE);
        send_finger(&phone, SDL_FINGERDOWN, xy(first.x + 4, first.y + 4));
        send_finger(&phone, SDL_FINGERMOTION, xy(first.x, -3000));
        ck_assert_int_eq(send_finger(&phone, SDL_FINGERUP, xy(first.x, -3000)), MENU_NONE);
        const Layout layout = layout_now(&phone, &page);
        ck_assert_int_eq(page.id, id);
        ck_assert(is_in_sight(&phone, layout_item(&layout, page.count - 1)));
    }
}
END_TEST

START_TEST(a_field_takes_text_only_once_tapped_and_stays_above_the_keyboard)
{
    Phone phone;
    Page page;
    phone_open(&phone, PHONES[_i], PAGE_JOIN);
    ck_assert(!menu_is_typing(&phone.menu));
    tap(&phone, layout_now(&phone, &page).items[0]);
    ck_assert(menu_is_typing(&phone.menu));

    /* The page shrinks the window to what the keyboard leaves. */
    Surface *surface = &phone.reader.surface;
    surface->window.height /= 3;
    surface->drawable.height /= 3;
    const Rect field = layout_now(&phone, &page).items[0];
    ck_assert(is_in_sight(&phone, field) && in_mouse_units(surface, field.height) > 36);

    phone.reader.surface = PHONES[_i];
    tap(&phone, layout_now(&phone, &page).back);
    ck_assert_int_eq(menu_page(&phone.menu), PAGE_TITLE);
    ck_assert(!menu_is_typing(&phone.menu));
}
END_TEST

START_TEST(an_emote_is_chosen_by_finger_stick_or_number)
{
    Controls controls = { 0 };
    const Disc help = emote_wheel_place(AREA, EMOTE_HELP);
    touch_button(&controls, SDL_FINGERDOWN, TOUCH_EMOTES);
    touch_button(&controls, SDL_FINGERUP, TOUCH_EMOTES);
    touch(&controls, SDL_FINGERDOWN, 1, help.x, help.y);
    ck_assert_int_eq(controls_take_wishes(&controls).emote, EMOTE_HELP);
    touch(&controls, SDL_FINGERDOWN, 2, help.x, help.y);
    ck_assert_int_eq(controls_take_wishes(&controls).emote, EMOTE_NONE);

    const SDL_Event click = { .cbutton = { SDL_CONTROLLERBUTTONDOWN,
                                           .button = SDL_CONTROLLER_BUTTON_LEFTSTICK } };
    controls_handle(&controls, &HANDLING, &click);
    for (int32_t frame = 0; frame < 2; frame++) { /* The flick must not swing the camera too. */
        controls_set_pad(&controls, (PadState){ .look = { -1, -0.6F } }, false);
        ck_assert_float_eq(controls.pad.look.x, 0);
        ck_assert_int_eq(controls_take_wishes(&controls).emote,
                         frame == 0 ? EMOTE_CHEER : EMOTE_NONE);
    }

    controls_handle(
        &controls, &HANDLING,
        &(SDL_Event){ .key = { SDL_KEYDOWN, .keysym = { SDL_SCANCODE_2, .sym = SDLK_2 } } });
    ck_assert_int_eq(controls_take_wishes(&controls).emote, EMOTE_COME);
}
END_TEST

START_TEST(a_ping_is_wished_for_once)
{
    Controls controls = { 0 };
    touch_button(&controls, SDL_FINGERDOWN, TOUCH_PING);
    touch_button(&controls, SDL_FINGERUP, TOUCH_PING);
    ck_assert(gives(&controls, STEERING_CHASE, (Input){ 0 }));
    ck_assert_uint_eq(controls_take_wishes(&controls).pressed, 1U << CONTROL_PING);
    ck_assert_uint_eq(controls_take_wishes(&controls).pressed, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("touch", an_emote_is_chosen_by_finger_stick_or_number,
                            a_ping_is_wished_for_once, three_fingers_walk_jump_and_look_at_once,
                            the_stick_follows_a_thumb_even_over_a_button_and_reverses_at_once,
                            a_small_button_acts_only_when_the_finger_lifts_from_it);
    suite_add_loop(suite, buttons_fit_a_finger_and_keep_on_the_canvas_and_apart, COUNT_OF(PHONES));
    suite_add_loop(suite, a_drag_reaches_the_end_of_every_page_and_chooses_nothing,
                   COUNT_OF(PHONES));
    suite_add_loop(suite, a_field_takes_text_only_once_tapped_and_stays_above_the_keyboard,
                   COUNT_OF(PHONES));
    return suite;
}
