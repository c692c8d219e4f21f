#include "client/editor_ui/hands.h"

#include "client/editor_ui/layout.h"
#include "client/editor_ui/palette.h"
#include "client/editor_ui/presses.h"
#include "client/editor_ui/prompt.h"
#include "client/editor_ui/touch.h"

static const float CLICK_WANDER = 6;   /* Points, beyond which a button drags. */
static const float LOOK_RATE = 0.7F;   /* Heights of the screen a second, by key or stick. */
static const float ZOOM_RATE = 8;      /* Notches a second, by key. */
static const float HASTE_AFTER = 1.6F; /* Seconds of flying. */

static const AppRequest NO_ERRAND = { COMMAND_NONE, CONTROL_NONE, false };

static AppRequest errand_of(BuildCommand command)
{
    return (AppRequest){ command, CONTROL_NONE, false };
}

static AppRequest press(Panels *panels, Press what)
{
    return (AppRequest){ panels_press(panels, what), CONTROL_NONE, what.kind != PRESS_NOTHING };
}

static vec2s in_pixels(const Panels *panels, vec2s points)
{
    return glms_vec2_scale(points, surface_scale(&panels->facts.surface));
}

static void point_editor(Panels *panels)
{
    const Mouse *mouse = &panels->mouse;
    if (panels->facts.by_touch && !mouse->present) {
        return; /* It stays where the last finger was. */
    }
    const bool looking = mouse->steerer && mouse->travel > CLICK_WANDER;
    if (panels->facts.pad != PAD_UNUSED && !mouse->present) {
        const vec2s size = surface_size(&panels->facts.surface);
        editor_point(panels->editor, in_pixels(panels, glms_vec2_scale(size, 0.5F)));
    } else if (mouse->present && !looking && !panels_hovered(panels)) {
        editor_point(panels->editor, in_pixels(panels, mouse->point));
    } else {
        editor_point_away(panels->editor);
    }
}

static void move_mouse(Panels *panels, int32_t x, int32_t y)
{
    Mouse *mouse = &panels->mouse;
    const vec2s point = surface_point(&panels->facts.surface, (float)x, (float)y);
    const vec2s step = glms_vec2_sub(point, mouse->point);
    mouse->point = point;
    mouse->present = true;
    mouse->travel += glms_vec2_norm(step);
    if (mouse->steerer && mouse->travel > CLICK_WANDER) {
        vec2s *drag = mouse->steerer == SDL_BUTTON_RIGHT ? &panels->nudge.look : &panels->nudge.pan;
        *drag = glms_vec2_add(*drag, in_pixels(panels, step));
    }
    point_editor(panels);
}

static AppRequest press_mouse(Panels *panels, uint8_t button)
{
    Mouse *mouse = &panels->mouse;
    const Widget *widget = panels_hovered(panels);
    if (widget) {
        return button == SDL_BUTTON_LEFT ? press(panels, widget->press) : NO_ERRAND;
    }
    if (button == SDL_BUTTON_LEFT) {
        mouse->building = true;
        panels_act(panels, INTENT_PRESS);
    } else if (button == SDL_BUTTON_RIGHT || button == SDL_BUTTON_MIDDLE) {
        mouse->steerer = button;
        mouse->travel = 0;
    }
    return NO_ERRAND;
}

static void release_mouse(Panels *panels, uint8_t button)
{
    Mouse *mouse = &panels->mouse;
    if (button == SDL_BUTTON_LEFT && mouse->building) {
        mouse->building = false;
        panels_act(panels, INTENT_RELEASE);
    } else if (button == mouse->steerer) {
        mouse->steerer = 0;
        if (mouse->travel <= CLICK_WANDER) {
            panels_act(panels,
                       button == SDL_BUTTON_RIGHT ? INTENT_REMOVE_POINTED : INTENT_PICK_POINTED);
        }
    }
}

static void turn_wheel(Panels *panels, int32_t notches)
{
    if (panels_hovered(panels) || panels->dialog != DIALOG_NONE) {
        Scroll *scroll = panels_front_scroll(panels);
        scroll_to(scroll, scroll->first - notches);
    } else {
        panels->nudge.zoom += (float)notches;
    }
}

