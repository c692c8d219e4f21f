#include "client/menu/menu_draw.h"

#include "client/menu/item_draw.h"
#include "client/menu/layout.h"
#include "client/menu/pictures.h"
#include "client/ui/loading.h"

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
    if (page.has_portrait) {
        pictures_draw_blupi(canvas, layout.portrait, page.portrait, time);
    }
    for (int32_t i = 0; i < page.count; i++) {
        item_draw(canvas, &page.items[i], layout_item(&layout, i),
                  i == page.selected && page.shows_selection && page.id != PAGE_WAIT, composition,
                  time);
    }
    pictures_draw_worlds(canvas, menu->gallery, &page, &layout);
}
