/* The editor's bars and panels, worked by events on a real document, with no window. */
#include <stdlib.h>

#include "client/editor_ui/flying.h"
#include "client/editor_ui/layout.h"
#include "client/editor_ui/panels_input.h"
#include "client/editor_ui/presses.h"
#include "shared/base/memory.h"
#include "shared/editing/document.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const Surface SCREENS[] = {
    { { 800, 600 }, { 800, 600 }, .for_fingers = false },
    { { 1440, 900 }, { 2880, 1800 }, .for_fingers = false },
    { { 390, 763 }, { 1170, 2289 }, .for_fingers = true },
    { { 750, 369 }, { 2250, 1107 }, .for_fingers = true },
    { { 360, 640 }, { 720, 1280 }, .for_fingers = true },
    { { 640, 330 }, { 640, 330 }, .for_fingers = true },
    { { 1024, 768 }, { 2048, 1536 }, .for_fingers = true },
};
enum { MONITOR = 0, PHONE = 2 };

typedef struct Desk {
    Document *document;
    Panels *panels;
    Handling handling;
    CheckReport check;
    BuildFacts facts;
    MenuInputReader reader;
} Desk;

static bool submit(void *context, EditKind kind, const char *text, Error *error)
{
    const Edit edit = { .kind = kind, .author = { { 1 } }, .text = bytes_of_string(text) };
    return document_apply(context, &edit, NULL, error);
}

static void pass(Desk *desk, float seconds)
{
    Panels *panels = desk->panels;
    desk->facts.time += seconds;
    panels_set_facts(panels, &desk->facts);
    const Piloting piloting = panels_steer(panels, (PadState){ 0 }, seconds);
    editor_update(panels->editor,
                  &(EditorFrame){ desk->facts.may_build, desk->facts.surface.drawable, 0, seconds,
                                  piloting });
    panels_listen(panels, editor_status(panels->editor));
    panels_lay_out(panels);
}

static Desk *open_desk(Surface surface)
{
    Desk *desk = memory_new(1, sizeof *desk);
    World *world = world_from_text("spawn 0 1 0\nfill -30 0 -30 30 0 30 sand");
    Error error;
    desk->document = document_create(world, (Bytes){ 0 }, &error);
    world_destroy(world);
    desk->handling = (Handling){ DEFAULT_BINDINGS, .sensitivity = 100 };
    desk->facts = (BuildFacts){ surface, &desk->handling, surface.for_fingers, .may_build = true,
                                .check = &desk->check };
    desk->reader.surface = surface;
    const EditSink sink = { submit, desk->document };
    Editor *editor = editor_create(sink);
    editor_set_document(editor, desk->document, 1);
    editor_update(editor, &(EditorFrame){ true, .extent = surface.drawable });
    desk->panels = panels_create(editor, false);
    pass(desk, 0.01F);
    return desk;
}

static void close_desk(Desk *desk)
{
    editor_destroy(desk->panels->editor);
    free(desk->panels);
    document_destroy(desk->document);
    free(desk);
}

static AppRequest send(Desk *desk, SDL_Event event)
{
    desk->reader.typing = desk->panels->typing;
    return panels_handle(desk->panels, &event, menu_input_read(&desk->reader, &event));
}

static AppRequest strike(Desk *desk, SDL_Scancode place, SDL_Keycode code)
{
    const AppRequest request =
        send(desk, (SDL_Event){ .key = { SDL_KEYDOWN, .keysym = { place, .sym = code } } });
    send(desk, (SDL_Event){ .key = { SDL_KEYUP, .keysym = { place, .sym = code } } });
    return request;
}

static void enter(Desk *desk, const char *text)
{
    SDL_Event event = { .type = SDL_TEXTINPUT };
    SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
    send(desk, event);
    strike(desk, SDL_SCANCODE_RETURN, SDLK_RETURN);
}

/* `place` is in shares of the window. */
static AppRequest mouse(Desk *desk, uint32_t type, uint8_t button, vec2s place)
{
    const Extent window = desk->facts.surface.window;
    const int32_t x = (int32_t)(place.x * (float)window.width);
    const int32_t y = (int32_t)(place.y * (float)window.height);
    send(desk, (SDL_Event){ .motion = { SDL_MOUSEMOTION, .x = x, .y = y } });
    return send(desk, (SDL_Event){ .button = { type, .button = button, .x = x, .y = y } });
}

