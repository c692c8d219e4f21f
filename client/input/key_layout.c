#include "client/input/key_layout.h"

#include <stdio.h>
#include <utf8proc.h>

#include "shared/base/memory.h"

enum { LETTERS = 26 };

/* With Num Lock off. */
static const struct {
    SDL_Keycode digit, meaning;
} KEYPAD[] = {
    { SDLK_KP_8, SDLK_UP },     { SDLK_KP_2, SDLK_DOWN }, { SDLK_KP_4, SDLK_LEFT },
    { SDLK_KP_6, SDLK_RIGHT },  { SDLK_KP_7, SDLK_HOME }, { SDLK_KP_1, SDLK_END },
    { SDLK_KP_0, SDLK_INSERT },
};

/* The named keys that SDL knows by an ASCII code, and not by their places. */
static const struct {
    SDL_Keycode code;
    SDL_Scancode place;
} ASCII_KEYS[] = {
    { SDLK_RETURN, SDL_SCANCODE_RETURN }, { SDLK_ESCAPE, SDL_SCANCODE_ESCAPE },
    { SDLK_TAB, SDL_SCANCODE_TAB },       { SDLK_BACKSPACE, SDL_SCANCODE_BACKSPACE },
    { SDLK_SPACE, SDL_SCANCODE_SPACE },   { SDLK_DELETE, SDL_SCANCODE_DELETE },
};

LetterSet keys_absent_letters(void)
{
    LetterSet absent = 0;
    for (int32_t i = 0; i < LETTERS; i++) {
        absent |= (LetterSet)(SDL_GetScancodeFromKey(SDLK_a + i) == SDL_SCANCODE_UNKNOWN) << i;
    }
    return absent;
}

SDL_Scancode key_namesake(SDL_Keysym key)
{
    for (size_t i = 0; i < COUNT_OF(ASCII_KEYS); i++) {
        if (key.sym == ASCII_KEYS[i].code) {
            return ASCII_KEYS[i].place;
        }
    }
    return key.sym & SDLK_SCANCODE_MASK ? (SDL_Scancode)(key.sym & ~SDLK_SCANCODE_MASK)
                                        : SDL_SCANCODE_UNKNOWN;
}

/* Some systems report AltGr as Ctrl and Alt together. */
static bool has_ctrl_alone(SDL_Keysym key)
{
    return key.mod & KMOD_CTRL && !(key.mod & (KMOD_ALT | KMOD_MODE));
}

static SDL_Keycode named_meaning(SDL_Keysym key)
{
    SDL_Keycode meaning = key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
    for (size_t i = 0; i < COUNT_OF(KEYPAD) && !(key.mod & KMOD_NUM); i++) {
        meaning = key.sym == KEYPAD[i].digit ? KEYPAD[i].meaning : meaning;
    }
    return meaning == SDLK_INSERT && key.mod & KMOD_SHIFT ? SDLK_PASTE : meaning;
}

static SDL_Keycode letter_of(SDL_Keysym key, LetterSet absent)
{
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return key.sym;
    }
    const int32_t index = (int32_t)key.scancode - SDL_SCANCODE_A;
    return index >= 0 && index < LETTERS && absent >> index & 1 ? SDLK_a + index : SDLK_UNKNOWN;
}

SDL_Keycode key_meaning(SDL_Keysym key, LetterSet absent)
{
    if (key_namesake(key) != SDL_SCANCODE_UNKNOWN) {
        return named_meaning(key);
    }
    const SDL_Keycode letter = letter_of(key, absent);
    if (letter == SDLK_v && has_ctrl_alone(key)) {
        return SDLK_PASTE;
    }
    return key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_MODE | KMOD_GUI) ? SDLK_UNKNOWN : letter;
}

bool key_is_chord(SDL_Keysym key)
{
    return key_namesake(key) == SDL_SCANCODE_UNKNOWN ? has_ctrl_alone(key)
                                                     : named_meaning(key) == SDLK_PASTE;
}

KeyLabel key_label(SDL_Scancode key)
{
    SDL_Keycode code = SDL_GetKeyFromScancode(key);
    /* SDL has capitals only for ASCII. Greek's two sigmas have one, and must not look alike. */
    if (code > SDLK_DELETE && !(code & SDLK_SCANCODE_MASK) &&
        utf8proc_tolower(utf8proc_totitle(code)) == code) {
        code = utf8proc_totitle(code);
    }
    /* Esc is never bound. If it has changed places with a key that is, that key is meant. */
    const char *name = code == SDLK_ESCAPE ? "" : SDL_GetKeyName(code);
    name = name[0] ? name : SDL_GetScancodeName(key);
    KeyLabel label;
    snprintf(label.text, sizeof label.text, "%s", name[0] ? name : "(no key)");
    return label;
}
