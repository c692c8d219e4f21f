#include "client/menu/gesture.h"

#include "shared/base/memory.h"

enum { TILTED = 20000, CENTRED = 12000 }; /* Of an axis's 32767. */

static const struct {
    SDL_Scancode key;
    SDL_Scancode other_key; /* Not while typing. */
    SDL_GameControllerButton button;
    bool repeats;
} MEANINGS[] = {
    [GESTURE_UP] = { SDL_SCANCODE_UP, SDL_SCANCODE_W, SDL_CONTROLLER_BUTTON_DPAD_UP, true },
    [GESTURE_DOWN] = { SDL_SCANCODE_DOWN, SDL_SCANCODE_S, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true },
    [GESTURE_LEFT] = { SDL_SCANCODE_LEFT, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true },
    [GESTURE_RIGHT] = { SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                        true },
    [GESTURE_ACCEPT] = { SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A, false },
    [GESTURE_BACK] = { SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B, false },
};

static GestureKind read_key(const GestureReader *reader, const SDL_KeyboardEvent *event)
{
    /* Editing keys go by what is written on them, not by where they are. */
    const SDL_Keysym *pressed = &event->keysym;
    if (pressed->sym == SDLK_BACKSPACE) {
        return GESTURE_ERASE;
    }
    if (pressed->sym == SDLK_v && pressed->mod & KMOD_CTRL) {
        return GESTURE_PASTE;
    }
    const SDL_Scancode key =
        pressed->scancode == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : pressed->scancode;
    for (GestureKind kind = GESTURE_UP; kind < COUNT_OF(MEANINGS); kind++) {
        if (key == MEANINGS[kind].key || (key == MEANINGS[kind].other_key && !reader->typing)) {
            return MEANINGS[kind].repeats || !event->repeat ? kind : GESTURE_NONE;
        }
    }
    return GESTURE_NONE;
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
    switch (event->type) {
    case SDL_KEYDOWN:
        return (Gesture){ read_key(reader, &event->key), .key = event->key.repeat
                                                                    ? SDL_SCANCODE_UNKNOWN
                                                                    : event->key.keysym.scancode };
    case SDL_TEXTINPUT:
        return (Gesture){ GESTURE_TYPE, .text = event->text.text };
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
