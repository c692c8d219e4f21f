#include "client/menu/menu_draw.h"

#include "client/menu/layout.h"
#include "client/ui/field.h"
#include "client/ui/loading.h"

#define SHEET_COLOUR ((Colour){ 18, 28, 64, 236 })
#define ITEM_COLOUR ((Colour){ 44, 66, 128, 235 })

/* As much of the start of a text as fits a width. */
static Phrase head_of(const Canvas *canvas, float size, float width, const char *text)
{
    Phrase head;
    const bool cut = *canvas_wrap(canvas, size, width, text, head.text, sizeof head.text) != '\0';
    return phrase("%.300s%s", head.text, cut ? "…" : "");
}

static void draw_field(Canvas *canvas, const Item *item, Rect rect, const Composition *composition,
                       double time)
{
    const Rect box = { rect.x + 150, rect.y + 5, rect.width - 156, rect.height - 10 };
    canvas_panel(canvas, box, CORNER - 4, SHEET_COLOUR);
    field_draw(canvas, (Rect){ box.x + CORNER, box.y, box.width - 2 * CORNER, box.height },
               (Field){ item->value.text, composition, item->kind == ITEM_PASSWORD, TEXT_NORMAL },
               time);
}

static void draw_item(Canvas *canvas, const Item *item, Rect rect, bool selected,
                      const Composition *composition, double time)
{
    const bool plain = !item->value.text[0] && !item_is_field(item);
    const float size =
        fminf(rect.height * 0.72F, plain && rect.height > 46 ? TEXT_LARGE - 2 : TEXT_NORMAL);
    const float y = rect.y + rect.height / 2;
    if (selected) {
        canvas_panel(canvas, (Rect){ rect.x - 2, rect.y - 2, rect.width + 4, rect.height + 4 },
                     CORNER + 2, WHITE);
    }
    canvas_panel(canvas, rect, CORNER, selected ? CHOSEN_COLOUR : ITEM_COLOUR);
    if (plain) {
        canvas_text(canvas, rect.x + rect.width / 2, y, (TextStyle){ size, WHITE, ALIGN_CENTRE },
                    item->label.text);
        return;
    }
    const Rect value = layout_value(rect);
    const TextStyle style = { item->kind == ITEM_SERVER ? NOTE_SIZE : size, WHITE, ALIGN_LEFT };
    const Colour colour = selected ? WHITE : GOLD;
    float room = rect.width - 4 * MARGIN;
    if (item_is_field(item)) {
        draw_field(canvas, item, rect, selected ? composition : NULL, time);
    } else if (item_steps(item)) {
        canvas_text(canvas, value.x, y, (TextStyle){ size, colour, ALIGN_LEFT }, "◀");
        canvas_text(canvas, value.x + value.width / 2, y, (TextStyle){ size, colour, ALIGN_CENTRE },
                    item->value.text);
        canvas_text(canvas, value.x + value.width, y, (TextStyle){ size, colour, ALIGN_RIGHT },
                    "▶");
    } else {
        room -= canvas_text(canvas, value.x + value.width, y,
                            (TextStyle){ style.size, colour, ALIGN_RIGHT }, item->value.text);
    }
    canvas_text(canvas, rect.x + MARGIN, y, style,
                head_of(canvas, style.size, room, item->label.text).text);
}

static void draw_note(Canvas *canvas, Rect rect, const char *note)
{
    float y = rect.y + NOTE_PITCH / 2.0F;
    while (*note && y < rect.y + rect.height) {
        Phrase line;
        note = canvas_wrap(canvas, NOTE_SIZE, rect.width, note, line.text, sizeof line.text);
        canvas_text(canvas, rect.x + rect.width / 2, y,
                    (TextStyle){ NOTE_SIZE, MUTED, ALIGN_CENTRE }, line.text);
        y += NOTE_PITCH;
    }
}

static void draw_heading(Canvas *canvas, const Layout *layout, const char *title)
{
    const Rect back = layout->back;
    const float y = layout->panel.y + TITLE_HEIGHT / 2.0F + 2;
    const float size =
        theme_fitted_size(canvas, TEXT_LARGE + 4, layout->panel.width - 2 * back.width, title);
    canvas_text(canvas, canvas->width / 2, y, (TextStyle){ size, GOLD, ALIGN_CENTRE }, title);
    if (back.width > 0) {
        canvas_text(canvas, back.x + 0.6F * back.width, y,
                    (TextStyle){ TEXT_LARGE + 4, WHITE, ALIGN_CENTRE }, "◀");
    }
}

/* The letters hop in turn. */
static void draw_logo(Canvas *canvas, vec2s middle, double time)
{
    static const char *const LETTERS[] = { "B", "l", "u", "p", "i", NULL };
    const float size = 146;
    float x = middle.x - canvas_text_width(canvas, size, "Blupi") / 2;
    for (int32_t i = 0; LETTERS[i]; i++) {
        const float hop = 40 * fmaxf(wave(time - 0.11 * i, 0.4) - 0.7F, 0);
        x += canvas_text(canvas, x, middle.y - hop, (TextStyle){ size, GOLD, ALIGN_LEFT },
                         LETTERS[i]);
    }
    canvas_text(canvas, middle.x, middle.y + 114, (TextStyle){ 50, WHITE, ALIGN_CENTRE },
                "O N L I N E");
}

void menu_draw(const Menu *menu, Canvas *canvas, const Composition *composition, double time)
{
    Page page;
    page_build(&page, menu);
    if (page.count == 0) {
        return;
    }
    const Layout layout = layout_of(&page, xy(canvas->width, canvas->height));
    if (page.id == PAGE_TITLE) {
        draw_logo(canvas, layout.logo, time);
    } else if (page.id == PAGE_WAIT) {
        loading_draw(canvas, menu->message.text, menu->progress, time);
    } else {
        canvas_panel(canvas, layout.panel, 2 * CORNER, SHEET_COLOUR);
        draw_heading(canvas, &layout, page.title);
        draw_note(canvas, layout.note, page.note ? page.note : "");
    }
    for (int32_t i = 0; i < page.count; i++) {
        draw_item(canvas, &page.items[i], layout_item(&layout, i),
                  i == page.selected && page.shows_selection && page.id != PAGE_WAIT, composition,
                  time);
    }
    canvas_flush(canvas);
}
