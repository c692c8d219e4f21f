#include "client/menu/layout.h"

#include <string.h>

enum { PADDING = 26, LEAST_PITCH = 24, USUAL_PITCH = 50, TITLE_PITCH = 58, FINGER_PITCH = 68 };
enum { LEAST_GALLERY_PITCH = 42, TILE_CAPTION = 48, PORTRAIT_HEIGHT = 190 };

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
    enum { WIDTH = 330, STACKED_HEIGHT = 700, LOGO_HEIGHT = 284 };
    const bool stacked = size.y >= STACKED_HEIGHT;
    const float room = size.y - MARGIN - (stacked ? (float)LOGO_HEIGHT : 0);
    const float pitch =
        fminf(page->by_touch ? FINGER_PITCH : (float)TITLE_PITCH, room / (float)page->count);
    const float height = pitch * (float)page->count;
    const float gap = page->by_touch && !stacked ? 4 : 8; /* A finger needs the room. */
    Rect first = { is_narrow(size.x) ? (size.x - WIDTH) / 2 : size.x / 2 - 440,
                   fminf(size.y / 2 - 66, size.y - MARGIN - height), WIDTH, pitch - gap };
    Layout layout = { .logo = xy(first.x + WIDTH / 2.0F, first.y - 180) };
    if (!stacked) {
        first.x = size.x / 4 - WIDTH / 2.0F;
        first.y = (size.y - height) / 2;
        layout.logo = xy(0.72F * size.x, size.y / 5);
    }
    for (int32_t i = 0; i < page->count; i++) {
        layout.items[i] = first;
        layout.items[i].y += pitch * (float)i;
    }
    return layout;
}

static bool is_gallery(const Page *page)
{
    return page->id == PAGE_WORLDS || page->id == PAGE_BUILD || page->id == PAGE_SHIPPED ||
           page->id == PAGE_LIBRARY;
}

static float panel_width(const Page *page)
{
    if (is_gallery(page)) {
        return 1180;
    }
    switch (page->id) {
    case PAGE_FILES:
        return 900;
    case PAGE_PAUSE:
        return page->note[0] ? 760 : 420;
    default:
        return page->note && page->note[0] ? 760 : 600;
    }
}

/* Buttons that stand side by side share a line, and a file browser's entries begin a new one. */
static int32_t run_length(const Page *page, int32_t first)
{
    const Item *items = page->items;
    int32_t end = first + 1;
    while (end < page->count && items[end].shape == items[first].shape &&
           (items[end].kind == ITEM_ENTRY) == (items[first].kind == ITEM_ENTRY)) {
        end++;
    }
    return end - first;
}

static int32_t columns_of(const Item *item, int32_t run, float width)
{
    enum { LEAST_TILE = 140, LEAST_CHIP = 168, LEAST_ENTRY = 260 };
    if (item->shape ==
        ITEM_AS_TILE) { /* A few are large, and many take no more than three lines. */
        const int32_t wanted = run <= 4 ? 4 : run <= 18 ? 6 : 8;
        return clamp_i32((int32_t)width / LEAST_TILE, 1, wanted);
    }
    if (item->kind == ITEM_ENTRY) {
        return max_i32((int32_t)width / LEAST_ENTRY, 1);
    }
    return item->shape == ITEM_AS_CHIP ? clamp_i32((int32_t)width / LEAST_CHIP, 1, run) : 1;
}

/* Puts the items into lines from the top of `area`, and returns how far down they reach. */
static float place_items(Layout *layout, const Page *page, Rect area, float pitch)
{
    const float gap = 0.12F * pitch;
    float y = area.y;
    for (int32_t first = 0, run; first < page->count; first += run) {
        run = run_length(page, first);
        const int32_t columns = columns_of(&page->items[first], run, area.width);
        const float across = (area.width + gap) / (float)columns;
        const float down =
            page->items[first].shape == ITEM_AS_TILE
                ? layout_picture((Rect){ .width = across - gap }).height + TILE_CAPTION + gap
                : pitch;
        for (int32_t i = 0; i < run; i++) {
            const int32_t line = i / columns;
            layout->items[first + i] = (Rect){ area.x + across * (float)(i % columns),
                                               y + down * (float)line, across - gap, down - gap };
        }
        y = layout->items[first + run - 1].y + down;
    }
    return y - area.y;
}

