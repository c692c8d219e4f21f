#include "client/editor_ui/hands.h"

#include "client/editor_ui/layout.h"
#include "client/editor_ui/palette.h"
#include "client/editor_ui/presses.h"
#include "client/editor_ui/prompt.h"
#include "client/editor_ui/touch.h"

static const float CLICK_WANDER = 6;  /* Points, beyond which a button drags. */
static const float LOOK_RATE = 0.7F;  /* Heights of the screen a second, by key or stick. */
static const float ZOOM_RATE = 8;     /* Notches a second, by key. */
static const float HASTE_AFTER = 1.6F; /* Seconds of flying. */

static const Errand NO_ERRAND = { COMMAND_NONE, CONTROL_NONE, false };

static Errand errand_of(BuildCommand command)
{
    return (Errand){ command, CONTROL_NONE, false };
}

static Errand press(Workbench *bench, Press what)
{
    return (Errand){ workbench_press(bench, what), CONTROL_NONE, what.kind != PRESS_NOTHING };
}

static vec2s in_pixels(const Workbench *bench, vec2s points)
{
    return glms_vec2_scale(points, surface_scale(&bench->facts.surface));
}

static void point_editor(Workbench *bench)
{
    const Mouse *mouse = &bench->mouse;
    if (bench->facts.by_touch && !mouse->present) {
        return; /* It stays where the last finger was. */
    }
    const bool looking = mouse->steerer && mouse->travel > CLICK_WANDER;
    if (bench->facts.pad != PAD_UNUSED && !mouse->present) {
        const vec2s size = surface_size(&bench->facts.surface);
        editor_point(bench->editor, in_pixels(bench, glms_vec2_scale(size, 0.5F)));
    } else if (mouse->present && !looking && !workbench_hovered(bench)) {
        editor_point(bench->editor, in_pixels(bench, mouse->point));
    } else {
        editor_point_away(bench->editor);
    }
}

static void move_mouse(Workbench *bench, int32_t x, int32_t y)
{
    Mouse *mouse = &bench->mouse;
    const vec2s point = surface_point(&bench->facts.surface, (float)x, (float)y);
    const vec2s step = glms_vec2_sub(point, mouse->point);
    mouse->point = point;
    mouse->present = true;
    mouse->travel += glms_vec2_norm(step);
    if (mouse->steerer && mouse->travel > CLICK_WANDER) {
        vec2s *drag = mouse->steerer == SDL_BUTTON_RIGHT ? &bench->nudge.look : &bench->nudge.pan;
        *drag = glms_vec2_add(*drag, in_pixels(bench, step));
    }
    point_editor(bench);
}

static Errand press_mouse(Workbench *bench, uint8_t button)
{
    Mouse *mouse = &bench->mouse;
    const Widget *widget = workbench_hovered(bench);
    if (widget) {
        return button == SDL_BUTTON_LEFT ? press(bench, widget->press) : NO_ERRAND;
    }
    if (button == SDL_BUTTON_LEFT) {
        mouse->building = true;
        workbench_act(bench, INTENT_PRESS);
    } else if (button == SDL_BUTTON_RIGHT || button == SDL_BUTTON_MIDDLE) {
        mouse->steerer = button;
        mouse->travel = 0;
    }
    return NO_ERRAND;
}

static void release_mouse(Workbench *bench, uint8_t button)
{
    Mouse *mouse = &bench->mouse;
    if (button == SDL_BUTTON_LEFT && mouse->building) {
        mouse->building = false;
        workbench_act(bench, INTENT_RELEASE);
    } else if (button == mouse->steerer) {
        mouse->steerer = 0;
        if (mouse->travel <= CLICK_WANDER) {
            workbench_act(bench,
                       button == SDL_BUTTON_RIGHT ? INTENT_REMOVE_POINTED : INTENT_PICK_POINTED);
        }
    }
}

static void turn_wheel(Workbench *bench, int32_t notches)
{
    if (workbench_hovered(bench) || bench->dialog != DIALOG_NONE) {
        Scroll *scroll = workbench_front_scroll(bench);
        scroll_to(scroll, scroll->first - notches);
    } else {
        bench->nudge.zoom += (float)notches;
    }
}

