#include "client/ui/field.h"

#include <string.h>

#include "client/ui/theme.h"

enum { CARET_WIDTH = 2, CARET_HEIGHT = 22 };

typedef struct Shown {
    char text[2 * CHAT_BYTES];
    size_t size;
} Shown;

/* Returns the size so far. */
static size_t append(Shown *shown, const char *text, size_t bytes, bool secret)
{
    const size_t size = secret ? SDL_utf8strnlen(text, bytes) : bytes;
    if (secret) {
        memset(shown->text + shown->size, '*', size);
    } else {
        memcpy(shown->text + shown->size, text, size);
    }
    return shown->size += size;
}

void field_draw(Canvas *canvas, Rect box, Field field, double time)
{
    const Composition composition = field.composition ? *field.composition : (Composition){ 0 };
    const char *after_caret = composition.line.text + composition.caret;
    Shown shown = { 0 };
    const size_t typed =
        append(&shown, field.text, SDL_min(strlen(field.text), CHAT_BYTES), field.secret);
    const size_t caret = append(&shown, composition.line.text, composition.caret, field.secret);
    const size_t end = append(&shown, after_caret, strlen(after_caret), field.secret);

    const char *tail = canvas_tail(canvas, field.size, box.width, shown.text);
    const float y = box.y + box.height / 2;
    canvas_text(canvas, box.x, y, (TextStyle){ field.size, WHITE, ALIGN_LEFT }, tail);
    if (!field.composition) {
        return;
    }
    const float from = box.x + canvas_caret(canvas, field.size, tail, shown.text + typed);
    const float to = box.x + canvas_caret(canvas, field.size, tail, shown.text + end);
    canvas->typing_at = (Rect){ fminf(from, to), box.y, CARET_WIDTH, box.height };
    canvas_panel(canvas, (Rect){ fminf(from, to), y + CARET_HEIGHT / 2.0F, fabsf(to - from), 2 }, 0,
                 WHITE);
    if (wave(time, 1) > -0.5F) {
        const float x = box.x + canvas_caret(canvas, field.size, tail, shown.text + caret);
        const bool leads = x == box.x && *tail; /* As it does in a line from right to left. */
        canvas_panel(canvas,
                     (Rect){ x + (leads ? -2.0F : 1.0F) * CARET_WIDTH, y - CARET_HEIGHT / 2.0F,
                             CARET_WIDTH, CARET_HEIGHT },
                     0, GOLD);
    }
}
