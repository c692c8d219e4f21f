#include "client/menu/gesture.h"

#include "shared/base/memory.h"

enum { TILTED = 20000, CENTRED = 12000 }; /* Of an axis's 32767. */

static const struct {
    SDL_Keycode key;
    SDL_Scancode place; /* Of a letter that does the same, but not while typing. */
    SDL_GameControllerButton button;
    bool repeats;
} MEANINGS[] = {
    [GESTURE_UP] = { SDLK_UP, SDL_SCANCODE_W, SDL_CONTROLLER_BUTTON_DPAD_UP, true },
    [GESTURE_DOWN] = { SDLK_DOWN, SDL_SCANCODE_S, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true },
    [GESTURE_LEFT] = { SDLK_LEFT, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true },
    [GESTURE_RIGHT] = { SDLK_RIGHT, SDL_SCANCODE_D, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true },
    [GESTURE_ACCEPT] = { SDLK_RETURN, .button = SDL_CONTROLLER_BUTTON_A },
    [GESTURE_BACK] = { SDLK_ESCAPE, .button = SDL_CONTROLLER_BUTTON_B },
};

static GestureKind kind_of_key(const GestureReader *reader, const SDL_KeyboardEvent *event,
                               SDL_Keycode meaning)
{
    if (meaning == SDLK_BACKSPACE || meaning == SDLK_PASTE) {
        return meaning == SDLK_PASTE ? GESTURE_PASTE : GESTURE_ERASE;
    }
    const SDL_Keycode key = meaning == SDLK_SPACE && !reader->typing ? SDLK_RETURN : meaning;
    const bool steers = !reader->typing && key_namesake(event->keysym) == SDL_SCANCODE_UNKNOWN &&
                        event->keysym.scancode != SDL_SCANCODE_UNKNOWN;
    for (GestureKind kind = GESTURE_UP; kind < COUNT_OF(MEANINGS); kind++) {
        if (key == MEANINGS[kind].key ||
            (steers && event->keysym.scancode == MEANINGS[kind].place)) {
            return MEANINGS[kind].repeats || !event->repeat ? kind : GESTURE_NONE;
        }
    }
    return GESTURE_NONE;
}

static Gesture read_key(GestureReader *reader, const SDL_KeyboardEvent *event)
{
    const SDL_Keysym key = event->keysym;
    const SDL_Keycode meaning = key_meaning(key, reader->absent);
    reader->in_chord = key_is_chord(key);
    Gesture gesture = { .kind = kind_of_key(reader, event, meaning) };
    if (!event->repeat) {
        /* Esc's place cannot be bound, even if the key there has become another. */
        gesture.place = key.scancode == SDL_SCANCODE_ESCAPE ? key_namesake(key) : key.scancode;
        gesture.meaning = meaning;
        gesture.shifted = key.mod & KMOD_SHIFT;
    }
    return gesture;
}

static GestureKind read_button(uint8_t button)
{
    for (GestureKind kind = GESTURE_UP; kind < COUNT_OF(MEANINGS); kind++) {
        if (button == MEANINGS[kind].button) {
            return kind;
        }
    }
    return button == SDL_CONTROLLER_BUTTON_START ? GESTURE_BACK : GESTURE_NONE;
}

static GestureKind read_axis(GestureReader *reader, const SDL_ControllerAxisEvent *event)
{
    static const GestureKind WAYS[2][2] = { { GESTURE_LEFT, GESTURE_RIGHT },
                                            { GESTURE_UP, GESTURE_DOWN } };
    if (event->axis > SDL_CONTROLLER_AXIS_LEFTY) {
        return GESTURE_NONE;
    }
    bool *tilted = &reader->tilted[event->axis];
    const bool was = *tilted;
    *tilted = abs(event->value) > (was ? CENTRED : TILTED);
    return *tilted && !was ? WAYS[event->axis][event->value > 0] : GESTURE_NONE;
}

static Gesture at_mouse(const GestureReader *reader, GestureKind kind, int32_t x, int32_t y)
{
    const vec2s size = canvas_size(reader->drawable);
    return (Gesture){ kind, .point = xy((float)x * size.x / (float)reader->window.width,
                                        (float)y * size.y / (float)reader->window.height) };
}

Gesture gesture_read(GestureReader *reader, const SDL_Event *event)
{
    const bool follows_chord = reader->in_chord;
    reader->in_chord = false;
    composition_notice(&reader->composition, event);
    switch (event->type) {
    case SDL_KEYDOWN:
        /* While an input method is composing, Enter, Esc, Backspace and the arrows are its own. */
        return reader->composition.line.text[0] ? (Gesture){ .kind = GESTURE_NONE }
                                                : read_key(reader, &event->key);
    case SDL_TEXTINPUT:
        return (Gesture){ follows_chord ? GESTURE_NONE : GESTURE_TYPE, .text = event->text.text };
    case SDL_CONTROLLERBUTTONDOWN:
        return (Gesture){ .kind = read_button(event->cbutton.button) };
    case SDL_CONTROLLERAXISMOTION:
        return (Gesture){ .kind = read_axis(reader, &event->caxis) };
    case SDL_MOUSEMOTION:
        /* A window that opens under a resting pointer must not lose its first choice to it. */
        return at_mouse(reader,
                        event->motion.xrel || event->motion.yrel ? GESTURE_POINT : GESTURE_NONE,
                        event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
        return at_mouse(reader,
                        event->button.button == SDL_BUTTON_LEFT ? GESTURE_CLICK : GESTURE_NONE,
                        event->button.x, event->button.y);
    default:
        return (Gesture){ .kind = GESTURE_NONE };
    }
}

void gesture_edit(Gesture gesture, LineEditor *line)
{
    if (gesture.kind == GESTURE_TYPE) {
        line_editor_type(line, gesture.text);
    } else if (gesture.kind == GESTURE_ERASE) {
        line_editor_erase(line);
    } else if (gesture.kind == GESTURE_PASTE) {
        char *pasted = SDL_GetClipboardText();
        line_editor_type(line, pasted ? pasted : "");
        SDL_free(pasted);
    }
}

void gesture_edit_words(Gesture gesture, LineEditor *line)
{
    if (gesture.kind != GESTURE_PASTE) {
        gesture_edit(gesture, line);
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
