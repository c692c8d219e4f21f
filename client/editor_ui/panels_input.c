#include "client/editor_ui/panels_input.h"

#include "client/editor_ui/layout.h"
#include "client/editor_ui/mouse.h"
#include "client/editor_ui/palette.h"
#include "client/editor_ui/presses.h"
#include "client/editor_ui/prompt.h"
#include "client/editor_ui/touch.h"

static const AppRequest NO_REQUEST = { COMMAND_NONE, CONTROL_NONE, false };

static AppRequest request_of(BuildCommand command)
{
    return (AppRequest){ command, CONTROL_NONE, false };
}

static AppRequest press(Panels *panels, Press what)
{
    return (AppRequest){ panels_press(panels, what), CONTROL_NONE, what.kind != PRESS_NOTHING };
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
        return NO_REQUEST;
    }
    if (input.kind == MENU_INPUT_BACK) {
        return request_of(panels_command(panels, go_back(panels)));
    }
    const BuildCommand command = build_keys_find(&panels->keys, key);
    if (command != COMMAND_NONE) {
        return !event->repeat || repeats(command) ? request_of(panels_command(panels, command))
                                                  : NO_REQUEST;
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
    mouse_point_editor(panels);
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A:
        panels_act(panels, INTENT_PRESS);
        return NO_REQUEST;
    case SDL_CONTROLLER_BUTTON_X:
        panels_act(panels, INTENT_REMOVE_POINTED);
        return NO_REQUEST;
    case SDL_CONTROLLER_BUTTON_B:
        return request_of(panels_command(
            panels, go_back(panels) == COMMAND_MENU ? COMMAND_UNDO : go_back(panels)));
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
        return request_of(COMMAND_PLAY);
    case SDL_CONTROLLER_BUTTON_START:
        return request_of(COMMAND_MENU);
    default:
        return NO_REQUEST;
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
    const bool help_again = panels->dialog == DIALOG_HELP && event->type == SDL_KEYDOWN &&
                            !event->key.repeat &&
                            build_keys_find(&panels->keys, event->key.keysym) == COMMAND_HELP;
    if (input.kind == MENU_INPUT_BACK || help_again) {
        panels_open(panels, DIALOG_NONE);
    } else if (panels->dialog == DIALOG_PALETTE) {
        to_palette(panels, input);
    } else if (panels->dialog == DIALOG_PROMPT) {
        to_prompt(panels, input);
    } else if (input.kind == MENU_INPUT_UP || input.kind == MENU_INPUT_DOWN) {
        mouse_turn_wheel(panels, input.kind == MENU_INPUT_UP ? 1 : -1);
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
    case SDL_MOUSEMOTION:
        mouse_move(panels, event->motion.x, event->motion.y);
        return NO_REQUEST;
    case SDL_MOUSEBUTTONDOWN:
        mouse_move(panels, event->button.x, event->button.y);
        return press(panels, mouse_press(panels, event->button.button));
    case SDL_MOUSEBUTTONUP:
        mouse_release(panels, event->button.button);
        return NO_REQUEST;
    case SDL_MOUSEWHEEL:
        mouse_turn_wheel(panels, event->wheel.y);
        return NO_REQUEST;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return press(panels, touch_follow(panels, &event->tfinger));
    case SDL_WINDOWEVENT:
        notice_window(panels, event->window.event);
        return NO_REQUEST;
    case SDL_KEYUP:
        keyboard_change(&panels->keyboard, &panels->keys.flying, event->key.keysym, false);
        return NO_REQUEST;
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_A) {
            panels_act(panels, INTENT_RELEASE);
        }
        return NO_REQUEST;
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
    return NO_REQUEST;
}

AppRequest panels_handle(Panels *panels, const SDL_Event *event, MenuInput input)
{
    const AppRequest request = dispatch(panels, event, input);
    /* The next event may come before the next frame, and must meet what this one has opened. */
    if (event->type != SDL_MOUSEMOTION && event->type != SDL_FINGERMOTION) {
        panels_listen(panels, editor_status(panels->editor));
        panels_lay_out(panels);
    }
    return request;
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

void panels_let_go(Panels *panels)
{
    if (panels->mouse.building || panels->touch.touching == TOUCHING_DRAGS) {
        panels_act(panels, INTENT_RELEASE);
    }
    panels->keyboard = (Keyboard){ 0 };
    panels->mouse = (Mouse){ panels->mouse.point, .present = panels->mouse.present };
    panels->touch = (Touch){ 0 };
}