static AppRequest finger(Desk *desk, uint32_t type, vec2s place)
{
    return send(desk,
                (SDL_Event){ .tfinger = { type, .fingerId = 1, .x = place.x, .y = place.y } });
}

static void click(Desk *desk, vec2s place)
{
    if (desk->facts.by_touch) {
        finger(desk, SDL_FINGERDOWN, place);
        finger(desk, SDL_FINGERUP, place);
    } else {
        mouse(desk, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, place);
        mouse(desk, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, place);
    }
}

static const Widget *find(const Desk *desk, PressKind kind, int32_t which)
{
    const Widgets *widgets = &desk->panels->widgets;
    for (uint32_t i = widgets->count; i-- > 0;) {
        if (widgets->items[i].press.kind == kind && widgets->items[i].press.which == which) {
            return &widgets->items[i];
        }
    }
    return NULL;
}

static vec2s place_of(const Desk *desk, PressKind kind, int32_t which)
{
    const Widget *widget = find(desk, kind, which);
    ck_assert_msg(widget, "nothing presses %d, %d", kind, which);
    return glms_vec2_div(rect_middle(widget->rect), surface_size(&desk->facts.surface));
}

static void click_on(Desk *desk, PressKind kind, int32_t which)
{
    click(desk, place_of(desk, kind, which));
}

static uint32_t edits(const Desk *desk)
{
    return document_undo_count(desk->document, &(AuthorKey){ { 1 } });
}

static const vec2s GROUND = { { 0.5F, 0.5F } };

/* From the widget at `first` on. */
static void check_reach(const Desk *desk, uint32_t first)
{
    const Widgets *widgets = &desk->panels->widgets;
    const vec2s size = surface_size(&desk->facts.surface);
    ck_assert_uint_lt(widgets->count, MAX_WIDGETS);
    for (uint32_t i = first; i < widgets->count; i++) {
        const Widget *widget = &widgets->items[i];
        const Rect rect = widget->rect;
        if (widget->press.kind == PRESS_NOTHING || widget->kind == WIDGET_SHEET) {
            continue;
        }
        ck_assert_msg(rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= size.x &&
                          rect.y + rect.height <= size.y,
                      "'%s' is off the screen", widget->text.text);
        ck_assert_msg(widgets_at(widgets, rect_middle(rect)) == widget, "'%s' is covered",
                      widget->text.text);
        ck_assert_msg(fminf(rect.width, rect.height) >= (desk->facts.by_touch ? 36 : 20),
                      "'%s' is too small", widget->text.text);
    }
}

START_TEST(every_button_is_on_the_screen_and_can_be_hit)
{
    static const BuildCommand DIALOGS[] = { COMMAND_PALETTE, COMMAND_HELP, COMMAND_STATEMENT };
    Desk *desk = open_desk(SCREENS[_i]);
    desk->facts.company = desk->facts.colleague_count = MAX_COLLEAGUES;
    pass(desk, 0.01F);
    check_reach(desk, 0);
    ck_assert_ptr_null(
        widgets_at(&desk->panels->widgets, glms_vec2_scale(surface_size(&SCREENS[_i]), 0.5F)));
    for (size_t i = 0; i < COUNT_OF(DIALOGS); i++) {
        const uint32_t behind = desk->panels->widgets.count;
        panels_command(desk->panels, DIALOGS[i]);
        pass(desk, 0.01F);
        check_reach(desk, behind);
        click_on(desk, PRESS_CLOSE, 0);
        ck_assert_int_eq(desk->panels->dialog, DIALOG_NONE);
    }
    click_on(desk, PRESS_COMMAND, COMMAND_WORLD);
    ck_assert_ptr_nonnull(find(desk, PRESS_TYPE, PROPERTY_NAME));
    const Widget *closer = find(desk, PRESS_COMMAND, COMMAND_WORLD);
    check_reach(desk, (uint32_t)(closer - desk->panels->widgets.items));
    ck_assert_uint_eq(edits(desk), 0);
    close_desk(desk);
}
END_TEST

