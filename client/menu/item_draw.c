#include "client/menu/item_draw.h"

#include "client/menu/layout.h"
#include "client/ui/field.h"

/* A little smaller if that makes it fit, and then cut. */
static void draw_centred(Canvas *canvas, Rect rect, float y, TextStyle style, const char *text)
{
    const float width = rect.width - CORNER;
    style.size = fmaxf(theme_fitted_size(canvas, style.size, width - 4, text), 0.72F * style.size);
    const bool fits = canvas_text_width(canvas, style.size, text) <= width + CORNER / 2.0F;
    canvas_text(canvas, rect.x + rect.width / 2, y, style,
                fits ? text : theme_head(canvas, style.size, width - style.size, text).text);
}

static void draw_button(Canvas *canvas, const Item *item, Rect rect, bool selected)
{
    const bool is_large = item->shape < ITEM_AS_CHIP && rect.height > 46;
    const float size = is_large ? TEXT_LARGE - 2 : TEXT_NORMAL;
    const float y = rect.y + rect.height / 2;
    const Colour caption = selected ? WHITE : (item->dimmed ? MUTED : GOLD);
    TextStyle style = { fminf(rect.height * 0.72F, size), item->dimmed ? caption : WHITE,
                        ALIGN_CENTRE };
    if (!item->value.text[0]) {
        draw_centred(canvas, rect, y, style, item->label.text);
        return;
    }
    style.size = fminf(rect.height * 0.5F, size);
    const float lesser = fminf(rect.height * 0.36F, TEXT_SMALL);
    draw_centred(canvas, rect, y - lesser / 2, style, item->label.text);
    draw_centred(canvas, rect, y + style.size / 2, (TextStyle){ lesser, caption, ALIGN_CENTRE },
                 item->value.text);
}

/* Two lines: the title and what it needs, or else a title that is too long for one. */
static void draw_tile_caption(Canvas *canvas, const Item *item, Rect tile, bool selected)
{
    const Rect picture = layout_picture(tile);
    const float y = (picture.y + picture.height + tile.y + tile.height) / 2;
    TextStyle style = { NOTE_SIZE, WHITE, ALIGN_CENTRE };
    Phrase first = item->label;
    const char *second = item->value.text;
    if (!second[0]) {
        second = canvas_wrap(canvas, style.size, tile.width - CORNER, item->label.text, first.text,
                             sizeof first.text);
    }
    draw_centred(canvas, tile, second[0] ? y - style.size / 2 : y, style, first.text);
    if (item->value.text[0]) {
        style = (TextStyle){ TEXT_SMALL, selected ? WHITE : GOLD, ALIGN_CENTRE };
    }
    draw_centred(canvas, tile, y + NOTE_SIZE / 2.0F, style, second);
}

static void draw_field(Canvas *canvas, const Item *item, Rect rect, const Composition *composition,
                       double time)
{
    const Rect box = { rect.x + 150, rect.y + 5, rect.width - 156, rect.height - 10 };
    const Rect line = { box.x + CORNER, box.y, box.width - 2 * CORNER, box.height };
    canvas_panel(canvas, box, CORNER - 4, SHEET_COLOUR);
    field_draw(canvas, line,
               (Field){ item->value.text, composition, item->kind == ITEM_PASSWORD, TEXT_NORMAL },
               time);
    if (item->hint && !item->value.text[0] && !(composition && composition->line.text[0])) {
        const float size = theme_fitted_size(canvas, TEXT_NORMAL, line.width, item->hint);
        canvas_text(canvas, line.x + 6, line.y + line.height / 2,
                    (TextStyle){ size, colour_faded(MUTED, 0.6F), ALIGN_LEFT }, item->hint);
    }
}

static void draw_row(Canvas *canvas, const Item *item, Rect rect, bool selected)
{
    const float size = fminf(rect.height * 0.72F, TEXT_NORMAL);
    const float y = rect.y + rect.height / 2;
    const Rect value = layout_value(rect);
    const TextStyle style = { item->kind == ITEM_SERVER ? NOTE_SIZE : size, WHITE, ALIGN_LEFT };
    const Colour colour = selected ? WHITE : GOLD;
    float room = rect.width - 4 * MARGIN;
    if (item_steps(item)) {
        canvas_text(canvas, value.x, y, (TextStyle){ size, colour, ALIGN_LEFT }, "◀");
        canvas_text(canvas, value.x + value.width / 2, y, (TextStyle){ size, colour, ALIGN_CENTRE },
                    item->value.text);
        canvas_text(canvas, value.x + value.width, y, (TextStyle){ size, colour, ALIGN_RIGHT },
                    "▶");
    } else if (!item_is_field(item)) {
        const Phrase head = theme_head(canvas, style.size, room - 3 * MARGIN, item->value.text);
        room -= canvas_text(canvas, value.x + value.width, y,
                            (TextStyle){ style.size, colour, ALIGN_RIGHT }, head.text);
    }
    canvas_text(canvas, rect.x + MARGIN, y, style,
                theme_head(canvas, style.size, room, item->label.text).text);
}

void item_draw(Canvas *canvas, const Item *item, Rect rect, bool selected,
               const Composition *composition, double time)
{
    if (selected) {
        canvas_panel(canvas, (Rect){ rect.x - 2, rect.y - 2, rect.width + 4, rect.height + 4 },
                     CORNER + 2, WHITE);
    }
    const Colour resting = item->dimmed ? DIMMED_COLOUR : RESTING_COLOUR;
    canvas_panel(canvas, rect, CORNER, selected ? CHOSEN_COLOUR : resting);
    if (item_is_field(item)) {
        draw_field(canvas, item, rect, selected ? composition : NULL, time);
    }
    if (item->shape == ITEM_AS_TILE) {
        draw_tile_caption(canvas, item, rect, selected);
    } else if (item->shape == ITEM_AS_ROW && (item->value.text[0] || item_is_field(item))) {
        draw_row(canvas, item, rect, selected);
    } else {
        draw_button(canvas, item, rect, selected);
    }
}