/* Esc undoes one thing at a time, and with nothing left opens the menu. */
static BuildCommand go_back(Workbench *bench)
{
    if (bench->shows_world) {
        return COMMAND_WORLD;
    }
    return bench->status.possible[INTENT_CANCEL] ? COMMAND_CANCEL : COMMAND_MENU;
}

static bool repeats(BuildCommand command)
{
    return command == COMMAND_UNDO || command == COMMAND_REDO || command == COMMAND_RAISE ||
           command == COMMAND_LOWER;
}

static Errand press_key(Workbench *bench, const SDL_KeyboardEvent *event, MenuInput input)
{
    const SDL_Keysym key = event->keysym;
    if (key.mod & (KMOD_LALT | KMOD_GUI)) { /* The desktop's own. */
        return NO_ERRAND;
    }
    if (input.kind == MENU_INPUT_BACK) {
        return errand_of(workbench_command(bench, go_back(bench)));
    }
    const BuildCommand command = build_keys_find(&bench->keys, key);
    if (command != COMMAND_NONE) {
        return !event->repeat || repeats(command) ? errand_of(workbench_command(bench, command))
                                                  : NO_ERRAND;
    }
    const Control control = keyboard_change(&bench->keyboard, &bench->keys.flying, key, true);
    if (control == CONTROL_NONE && key.scancode >= SDL_SCANCODE_1 &&
        key.scancode < SDL_SCANCODE_1 + HOTBAR_SLOTS) {
        workbench_press(bench, (Press){ PRESS_SLOT, (int32_t)(key.scancode - SDL_SCANCODE_1) });
    }
    return (Errand){ COMMAND_NONE, event->repeat ? CONTROL_NONE : control, false };
}

static Errand press_pad(Workbench *bench, uint8_t button)
{
    const int32_t tool = (int32_t)bench->status.tool;
    bench->mouse.present = false;
    point_editor(bench);
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A:
        workbench_act(bench, INTENT_PRESS);
        return NO_ERRAND;
    case SDL_CONTROLLER_BUTTON_X:
        workbench_act(bench, INTENT_REMOVE_POINTED);
        return NO_ERRAND;
    case SDL_CONTROLLER_BUTTON_B:
        return errand_of(workbench_command(
            bench, go_back(bench) == COMMAND_MENU ? COMMAND_UNDO : go_back(bench)));
    case SDL_CONTROLLER_BUTTON_Y:
        return press(bench, (Press){ PRESS_COMMAND, COMMAND_PALETTE });
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
        return press(bench, (Press){ PRESS_SLOT, (bench->slot + HOTBAR_SLOTS - 1) % HOTBAR_SLOTS });
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
        return press(bench, (Press){ PRESS_SLOT, (bench->slot + 1) % HOTBAR_SLOTS });
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return press(bench, (Press){ PRESS_COMMAND, (tool + TOOL_COUNT - 1) % TOOL_COUNT });
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return press(bench, (Press){ PRESS_COMMAND, (tool + 1) % TOOL_COUNT });
    case SDL_CONTROLLER_BUTTON_BACK:
        return errand_of(COMMAND_PLAY);
    case SDL_CONTROLLER_BUTTON_START:
        return errand_of(COMMAND_MENU);
    default:
        return NO_ERRAND;
    }
}

static void to_palette(Workbench *bench, MenuInput input)
{
    const int32_t columns = bench->palette.columns;
    const LineEditor before = bench->line;
    menu_input_edit_words(input, &bench->line);
    if (strcmp(before.text, bench->line.text) != 0) {
        palette_search(bench);
    } else if (input.kind == MENU_INPUT_LEFT || input.kind == MENU_INPUT_RIGHT) {
        palette_step(bench, input.kind == MENU_INPUT_LEFT ? -1 : 1);
    } else if (input.kind == MENU_INPUT_UP || input.kind == MENU_INPUT_DOWN) {
        palette_step(bench, input.kind == MENU_INPUT_UP ? -columns : columns);
    } else if (input.kind == MENU_INPUT_ACCEPT) {
        palette_take(bench, bench->palette.chosen);
    } else if (input.meaning == SDLK_TAB) {
        workbench_open(bench, DIALOG_NONE);
    }
}