START_TEST(scrolling_shows_every_part_of_the_catalogue)
{
    Desk *desk = open_desk(SCREENS[_i]);
    const Scroll *scroll = &desk->panels->dialog_scroll;
    click_on(desk, PRESS_COMMAND, COMMAND_PALETTE);
    uint32_t seen = 0;
    for (int32_t group = 0; group < GROUP_COUNT; group++) {
        click_on(desk, PRESS_GROUP, group);
        for (int32_t i = 0; i < (int32_t)desk->panels->palette.found.count; i++) {
            if (!find(desk, PRESS_ENTRY, i)) {
                click_on(desk, PRESS_SCROLL, scroll->first + max_i32(scroll->shown - 1, 1));
            }
            seen += find(desk, PRESS_ENTRY, i) != NULL;
        }
    }
    ck_assert_uint_eq(seen, desk->panels->palette.all.count);
    close_desk(desk);
}
END_TEST

START_TEST(a_search_puts_a_part_in_hand_and_a_click_places_it)
{
    Desk *desk = open_desk(SCREENS[MONITOR]);
    strike(desk, SDL_SCANCODE_3, SDLK_3);
    strike(desk, SDL_SCANCODE_TAB, SDLK_TAB);
    strike(desk, SDL_SCANCODE_P, SDLK_p); /* A letter now, and no command. */
    enter(desk, "jeep");
    ck_assert(part_equal(desk->panels->hotbar[2], part_of_object(OBJECT_JEEP)));
    click(desk, GROUND);
    ck_assert_uint_eq(document_world(desk->document)->kind_counts[OBJECT_JEEP], 1);
    strike(desk, SDL_SCANCODE_Z, SDLK_z);
    ck_assert_uint_eq(document_world(desk->document)->object_count, 0);
    close_desk(desk);
}
END_TEST

START_TEST(the_right_button_looks_if_it_moves_and_removes_if_not)
{
    Desk *desk = open_desk(SCREENS[MONITOR]);
    const float yaw = editor_pose(desk->panels->editor).yaw;
    mouse(desk, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, xy(0.4F, 0.5F));
    mouse(desk, SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT, GROUND);
    pass(desk, 0.01F);
    ck_assert_uint_eq(edits(desk), 0);
    ck_assert_float_gt(editor_pose(desk->panels->editor).yaw, yaw);
    mouse(desk, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, GROUND);
    mouse(desk, SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT, GROUND);
    ck_assert_uint_eq(edits(desk), 1);
    close_desk(desk);
}
END_TEST

START_TEST(a_finger_taps_to_build_drags_to_look_and_flies_by_the_stick)
{
    Desk *desk = open_desk(SCREENS[PHONE]);
    const CameraPose before = editor_pose(desk->panels->editor);
    click(desk, GROUND);
    ck_assert_uint_eq(edits(desk), 1);
    finger(desk, SDL_FINGERDOWN, GROUND);
    finger(desk, SDL_FINGERMOTION, xy(0.7F, 0.5F));
    pass(desk, 1);
    finger(desk, SDL_FINGERUP, xy(0.7F, 0.5F));
    ck_assert_float_ne(editor_pose(desk->panels->editor).yaw, before.yaw);
    finger(desk, SDL_FINGERDOWN, xy(0.2F, 0.95F));
    finger(desk, SDL_FINGERMOTION, xy(0.2F, 0.85F));
    pass(desk, 0.1F);
    finger(desk, SDL_FINGERUP, xy(0.2F, 0.85F));
    ck_assert_float_gt(glms_vec3_distance(editor_pose(desk->panels->editor).eye, before.eye), 0.1F);
    ck_assert_uint_eq(edits(desk), 1);
    close_desk(desk);
}
END_TEST

static uint32_t count_saying(const Desk *desk, const char *words)
{
    const Widgets *widgets = &desk->panels->widgets;
    uint32_t count = 0;
    for (uint32_t i = 0; i < widgets->count; i++) {
        count += strstr(widgets->items[i].text.text, words) != NULL;
    }
    return count;
}

static void hold_and_drag(Desk *desk, vec2s from, vec2s to)
{
    finger(desk, SDL_FINGERDOWN, from);
    pass(desk, 1);
    finger(desk, SDL_FINGERMOTION, to);
    pass(desk, 0.01F);
}

