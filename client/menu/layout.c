#include "client/menu/layout.h"

#include <string.h>

enum { PADDING = 26, USUAL_PITCH = 50, TITLE_PITCH = 58, NOTE_LETTERS = 58 };

/* Room for a note, judged without the font and so generously. */
static float note_height(const char *note)
{
    size_t lines = 0;
    while (note && *note) {
        const size_t length = strcspn(note, "\n");
        lines += length / NOTE_LETTERS + 1;
        note += length + (note[length] != '\0');
    }
    return lines > 0 ? (float)lines * NOTE_PITCH + 14 : 0;
}

Layout layout_of(const Page *page, vec2s size)
{
    if (page->id == PAGE_TITLE) {
        return (Layout){ .first = { size.x / 2 - 440, size.y / 2 - 66, 330, TITLE_PITCH - 8 },
                         .pitch = TITLE_PITCH };
    }
    if (page->id == PAGE_WAIT) {
        return (Layout){ .first = { size.x / 2 - 110, size.y / 2 + 170, 220, 44 } };
    }
    const float note = note_height(page->note);
    const bool wide = page->id == PAGE_JOIN || note > 0;
    const float width = wide ? 760 : (page->id == PAGE_PAUSE ? 420.0F : 600.0F);
    const float fixed = TITLE_HEIGHT + note + PADDING;
    const float pitch = fminf(USUAL_PITCH, (size.y - 2 * MARGIN - fixed) / (float)page->count);
    const float height = fixed + pitch * (float)page->count;
    /* A list that grows as servers answer must not move under the pointer. */
    const float top = page->id == PAGE_JOIN ? MARGIN + (size.y - 720) / 2 : (size.y - height) / 2;
    const Rect panel = { (size.x - width) / 2, top, width, height };
    const float inner = width - 2 * PADDING;
    return (Layout){
        .panel = panel,
        .note = { panel.x + PADDING, top + TITLE_HEIGHT, inner, note },
        .first = { panel.x + PADDING, top + TITLE_HEIGHT + note, inner, 0.88F * pitch },
        .pitch = pitch,
    };
}

Rect layout_item(const Layout *layout, int32_t index)
{
    Rect rect = layout->first;
    rect.y += layout->pitch * (float)index;
    return rect;
}

Rect layout_value(Rect item)
{
    return (Rect){ item.x + 0.5F * item.width, item.y, 0.5F * item.width - CORNER, item.height };
}

int32_t layout_find(const Layout *layout, const Page *page, vec2s point)
{
    for (int32_t i = 0; i < page->count; i++) {
        const Rect rect = layout_item(layout, i);
        if (point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
            point.y < rect.y + rect.height) {
            return i;
        }
    }
    return -1;
}
