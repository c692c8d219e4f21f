/* What an input method is putting together, and has not yet typed. */
#pragma once
#include <SDL_events.h>

#include "client/input/line_editor.h"

/* All zero is nothing. */
typedef struct Composition {
    LineEditor line;
    size_t caret; /* Bytes into it. */
} Composition;

/* Follows the events that begin, change and end one. Ignores the rest. */
void composition_notice(Composition *composition, const SDL_Event *event);