/* Esc undoes one thing at a time, and with nothing left opens the menu. */
static BuildCommand go_back(Panels *panels)
{
    if (panels->shows_world) {
        return COMMAND_WORLD;
    }
    return panels->status.possible[INTENT_CANCEL] ? COMMAND_CANCEL : COMMAND_MENU;
}

static bool repeats(BuildCommand command)
{
    return command == COMMAND_UNDO || command == COMMAND_REDO || command == COMMAND_RAISE ||
           command == COMMAND_LOWER;
}

static AppRequest press_key(Panels *panels, const SDL_KeyboardEvent *event, MenuInput input)
{
    const SDL_Keysym key = event->keysym;
    if (key.mod & (KMOD_LALT | KMOD_GUI)) { /* The desktop's own. */
        return NO_ERRAND;
    }
    if (input.kind == MENU_INPUT_BACK) {
        return errand_of(panels_command(panels, go_back(panels)));
    }
    const BuildCommand command = build_keys_find(&panels->keys, key);
    if (command != COMMAND_NONE) {
        return !event->repeat || repeats(command) ? errand_of(panels_command(panels, command))
                                                  : NO_ERRAND;
    }
    const Control control = keyboard_change(&panels->keyboard, &panels->keys.flying, key, true);
    if (control == CONTROL_NONE && key.scancode >= SDL_SCANCODE_1 &&
        key.scancode < SDL_SCANCODE_1 + HOTBAR_SLOTS) {
        panels_press(panels, (Press){ PRESS_SLOT, (int32_t)(key.scancode - SDL_SCANCODE_1) });
    }
    return (AppRequest){ COMMAND_NONE, event->repeat ? CONTROL_NONE : control, false };
}

static AppRequest press_pad(Panels *panels, uint8_t button)
{
    const int32_t tool = (int32_t)panels->status.tool;
    panels->mouse.present = false;
    point_editor(panels);
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A:
        panels_act(panels, INTENT_PRESS);
        return NO_ERRAND;
    case SDL_CONTROLLER_BUTTON_X:
        panels_act(panels, INTENT_REMOVE_POINTED);
        return NO_ERRAND;
    case SDL_CONTROLLER_BUTTON_B:
        return errand_of(panels_command(panels, go_back(panels) == COMMAND_MENU ? COMMAND_UNDO
                                                                                : go_back(panels)));
    case SDL_CONTROLLER_BUTTON_Y:
        return press(panels, (Press){ PRESS_COMMAND, COMMAND_PALETTE });
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
        return press(panels,
                     (Press){ PRESS_SLOT, (panels->slot + HOTBAR_SLOTS - 1) % HOTBAR_SLOTS });
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
        return press(panels, (Press){ PRESS_SLOT, (panels->slot + 1) % HOTBAR_SLOTS });
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return press(panels, (Press){ PRESS_COMMAND, (tool + TOOL_COUNT - 1) % TOOL_COUNT });
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return press(panels, (Press){ PRESS_COMMAND, (tool + 1) % TOOL_COUNT });
    case SDL_CONTROLLER_BUTTON_BACK:
        return errand_of(COMMAND_PLAY);
    case SDL_CONTROLLER_BUTTON_START:
        return errand_of(COMMAND_MENU);
    default:
        return NO_ERRAND;
    }
}

static void to_palette(Panels *panels, MenuInput input)
{
    const int32_t columns = panels->palette.columns;
    const LineEditor before = panels->line;
    menu_input_edit_words(input, &panels->line);
    if (strcmp(before.text, panels->line.text) != 0) {
        palette_search(panels);
    } else if (input.kind == MENU_INPUT_LEFT || input.kind == MENU_INPUT_RIGHT) {
        palette_step(panels, input.kind == MENU_INPUT_LEFT ? -1 : 1);
    } else if (input.kind == MENU_INPUT_UP || input.kind == MENU_INPUT_DOWN) {
        palette_step(panels, input.kind == MENU_INPUT_UP ? -columns : columns);
    } else if (input.kind == MENU_INPUT_ACCEPT) {
        palette_take(panels, panels->palette.chosen);
    } else if (input.meaning == SDLK_TAB) {
        panels_open(panels, DIALOG_NONE);
    }
}

