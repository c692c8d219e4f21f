#include "client/menu/event_translation.h"

#include <string.h>

#include "shared/base/memory.h"

enum { TILTED = 20000, CENTRED = 12000 }; /* Of an axis's 32767. */
enum { TAP_WANDER = 16 };                 /* Points. */

static const struct {
    SDL_Keycode key;
    SDL_Scancode place; /* Of a letter that does the same, but not while typing. */
    SDL_GameControllerButton button;
    bool repeats;
} MEANINGS[] = {
    [MENU_INPUT_UP] = { SDLK_UP, SDL_SCANCODE_W, SDL_CONTROLLER_BUTTON_DPAD_UP, true },
    [MENU_INPUT_DOWN] = { SDLK_DOWN, SDL_SCANCODE_S, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true },
    [MENU_INPUT_LEFT] = { SDLK_LEFT, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true },
    [MENU_INPUT_RIGHT] = { SDLK_RIGHT, SDL_SCANCODE_D, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true },
    [MENU_INPUT_ACCEPT] = { SDLK_RETURN, .button = SDL_CONTROLLER_BUTTON_A },
    [MENU_INPUT_BACK] = { SDLK_ESCAPE, .button = SDL_CONTROLLER_BUTTON_B },
};

static MenuInputKind kind_of_key(const MenuInputReader *reader, const SDL_KeyboardEvent *event,
                                 SDL_Keycode meaning)
{
    if (meaning == SDLK_BACKSPACE || meaning == SDLK_PASTE) {
        return meaning == SDLK_PASTE ? MENU_INPUT_PASTE : MENU_INPUT_ERASE;
    }
    const SDL_Keycode key = meaning == SDLK_SPACE && !reader->typing ? SDLK_RETURN : meaning;
    const bool steers = !reader->typing && key_namesake(event->keysym) == SDL_SCANCODE_UNKNOWN &&
                        event->keysym.scancode != SDL_SCANCODE_UNKNOWN;
    for (MenuInputKind kind = MENU_INPUT_UP; kind < COUNT_OF(MEANINGS); kind++) {
        if (key == MEANINGS[kind].key ||
            (steers && event->keysym.scancode == MEANINGS[kind].place)) {
            return MEANINGS[kind].repeats || !event->repeat ? kind : MENU_INPUT_NONE;
        }
    }
    return MENU_INPUT_NONE;
}

static MenuInput read_key(MenuInputReader *reader, const SDL_KeyboardEvent *event)
{
    const SDL_Keysym key = event->keysym;
    const SDL_Keycode meaning = key_meaning(key, reader->absent);
    reader->in_chord = key_is_chord(key);
    MenuInput input = { .kind = kind_of_key(reader, event, meaning) };
    if (!event->repeat) {
        /* Esc's place cannot be bound, even if the key there has become another. */
        input.place = key.scancode == SDL_SCANCODE_ESCAPE ? key_namesake(key) : key.scancode;
        input.meaning = meaning;
        input.shifted = key.mod & KMOD_SHIFT;
    }
    return input;
}

static MenuInputKind read_button(uint8_t button)
{
    for (MenuInputKind kind = MENU_INPUT_UP; kind < COUNT_OF(MEANINGS); kind++) {
        if (button == MEANINGS[kind].button) {
            return kind;
        }
    }
    return button == SDL_CONTROLLER_BUTTON_START ? MENU_INPUT_BACK : MENU_INPUT_NONE;
}

static MenuInputKind read_axis(MenuInputReader *reader, const SDL_ControllerAxisEvent *event)
{
    static const MenuInputKind WAYS[2][2] = { { MENU_INPUT_LEFT, MENU_INPUT_RIGHT },
                                              { MENU_INPUT_UP, MENU_INPUT_DOWN } };
    if (event->axis > SDL_CONTROLLER_AXIS_LEFTY) {
        return MENU_INPUT_NONE;
    }
    bool *tilted = &reader->tilted[event->axis];
    const bool was = *tilted;
    *tilted = abs(event->value) > (was ? CENTRED : TILTED);
    return *tilted && !was ? WAYS[event->axis][event->value > 0] : MENU_INPUT_NONE;
}