/* Lines close up to fit the room, but not under a finger. */
static float fitting_pitch(Layout *layout, const Page *page, Rect room)
{
    if (page->by_touch) {
        return FINGER_PITCH;
    }
    const float least = place_items(layout, page, room, LEAST_PITCH);
    const float usual = place_items(layout, page, room, USUAL_PITCH);
    const float share = glm_clamp_zo((room.height - least) / (usual - least));
    const float pitch = glm_lerp(LEAST_PITCH, USUAL_PITCH, share);
    return is_gallery(page) ? fmaxf(pitch, LEAST_GALLERY_PITCH) : pitch;
}

/* No farther than the panel's ends, and never so that the selection is out of sight. */
static float scroll_of(const Page *page, Rect selected, float overflow, float room)
{
    float scroll = page->scroll;
    if (page->shows_selection) {
        scroll = page->selected > 0 ? scroll : 0; /* The first brings the title back with it. */
        scroll =
            fminf(fmaxf(scroll, selected.y + selected.height + 2 * PADDING - room), selected.y);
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
        return (Layout){ .items[0] = { size.x / 2 - 110,
                                       fminf(size.y / 2 + 170, size.y - height - 6), 220,
                                       height } };
    }
    const float width = fminf(panel_width(page), size.x - MARGIN);
    const float inner = width - 2 * PADDING;
    const float note = note_height(page->note, inner);
    const float room = size.y - 2 * MARGIN;
    const float portrait =
        page->has_portrait || page->card ? glm_clamp(room - 350, 70, PORTRAIT_HEIGHT) : 0;
    const float head = TITLE_HEIGHT + portrait + note;

    /* Once from the panel's top, to learn its height, and again when that has settled its place. */
    Layout layout = { .scroll = 0 };
    Rect area = { (size.x - inner) / 2, head, inner, room - head - PADDING };
    const float pitch = fitting_pitch(&layout, page, area);
    const float height = head + place_items(&layout, page, area, pitch) + PADDING;
    layout.scroll = scroll_of(page, layout.items[page->selected], height - room, room);
    /* A list that grows or shrinks must not move under the pointer. */
    const bool is_list =
        page->id == PAGE_JOIN || page->id == PAGE_FILES || page->id == PAGE_LIBRARY;
    const float spare = is_list ? fminf((size.y - 720) / 2, room - height) : (room - height) / 2;
    const float top = MARGIN + fmaxf(spare, 0) - layout.scroll;
    area.y += top;
    place_items(&layout, page, area, pitch);

    layout.panel = (Rect){ area.x - PADDING, top, width, height };
    layout.back = (Rect){ layout.panel.x, top, page->by_touch ? TITLE_HEIGHT : 0, TITLE_HEIGHT };
    layout.portrait = (Rect){ area.x, top + TITLE_HEIGHT, inner, portrait };
    layout.note = (Rect){ area.x, area.y - note, inner, note };
    return layout;
}

Rect layout_item(const Layout *layout, int32_t index)
{
    return layout->items[index];
}

Rect layout_picture(Rect tile)
{
    const float rim = 7;
    const float width = tile.width - 2 * rim;
    return (Rect){ tile.x + rim, tile.y + rim, width, width * 5 / 8 };
}

int32_t layout_on_next_line(const Layout *layout, const Page *page, int32_t way)
{
    const Rect *items = layout->items;
    const Rect from = items[page->selected];
    int32_t nearest = page->selected;
    do {
        nearest = wrap_i32(nearest + way, page->count);
    } while (nearest != page->selected && items[nearest].y == from.y);
    for (int32_t i = 0; i < page->count; i++) {
        if (items[i].y == items[nearest].y &&
            fabsf(items[i].x - from.x) < fabsf(items[nearest].x - from.x)) {
            nearest = i;
        }
    }
    return nearest;
}

Rect layout_value(Rect item)
{
    return (Rect){ item.x + 0.5F * item.width, item.y, 0.5F * item.width - CORNER, item.height };
}

bool layout_is_back(const Layout *layout, vec2s point)
{
    return rect_holds(layout->back, point);
}

int32_t layout_find(const Layout *layout, const Page *page, vec2s point)
{
    for (int32_t i = 0; i < page->count; i++) {
        if (rect_holds(layout->items[i], point)) {
            return i;
        }
    }
    return -1;
}
