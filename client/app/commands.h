/* Sends the window's events where they belong: to the player's controls, or to the chat line. */
#pragma once
#include "client/input/keyboard.h"
#include "client/input/line_editor.h"
#include "client/session/session.h"

/* All zero is ready for use. */
typedef struct Commands {
    Keyboard keyboard;
    LineEditor line;
    bool typing;
    bool quit;
} Commands;

/* Handles every event that is waiting. */
void commands_poll(Commands *commands, Session *session);