static MenuInput at_mouse(const MenuInputReader *reader, MenuInputKind kind, int32_t x, int32_t y)
{
    return (MenuInput){ kind, .point = surface_point(&reader->surface, (float)x, (float)y) };
}

static MenuInput read_finger(MenuInputReader *reader, const SDL_TouchFingerEvent *event)
{
    MenuFinger *finger = &reader->finger;
    const vec2s point = surface_finger(&reader->surface, event->x, event->y);
    const vec2s from = finger->point;
    const bool followed = finger->down && finger->id == event->fingerId;
    if (event->type == SDL_FINGERDOWN) {
        *finger = (MenuFinger){ .down = true, .id = event->fingerId, .point = point };
    } else if (followed && event->type == SDL_FINGERUP) {
        finger->down = false;
        return (MenuInput){ finger->scrolls ? MENU_INPUT_NONE : MENU_INPUT_CLICK, .point = from };
    } else if (followed && (finger->scrolls || glms_vec2_distance(from, point) > TAP_WANDER)) {
        finger->scrolls = true;
        finger->point = point;
        return (MenuInput){ MENU_INPUT_SCROLL, .point = glms_vec2_sub(from, point) };
    }
    return (MenuInput){ .kind = MENU_INPUT_NONE };
}

MenuInput menu_input_read(MenuInputReader *reader, const SDL_Event *event)
{
    const bool follows_chord = reader->in_chord;
    reader->in_chord = false;
    composition_notice(&reader->composition, event);
    switch (event->type) {
    case SDL_KEYDOWN:
        /* While an input method is composing, Enter, Esc, Backspace and the arrows are its own. */
        return reader->composition.line.text[0] ? (MenuInput){ .kind = MENU_INPUT_NONE }
                                                : read_key(reader, &event->key);
    case SDL_TEXTINPUT:
        return (MenuInput){ follows_chord ? MENU_INPUT_NONE : MENU_INPUT_TYPE,
                            .text = event->text.text };
    case SDL_CONTROLLERBUTTONDOWN:
        return (MenuInput){ .kind = read_button(event->cbutton.button) };
    case SDL_CONTROLLERAXISMOTION:
        return (MenuInput){ .kind = read_axis(reader, &event->caxis) };
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return read_finger(reader, &event->tfinger);
    case SDL_MOUSEMOTION:
        /* A window that opens under a resting pointer must not lose its first choice to it. */
        return at_mouse(
            reader, event->motion.xrel || event->motion.yrel ? MENU_INPUT_POINT : MENU_INPUT_NONE,
            event->motion.x, event->motion.y);
    case SDL_MOUSEWHEEL:
        return (MenuInput){ event->wheel.y ? MENU_INPUT_WHEEL : MENU_INPUT_NONE,
                            .point = xy(0, (float)-event->wheel.y) };
    case SDL_MOUSEBUTTONDOWN:
        return at_mouse(
            reader, event->button.button == SDL_BUTTON_LEFT ? MENU_INPUT_CLICK : MENU_INPUT_NONE,
            event->button.x, event->button.y);
    default:
        return (MenuInput){ .kind = MENU_INPUT_NONE };
    }
}

void menu_input_edit(MenuInput input, LineEditor *line)
{
    if (input.kind == MENU_INPUT_TYPE) {
        line_editor_type(line, input.text);
    } else if (input.kind == MENU_INPUT_ERASE) {
        line_editor_erase(line);
    } else if (input.kind == MENU_INPUT_PASTE) {
        char *pasted = SDL_GetClipboardText();
        line_editor_type(line, pasted ? pasted : "");
        SDL_free(pasted);
    }
}

void menu_input_edit_words(MenuInput input, LineEditor *line)
{
    if (input.kind != MENU_INPUT_PASTE) {
        menu_input_edit(input, line);
        return;
    }
    char *pasted = SDL_GetClipboardText();
    for (char *at = pasted; at && *at != '\0'; at++) {
        if ((uint8_t)*at < ' ') {
            *at = ' ';
        }
    }
    line_editor_type(line, pasted ? pasted + strspn(pasted, " ") : "");
    SDL_free(pasted);
}