START_TEST(a_finger_sees_the_height_of_a_box_before_it_is_made)
{
    Desk *desk = open_desk(SCREENS[PHONE]);
    const vec2s corner = xy(0.6F, 0.52F);
    click(desk, xy(0.3F, 0.5F));
    ck_assert_uint_eq(count_saying(desk, "Tap or hold and drag to place"), 1);
    click_on(desk, PRESS_COMMAND, COMMAND_UNDO);
    click_on(desk, PRESS_COMMAND, COMMAND_SHAPE);
    hold_and_drag(desk, GROUND, corner);
    finger(desk, SDL_FINGERUP, corner);
    ck_assert_uint_eq(count_saying(desk, "then tap to place"), 1);
    hold_and_drag(desk, corner, xy(0.6F, 0.4F));
    const CellRange box = desk->panels->status.box;
    ck_assert(edits(desk) == 0 && box.last.y > box.first.y);
    finger(desk, SDL_FINGERUP, xy(0.6F, 0.4F));
    ck_assert_int_eq(world_block(document_world(desk->document), box.last), ID_GRASS);
    close_desk(desk);
}
END_TEST

START_TEST(a_finding_that_goes_from_under_a_finger_is_not_flown_to)
{
    Desk *desk = open_desk(SCREENS[PHONE]);
    desk->check = (CheckReport){ .state = CHECK_UNSOLVED, .finding_count = 1 };
    desk->check.findings[0].has_place = true;
    pass(desk, 0.01F);
    const vec3s eye = editor_pose(desk->panels->editor).eye;
    const vec2s place = place_of(desk, PRESS_FINDING, 0);
    finger(desk, SDL_FINGERDOWN, place);
    desk->check = (CheckReport){ .state = CHECK_IDLE };
    finger(desk, SDL_FINGERUP, place);
    ck_assert(glms_vec3_eqv(editor_pose(desk->panels->editor).eye, eye));
    close_desk(desk);
}
END_TEST

START_TEST(a_check_that_an_edit_has_outdated_offers_to_start_again)
{
    Desk *desk = open_desk(SCREENS[MONITOR]);
    desk->check = (CheckReport){ .state = CHECK_RUNNING };
    pass(desk, 0.01F);
    ck_assert_uint_eq(count_saying(desk, "Check again"), 0);
    desk->check.stale = true;
    pass(desk, 0.01F);
    ck_assert_uint_eq(count_saying(desk, "Check again"), 1);
    close_desk(desk);
}
END_TEST

START_TEST(the_lessons_end_for_one_who_has_built_and_played_without_them)
{
    Desk *desk = open_desk(SCREENS[MONITOR]);
    desk->panels->lessons_done = 0;
    panels_learn(desk->panels, LESSON_PLAY);
    panels_learn(desk->panels, LESSON_PLACE);
    ck_assert_int_eq(panels_lesson(desk->panels), LESSON_FLY);
    panels_learn(desk->panels, LESSON_PALETTE);
    ck_assert_int_eq(panels_lesson(desk->panels), LESSON_COUNT);
    close_desk(desk);
}
END_TEST

START_TEST(a_guest_is_told_once_why_a_click_does_nothing)
{
    Desk *desk = open_desk(SCREENS[MONITOR]);
    desk->facts.may_build = false;
    pass(desk, 0.01F);
    ck_assert_uint_eq(count_saying(desk, "not let you build"), 1);
    const float chat_foot = desk->panels->chat_foot;
    click(desk, GROUND);
    ck_assert_uint_eq(count_saying(desk, "not let you build"), 1);
    ck_assert_float_lt(desk->panels->chat_foot, chat_foot);
    ck_assert_uint_eq(edits(desk), 0);
    close_desk(desk);
}
END_TEST

START_TEST(the_palette_opens_in_a_sliver_of_a_window)
{
    Desk *desk = open_desk((Surface){ { 100, 600 }, { 100, 600 }, .for_fingers = true });
    strike(desk, SDL_SCANCODE_TAB, SDLK_TAB);
    ck_assert_int_eq(desk->panels->palette.columns, 1);
    close_desk(desk);
}
END_TEST

START_TEST(a_refused_statement_stays_to_be_mended)
{
    Desk *desk = open_desk(SCREENS[MONITOR]);
    strike(desk, SDL_SCANCODE_SLASH, SDLK_SLASH);
    enter(desk, "block 2 3 4 lav");
    ck_assert_contains(desk->panels->prompt.error.text, "'lav'");
    click(desk, GROUND);
    enter(desk, "a");
    ck_assert_int_eq(desk->panels->dialog, DIALOG_NONE);
    ck_assert_int_eq(world_block(document_world(desk->document), cell_of(2, 3, 4)), ID_LAVA);
    ck_assert_uint_eq(edits(desk), 1);
    close_desk(desk);
}
END_TEST