static void to_prompt(Workbench *bench, MenuInput input)
{
    Prompt *prompt = &bench->prompt;
    if (input.kind >= MENU_INPUT_TYPE) {
        bench->line = prompt->replaces ? (LineEditor){ 0 } : bench->line;
        menu_input_edit_words(input, &bench->line);
    } else if (input.kind == MENU_INPUT_UP && prompt->property == PROPERTY_COUNT) {
        bench->line = bench->statement;
    } else if (input.kind == MENU_INPUT_ACCEPT) {
        prompt_accept(bench);
    }
    prompt->replaces &= input.kind < MENU_INPUT_TYPE && input.kind != MENU_INPUT_RIGHT &&
                        input.meaning != SDLK_END;
}

static void to_dialog(Workbench *bench, const SDL_Event *event, MenuInput input)
{
    if (input.kind == MENU_INPUT_BACK) {
        workbench_open(bench, DIALOG_NONE);
    } else if (bench->dialog == DIALOG_PALETTE) {
        to_palette(bench, input);
    } else if (bench->dialog == DIALOG_PROMPT) {
        to_prompt(bench, input);
    } else if (input.kind == MENU_INPUT_UP || input.kind == MENU_INPUT_DOWN) {
        turn_wheel(bench, input.kind == MENU_INPUT_UP ? 1 : -1);
    } else if (event->type == SDL_KEYDOWN && !event->key.repeat &&
               build_keys_find(&bench->keys, event->key.keysym) == COMMAND_HELP) {
        workbench_open(bench, DIALOG_NONE);
    }
}

static void notice_window(Workbench *bench, uint8_t what)
{
    bench->mouse.present &= what != SDL_WINDOWEVENT_LEAVE;
    if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_HIDDEN ||
        what == SDL_WINDOWEVENT_MINIMIZED) {
        workbench_let_go(bench);
    }
}

static Errand dispatch(Workbench *bench, const SDL_Event *event, MenuInput input)
{
    switch (event->type) {
    case SDL_MOUSEMOTION: {
        move_mouse(bench, event->motion.x, event->motion.y);
        const Widget *widget = workbench_hovered(bench);
        if (widget && widget->press.kind == PRESS_ENTRY) {
            bench->palette.chosen = widget->press.which;
        }
        return NO_ERRAND;
    }
    case SDL_MOUSEBUTTONDOWN:
        move_mouse(bench, event->button.x, event->button.y);
        return press_mouse(bench, event->button.button);
    case SDL_MOUSEBUTTONUP:
        release_mouse(bench, event->button.button);
        return NO_ERRAND;
    case SDL_MOUSEWHEEL:
        turn_wheel(bench, event->wheel.y);
        return NO_ERRAND;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return press(bench, touch_follow(bench, &event->tfinger));
    case SDL_WINDOWEVENT:
        notice_window(bench, event->window.event);
        return NO_ERRAND;
    case SDL_KEYUP:
        keyboard_change(&bench->keyboard, &bench->keys.flying, event->key.keysym, false);
        return NO_ERRAND;
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_A) {
            workbench_act(bench, INTENT_RELEASE);
        }
        return NO_ERRAND;
    default:
        break;
    }
    if (bench->dialog != DIALOG_NONE) {
        to_dialog(bench, event, input);
    } else if (event->type == SDL_KEYDOWN) {
        return press_key(bench, &event->key, input);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        return press_pad(bench, event->cbutton.button);
    }
    return NO_ERRAND;
}

Errand workbench_handle(Workbench *bench, const SDL_Event *event, MenuInput input)
{
    const Errand errand = dispatch(bench, event, input);
    /* The next event may come before the next frame, and must meet what this one has opened. */
    if (event->type != SDL_MOUSEMOTION && event->type != SDL_FINGERMOTION) {
        workbench_listen(bench);
        workbench_lay_out(bench);
    }
    return errand;
}