static void to_prompt(Panels *panels, MenuInput input)
{
    Prompt *prompt = &panels->prompt;
    if (input.kind >= MENU_INPUT_TYPE) {
        panels->line = prompt->replaces ? (LineEditor){ 0 } : panels->line;
        menu_input_edit_words(input, &panels->line);
    } else if (input.kind == MENU_INPUT_UP && prompt->property == PROPERTY_COUNT) {
        panels->line = panels->statement;
    } else if (input.kind == MENU_INPUT_ACCEPT) {
        prompt_accept(panels);
    }
    prompt->replaces &=
        input.kind < MENU_INPUT_TYPE && input.kind != MENU_INPUT_RIGHT && input.meaning != SDLK_END;
}

static void to_dialog(Panels *panels, const SDL_Event *event, MenuInput input)
{
    if (input.kind == MENU_INPUT_BACK) {
        panels_open(panels, DIALOG_NONE);
    } else if (panels->dialog == DIALOG_PALETTE) {
        to_palette(panels, input);
    } else if (panels->dialog == DIALOG_PROMPT) {
        to_prompt(panels, input);
    } else if (input.kind == MENU_INPUT_UP || input.kind == MENU_INPUT_DOWN) {
        turn_wheel(panels, input.kind == MENU_INPUT_UP ? 1 : -1);
    } else if (event->type == SDL_KEYDOWN && !event->key.repeat &&
               build_keys_find(&panels->keys, event->key.keysym) == COMMAND_HELP) {
        panels_open(panels, DIALOG_NONE);
    }
}

static void notice_window(Panels *panels, uint8_t what)
{
    panels->mouse.present &= what != SDL_WINDOWEVENT_LEAVE;
    if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_HIDDEN ||
        what == SDL_WINDOWEVENT_MINIMIZED) {
        panels_let_go(panels);
    }
}

static AppRequest dispatch(Panels *panels, const SDL_Event *event, MenuInput input)
{
    switch (event->type) {
    case SDL_MOUSEMOTION: {
        move_mouse(panels, event->motion.x, event->motion.y);
        const Widget *widget = panels_hovered(panels);
        if (widget && widget->press.kind == PRESS_ENTRY) {
            panels->palette.chosen = widget->press.which;
        }
        return NO_ERRAND;
    }
    case SDL_MOUSEBUTTONDOWN:
        move_mouse(panels, event->button.x, event->button.y);
        return press_mouse(panels, event->button.button);
    case SDL_MOUSEBUTTONUP:
        release_mouse(panels, event->button.button);
        return NO_ERRAND;
    case SDL_MOUSEWHEEL:
        turn_wheel(panels, event->wheel.y);
        return NO_ERRAND;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return press(panels, touch_follow(panels, &event->tfinger));
    case SDL_WINDOWEVENT:
        notice_window(panels, event->window.event);
        return NO_ERRAND;
    case SDL_KEYUP:
        keyboard_change(&panels->keyboard, &panels->keys.flying, event->key.keysym, false);
        return NO_ERRAND;
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_A) {
            panels_act(panels, INTENT_RELEASE);
        }
        return NO_ERRAND;
    default:
        break;
    }
    if (panels->dialog != DIALOG_NONE) {
        to_dialog(panels, event, input);
    } else if (event->type == SDL_KEYDOWN) {
        return press_key(panels, &event->key, input);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        return press_pad(panels, event->cbutton.button);
    }
    return NO_ERRAND;
}

AppRequest panels_handle(Panels *panels, const SDL_Event *event, MenuInput input)
{
    const AppRequest errand = dispatch(panels, event, input);
    /* The next event may come before the next frame, and must meet what this one has opened. */
    if (event->type != SDL_MOUSEMOTION && event->type != SDL_FINGERMOTION) {
        panels_listen(panels);
        panels_lay_out(panels);
    }
    return errand;
}

