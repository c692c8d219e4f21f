#include "client/input/composition.h"

/* The caret follows the part that is selected. That is in characters, and negative if not given. */
static Composition composition_of(const char *text, int32_t start, int32_t length)
{
    const int64_t cursor = (int64_t)start + (length > 0 ? length : 0);
    Composition composition = { 0 };
    line_editor_type(&composition.line, text);
    LineEditor before = composition.line;
    while (cursor >= 0 && SDL_utf8strlen(before.text) > (size_t)cursor) {
        line_editor_erase(&before);
    }
    composition.caret = SDL_strlen(before.text);
    return composition;
}

void composition_notice(Composition *composition, const SDL_Event *event)
{
    if (event->type == SDL_TEXTEDITING) {
        *composition = composition_of(event->edit.text, event->edit.start, event->edit.length);
    } else if (event->type == SDL_TEXTEDITING_EXT) {
        *composition =
            composition_of(event->editExt.text, event->editExt.start, event->editExt.length);
    } else if (event->type == SDL_TEXTINPUT ||
               (event->type == SDL_WINDOWEVENT &&
                event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
        *composition = (Composition){ 0 };
    }
}