bool workbench_is_called_back(const Workbench *bench, const SDL_Event *event)
{
    const Surface *surface = &bench->facts.surface;
    switch (event->type) {
    case SDL_KEYDOWN:
        return !event->key.repeat &&
               build_keys_find(&bench->keys, event->key.keysym) == COMMAND_PLAY;
    case SDL_CONTROLLERBUTTONDOWN:
        return event->cbutton.button == SDL_CONTROLLER_BUTTON_BACK;
    case SDL_FINGERDOWN:
        return widgets_at(&bench->widgets,
                          surface_finger(surface, event->tfinger.x, event->tfinger.y)) != NULL;
    case SDL_MOUSEBUTTONDOWN: /* With mouse look there is no pointer. */
        return !bench->facts.handling->mouse_look && event->button.button == SDL_BUTTON_LEFT &&
               widgets_at(&bench->widgets, surface_point(surface, (float)event->button.x,
                                                         (float)event->button.y)) != NULL;
    default:
        return false;
    }
}

static float lever(ControlSet held, Control less, Control more)
{
    return (float)(control_set_has(held, more) - control_set_has(held, less));
}

static vec3s thrust_of(const Workbench *bench, PadState pad)
{
    const ControlSet held = keyboard_held(&bench->keyboard);
    const Stick thumb = fingers_stick(&bench->touch.fingers);
    vec3s thrust = xyz(lever(held, CONTROL_STRAFE_LEFT, CONTROL_STRAFE_RIGHT) + pad.move.x + thumb.x,
                       lever(held, CONTROL_DOWN, CONTROL_JUMP) + touch_climb(&bench->touch) +
                           lever(pad.held, CONTROL_ZOOM_OUT, CONTROL_ZOOM_IN),
                       lever(held, CONTROL_BACK, CONTROL_FORWARD) - pad.move.y - thumb.y);
    if (bench->facts.side_on) {
        thrust.x += lever(held, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT);
    }
    return glms_vec3_clamp(thrust, -1, 1);
}

Piloting workbench_steer(Workbench *bench, PadState pad, float elapsed)
{
    const Handling *handling = bench->facts.handling;
    const ControlSet held = keyboard_held(&bench->keyboard);
    pad = bench->dialog == DIALOG_NONE ? pad : (PadState){ 0 };
    bench->mouse.present &= pad.look.x == 0 && pad.look.y == 0;
    touch_wait(bench);
    point_editor(bench);

    Piloting piloting = bench->nudge;
    bench->nudge = (Piloting){ 0 };
    piloting.thrust = thrust_of(bench, pad);
    piloting.zoom += ZOOM_RATE * elapsed * lever(held, CONTROL_ZOOM_OUT, CONTROL_ZOOM_IN);
    bench->flown = glms_vec3_norm(piloting.thrust) > 0.9F ? bench->flown + elapsed : 0;
    piloting.fast = bench->flown > HASTE_AFTER;
    if (bench->facts.side_on) { /* There is nowhere to look, and so these zoom. */
        piloting.zoom -= ZOOM_RATE * elapsed * (pad.look.y - touch_climb(&bench->touch));
        piloting.thrust.y -= touch_climb(&bench->touch);
    } else {
        const float step = LOOK_RATE * (float)bench->facts.surface.drawable.height * elapsed;
        piloting.look.x += step * (lever(held, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT) + pad.look.x);
        piloting.look.y = (piloting.look.y + step * pad.look.y) * (handling->inverted ? -1.0F : 1) +
                          step * lever(held, CONTROL_LOOK_UP, CONTROL_LOOK_DOWN);
        piloting.look = glms_vec2_scale(piloting.look, (float)handling->sensitivity / 100);
    }
    if (glms_vec3_norm(piloting.thrust) > 0) {
        workbench_learn(bench, LESSON_FLY);
    }
    if (glms_vec2_norm(piloting.look) > 0) {
        workbench_learn(bench, LESSON_LOOK);
    }
    return piloting;
}

void workbench_let_go(Workbench *bench)
{
    if (bench->mouse.building || bench->touch.touching == TOUCHING_DRAGS) {
        workbench_act(bench, INTENT_RELEASE);
    }
    bench->keyboard = (Keyboard){ 0 };
    bench->mouse = (Mouse){ bench->mouse.point, .present = bench->mouse.present };
    bench->touch = (Touch){ 0 };
}