bool panels_are_called_back(const Panels *panels, const SDL_Event *event)
{
    const Surface *surface = &panels->facts.surface;
    switch (event->type) {
    case SDL_KEYDOWN:
        return !event->key.repeat &&
               build_keys_find(&panels->keys, event->key.keysym) == COMMAND_PLAY;
    case SDL_CONTROLLERBUTTONDOWN:
        return event->cbutton.button == SDL_CONTROLLER_BUTTON_BACK;
    case SDL_FINGERDOWN:
        return widgets_at(&panels->widgets,
                          surface_finger(surface, event->tfinger.x, event->tfinger.y)) != NULL;
    case SDL_MOUSEBUTTONDOWN: /* With mouse look there is no pointer. */
        return !panels->facts.handling->mouse_look && event->button.button == SDL_BUTTON_LEFT &&
               widgets_at(&panels->widgets, surface_point(surface, (float)event->button.x,
                                                          (float)event->button.y)) != NULL;
    default:
        return false;
    }
}

static float lever(ControlSet held, Control less, Control more)
{
    return (float)(control_set_has(held, more) - control_set_has(held, less));
}

static vec3s thrust_of(const Panels *panels, PadState pad)
{
    const ControlSet held = keyboard_held(&panels->keyboard);
    const Stick thumb = fingers_stick(&panels->touch.fingers);
    vec3s thrust =
        xyz(lever(held, CONTROL_STRAFE_LEFT, CONTROL_STRAFE_RIGHT) + pad.move.x + thumb.x,
            lever(held, CONTROL_DOWN, CONTROL_JUMP) + touch_climb(&panels->touch) +
                lever(pad.held, CONTROL_ZOOM_OUT, CONTROL_ZOOM_IN),
            lever(held, CONTROL_BACK, CONTROL_FORWARD) - pad.move.y - thumb.y);
    if (panels->facts.side_on) {
        thrust.x += lever(held, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT);
    }
    return glms_vec3_clamp(thrust, -1, 1);
}

Piloting panels_steer(Panels *panels, PadState pad, float elapsed)
{
    const Handling *handling = panels->facts.handling;
    const ControlSet held = keyboard_held(&panels->keyboard);
    pad = panels->dialog == DIALOG_NONE ? pad : (PadState){ 0 };
    panels->mouse.present &= pad.look.x == 0 && pad.look.y == 0;
    touch_wait(panels);
    point_editor(panels);

    Piloting piloting = panels->nudge;
    panels->nudge = (Piloting){ 0 };
    piloting.thrust = thrust_of(panels, pad);
    piloting.zoom += ZOOM_RATE * elapsed * lever(held, CONTROL_ZOOM_OUT, CONTROL_ZOOM_IN);
    panels->flown = glms_vec3_norm(piloting.thrust) > 0.9F ? panels->flown + elapsed : 0;
    piloting.fast = panels->flown > HASTE_AFTER;
    if (panels->facts.side_on) { /* There is nowhere to look, and so these zoom. */
        piloting.zoom -= ZOOM_RATE * elapsed * (pad.look.y - touch_climb(&panels->touch));
        piloting.thrust.y -= touch_climb(&panels->touch);
    } else {
        const float step = LOOK_RATE * (float)panels->facts.surface.drawable.height * elapsed;
        piloting.look.x += step * (lever(held, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT) + pad.look.x);
        piloting.look.y = (piloting.look.y + step * pad.look.y) * (handling->inverted ? -1.0F : 1) +
                          step * lever(held, CONTROL_LOOK_UP, CONTROL_LOOK_DOWN);
        piloting.look = glms_vec2_scale(piloting.look, (float)handling->sensitivity / 100);
    }
    if (glms_vec3_norm(piloting.thrust) > 0) {
        panels_learn(panels, LESSON_FLY);
    }
    if (glms_vec2_norm(piloting.look) > 0) {
        panels_learn(panels, LESSON_LOOK);
    }
    return piloting;
}

void panels_let_go(Panels *panels)
{
    if (panels->mouse.building || panels->touch.touching == TOUCHING_DRAGS) {
        panels_act(panels, INTENT_RELEASE);
    }
    panels->keyboard = (Keyboard){ 0 };
    panels->mouse = (Mouse){ panels->mouse.point, .present = panels->mouse.present };
    panels->touch = (Touch){ 0 };
}