START_TEST(a_new_sign_asks_for_its_words_in_any_script)
{
    Desk *desk = open_desk(SCREENS[MONITOR]);
    editor_set_part(desk->panels->editor, (Part){ .kind = PART_SIGN });
    click(desk, GROUND);
    enter(desk, "跳べ! שלום");
    ck_assert_str_eq(document_world(desk->document)->signs[0].text, "跳べ! שלום");
    close_desk(desk);
}
END_TEST

START_TEST(escape_closes_one_thing_at_a_time_and_then_opens_the_menu)
{
    Desk *desk = open_desk(SCREENS[MONITOR]);
    strike(desk, SDL_SCANCODE_U, SDLK_u);
    strike(desk, SDL_SCANCODE_H, SDLK_h);
    ck_assert_int_eq(strike(desk, SDL_SCANCODE_ESCAPE, SDLK_ESCAPE).command, COMMAND_NONE);
    ck_assert(desk->panels->dialog == DIALOG_NONE && desk->panels->shows_world);
    ck_assert_int_eq(strike(desk, SDL_SCANCODE_ESCAPE, SDLK_ESCAPE).command, COMMAND_NONE);
    ck_assert_int_eq(strike(desk, SDL_SCANCODE_ESCAPE, SDLK_ESCAPE).command, COMMAND_MENU);
    close_desk(desk);
}
END_TEST

/* Whichever letter a player gives to whichever control. */
START_TEST(every_command_keeps_a_key_of_its_own)
{
    const BuildKeys usual = build_keys_from(&DEFAULT_BINDINGS);
    for (SDL_Scancode key = SDL_SCANCODE_A; key <= SDL_SCANCODE_Z; key++) {
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            Bindings bindings = DEFAULT_BINDINGS;
            bindings_assign(&bindings, control, key);
            const BuildKeys keys = build_keys_from(&bindings);
            bool sound = bindings_find(&bindings, keys.commands[COMMAND_PLAY]) == CONTROL_NONE &&
                         (control > CONTROL_STRAFE_RIGHT || keys.flying.keys[control][0] == key);
            for (BuildCommand command = 0; command < COMMAND_COUNT; command++) {
                const SDL_Scancode own = keys.commands[command];
                sound &= !usual.commands[command] ||
                         (build_keys_find(&keys, (SDL_Keysym){ .scancode = own }) == command &&
                          bindings_find(&keys.flying, own) == CONTROL_NONE);
            }
            ck_assert_msg(sound, "with %s on key %d", CONTROL_NAMES[control], key);
        }
    }
    for (BuildCommand command = 0; command < COMMAND_COUNT; command++) {
        ck_assert_int_eq(usual.commands[command], command_rule(command).key);
        ck_assert_int_lt(usual.commands[command], SDL_SCANCODE_LCTRL); /* Nor any modifier. */
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "panels", a_search_puts_a_part_in_hand_and_a_click_places_it,
        the_right_button_looks_if_it_moves_and_removes_if_not,
        a_finger_taps_to_build_drags_to_look_and_flies_by_the_stick,
        a_finger_sees_the_height_of_a_box_before_it_is_made,
        a_finding_that_goes_from_under_a_finger_is_not_flown_to,
        a_check_that_an_edit_has_outdated_offers_to_start_again,
        the_lessons_end_for_one_who_has_built_and_played_without_them,
        a_guest_is_told_once_why_a_click_does_nothing, the_palette_opens_in_a_sliver_of_a_window,
        a_refused_statement_stays_to_be_mended, a_new_sign_asks_for_its_words_in_any_script,
        escape_closes_one_thing_at_a_time_and_then_opens_the_menu,
        every_command_keeps_a_key_of_its_own);
    suite_add_loop(suite, every_button_is_on_the_screen_and_can_be_hit, COUNT_OF(SCREENS));
    suite_add_loop(suite, scrolling_shows_every_part_of_the_catalogue, COUNT_OF(SCREENS));
    return suite;
}
