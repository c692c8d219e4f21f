/* What a key means in the player's layout, and what it is called there. Only bindings go by where a
 * key is: everything else that reads one asks here. */
#pragma once
#include <SDL_keyboard.h>
#include <stdbool.h>
#include <stdint.h>

/* A bit for each of A to Z. */
typedef uint32_t LetterSet;

typedef struct KeyLabel {
    char text[32];
} KeyLabel;

/* The letters that no key of the present layout has: all of them, on a Russian one. */
LetterSet keys_absent_letters(void);

/* The letter or the named key that a press stands for. An `absent` letter is where a US keyboard
 * has it, the keypad's Enter and arrows are the usual ones, and each way to paste is SDLK_PASTE.
 * A letter with any other modifier than Shift is SDLK_UNKNOWN. */
SDL_Keycode key_meaning(SDL_Keysym key, LetterSet absent);
/* Whether a press is a shortcut, so that the text which may come with it was not meant. */
bool key_is_chord(SDL_Keysym key);
/* Where the named key that this one acts as usually is: Enter's place, for a Caps Lock that was
 * made into Enter. SDL_SCANCODE_UNKNOWN for a key that has a character. */
SDL_Scancode key_namesake(SDL_Keysym key);

/* What is written on the key in that place. */
KeyLabel key_label(SDL_Scancode key);
