/* Choosing an emote: by its number, or from a wheel by a tap or a flick of the look stick. */
#pragma once
#include "client/input/gamepad.h"
#include "client/input/touch_layout.h"
#include "shared/protocol/gesture.h"

/* All zero is shut. */
typedef struct EmoteWheel {
    bool open;
    bool flicked; /* The stick has chosen, and is not yet back. */
    Emote chosen; /* For the caller to clear. */
} EmoteWheel;

/* Clockwise from the top. */
Disc emote_wheel_place(TouchArea area, Emote emote);

/* The numbers work whether or not it is open. */
void emote_wheel_type(EmoteWheel *wheel, SDL_Scancode key);
/* These two return whether the wheel has taken the finger or the stick. */
bool emote_wheel_tap(EmoteWheel *wheel, TouchArea area, float x, float y);
bool emote_wheel_flick(EmoteWheel *wheel, Stick stick);
