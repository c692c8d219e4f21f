#include "client/menu/layout.h"

#include <string.h>

enum { PADDING = 26, LEAST_PITCH = 24, USUAL_PITCH = 50, TITLE_PITCH = 58, FINGER_PITCH = 68 };

static const float NOTE_LETTER_WIDTH = 12.2F;

/* Room for a note, judged without the font and so generously. */
static float note_height(const char *note, float width)
{
    size_t lines = 0;
    while (note && *note) {
        const size_t length = strcspn(note, "\n");
        lines += (size_t)((float)length * NOTE_LETTER_WIDTH / width) + 1;
        note += length + (note[length] != '\0');
    }
    return lines > 0 ? (float)lines * NOTE_PITCH + 14 : 0;
}

/* The logo is above the items or, on a phone held level, beside them. */
static Layout title_layout(const Page *page, vec2s size)
{
    enum { WIDTH = 330, STACKED_HEIGHT = 700 };
    const float pitch = page->by_touch ? FINGER_PITCH : (float)TITLE_PITCH;
    const float height = pitch * (float)page->count;
    Rect first = { is_narrow(size.x) ? (size.x - WIDTH) / 2 : size.x / 2 - 440,
                   fminf(size.y / 2 - 66, size.y - MARGIN - height), WIDTH, pitch - 8 };
    vec2s logo = xy(first.x + WIDTH / 2.0F, first.y - 180);
    if (size.y < STACKED_HEIGHT) {
        first.x = size.x / 4 - WIDTH / 2.0F;
        first.y = (size.y - height) / 2;
        logo = xy(0.72F * size.x, size.y / 5);
    }
    return (Layout){ .logo = logo, .first = first, .pitch = pitch };
}

/* No farther than the panel's ends, and never so that the selection is out of sight. */
static float scroll_of(const Page *page, float first_top, float pitch, float overflow, float room)
{
    const float selected_top = first_top + pitch * (float)page->selected;
    float scroll = page->scroll;
    if (page->shows_selection) {
        scroll = fminf(fmaxf(scroll, selected_top + pitch + PADDING - room), selected_top);
    }
    return glm_clamp(scroll, 0, fmaxf(overflow, 0));
}

Layout layout_of(const Page *page, vec2s size)
{
    if (page->id == PAGE_TITLE) {
        return title_layout(page, size);
    }
    if (page->id == PAGE_WAIT) {
        const float height = page->by_touch ? 60 : 44;
        return (Layout){ .first = { size.x / 2 - 110, fminf(size.y / 2 + 170, size.y - height - 6),
                                    220, height } };
    }
    const bool wide = page->id == PAGE_JOIN || (page->note && page->note[0]);
    const float width =
        fminf(wide ? 760 : (page->id == PAGE_PAUSE ? 420.0F : 600.0F), size.x - MARGIN);
    const float inner = width - 2 * PADDING;
    const float note = note_height(page->note, inner);
    const float room = size.y - 2 * MARGIN;
    const float fixed = TITLE_HEIGHT + note + PADDING;
    const float pitch =
        page->by_touch ? FINGER_PITCH
                       : glm_clamp((room - fixed) / (float)page->count, LEAST_PITCH, USUAL_PITCH);
    const float height = fixed + pitch * (float)page->count;
    const float scroll = scroll_of(page, TITLE_HEIGHT + note, pitch, height - room, room);
    /* A list that grows as servers answer must not move under the pointer. */
    const float spare =
        page->id == PAGE_JOIN ? fminf((size.y - 720) / 2, room - height) : (room - height) / 2;
    const Rect panel = { (size.x - width) / 2, MARGIN + fmaxf(spare, 0) - scroll, width, height };
    return (Layout){
        .panel = panel,
        .back = { panel.x, panel.y, page->by_touch ? TITLE_HEIGHT : 0, TITLE_HEIGHT },
        .note = { panel.x + PADDING, panel.y + TITLE_HEIGHT, inner, note },
        .first = { panel.x + PADDING, panel.y + TITLE_HEIGHT + note, inner, 0.88F * pitch },
        .pitch = pitch,
        .scroll = scroll,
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

static bool contains(Rect rect, vec2s point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

bool layout_is_back(const Layout *layout, vec2s point)
{
    return contains(layout->back, point);
}

int32_t layout_find(const Layout *layout, const Page *page, vec2s point)
{
    for (int32_t i = 0; i < page->count; i++) {
        if (contains(layout_item(layout, i), point)) {
            return i;
        }
    }
    return -1;
}
