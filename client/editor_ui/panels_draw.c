#include "client/editor_ui/panels_draw.h"

#include "client/editor_ui/layout.h"
#include "client/editor_ui/layout_parts.h"
#include "client/ui/field.h"
#include "client/ui/hud_parts.h"

enum { ROUNDING = 10, MAX_LINES = 5 };

typedef struct Painter {
    const Panels *panels;
    Canvas *canvas;
    PaletteIcons *icons;
    const Composition *composition;
    const Widget *hovered;
} Painter;

typedef struct Paragraph {
    Phrase lines[MAX_LINES];
    int32_t count;
    float widest;
    bool cut;
} Paragraph;

static Colour or_else(Colour colour, Colour usual)
{
    return colour.a > 0 ? colour : usual;
}

static Colour opaque(Colour colour)
{
    colour.a = UINT8_MAX;
    return colour;
}

static float anchor_of(Rect rect, Align align)
{
    return rect.x + rect.width * (float)align / 2;
}

/* A little smaller if that makes it fit, and then cut. */
static void draw_line(Canvas *canvas, Rect rect, TextStyle style, const char *text)
{
    style.size = fmaxf(theme_fitted_size(canvas, style.size, rect.width, text), 0.72F * style.size);
    const bool fits = canvas_text_width(canvas, style.size, text) <= rect.width + PADDING;
    canvas_text(canvas, anchor_of(rect, style.align), rect_middle(rect).y, style,
                fits ? text : theme_head(canvas, style.size, rect.width - style.size, text).text);
}

static Paragraph wrap(const Canvas *canvas, float size, float width, const char *text)
{
    Paragraph paragraph = { .count = 0 };
    for (; *text && paragraph.count < MAX_LINES; paragraph.count++) {
        Phrase *line = &paragraph.lines[paragraph.count];
        text = canvas_wrap(canvas, size, width, text, line->text, sizeof line->text);
        paragraph.widest = fmaxf(paragraph.widest, canvas_text_width(canvas, size, line->text));
    }
    paragraph.cut = *text != '\0';
    return paragraph;
}

static void draw_paragraph(Canvas *canvas, Rect rect, TextStyle style, const Paragraph *paragraph)
{
    const float pitch = style.size + 2;
    const float top = rect_middle(rect).y - pitch * (float)(paragraph->count - 1) / 2;
    for (int32_t i = 0; i < paragraph->count; i++) {
        canvas_text(canvas, anchor_of(rect, style.align), top + pitch * (float)i, style,
                    paragraph->lines[i].text);
    }
}

static void draw_text(Canvas *canvas, const Widget *widget)
{
    TextStyle style = widget->style;
    Paragraph paragraph = wrap(canvas, style.size, widget->rect.width, widget->text.text);
    while (style.size > TEXT_TINY - 3 &&
           (paragraph.cut || (float)paragraph.count * (style.size + 2) > widget->rect.height + 2)) {
        style.size -= 2;
        paragraph = wrap(canvas, style.size, widget->rect.width, widget->text.text);
    }
    draw_paragraph(canvas, widget->rect, style, &paragraph);
}

static void draw_note(Canvas *canvas, const Widget *widget)
{
    const TextStyle style = { TEXT_SMALL + 2, or_else(widget->style.colour, WHITE), ALIGN_CENTRE };
    Rect rect = widget->rect;
    const Paragraph paragraph =
        wrap(canvas, style.size, rect.width - 2 * CORNER, widget->text.text);
    if (paragraph.count > 0) {
        rect = rect_centred(cut_foot(&rect, (float)paragraph.count * (style.size + 2) + 12),
                            paragraph.widest + 2 * CORNER);
        canvas_panel(canvas, rect, ROUNDING, or_else(widget->fill, BOARD_COLOUR));
        draw_paragraph(canvas, rect, style, &paragraph);
    }
}

/* Returns the colour for what goes on it. */
static Colour draw_face(const Painter *painter, const Widget *widget)
{
    const bool hovered = widget == painter->hovered && !widget->dimmed;
    const Colour resting = widget->dimmed ? DIMMED_COLOUR : or_else(widget->fill, RESTING_COLOUR);
    const Colour face = widget->lit ? CHOSEN_COLOUR : resting;
    if (widget->lit) {
        canvas_panel(painter->canvas, rect_inset(widget->rect, -HALF_GAP), ROUNDING + HALF_GAP,
                     WHITE);
    }
    canvas_panel(painter->canvas, widget->rect, ROUNDING,
                 hovered ? colour_mix(face, WHITE, 0.2F) : face);
    return widget->dimmed ? colour_faded(MUTED, 0.5F) : WHITE;
}

static void add_icon(const Painter *painter, Part part, vec2s middle, float size)
{
    const Canvas *canvas = painter->canvas;
    const IconPlace place = { glms_vec2_scale(middle, canvas->scale), size * canvas->scale };
    switch (part.kind) {
    case PART_BLOCK:
        palette_icons_add_block(painter->icons, canvas->art, part.block, part.rgb, place);
        break;
    case PART_GATE:
        palette_icons_add_block(painter->icons, canvas->art, ID_FIRST_GATE, 0, place);
        break;
    case PART_OBJECT:
        palette_icons_add_object(painter->icons, canvas->art, part.object, place);
        break;
    case PART_SIGN:
        palette_icons_add_sign(painter->icons, canvas->art, place);
        break;
    case PART_SPAWN:
        palette_icons_add_spawn(painter->icons, canvas->art, place);
        break;
    }
}

static void draw_tile(const Painter *painter, const Widget *widget)
{
    Canvas *canvas = painter->canvas;
    const Colour ink = draw_face(painter, widget);
    Rect rect = rect_inset(widget->rect, HALF_GAP);
    if (widget->text.text[0]) {
        const float size = rect.height > TILE ? TEXT_TINY + 2 : TEXT_TINY;
        draw_line(canvas, cut_foot(&rect, size + 2), (TextStyle){ size, ink, ALIGN_CENTRE },
                  widget->text.text);
        cut_top(&rect, HALF_GAP);
    }
    const float side = fminf(rect.width, rect.height);
    const Colour key_ink = widget->lit || widget->dimmed ? ink : GOLD;
    const float key_width =
        canvas_text(canvas, widget->rect.x + PADDING, widget->rect.y + EDGE + 1,
                    (TextStyle){ TEXT_TINY - 1, key_ink, ALIGN_LEFT }, widget->key.text);
    cut_left(&rect, key_width > CORNER ? fminf(key_width - HALF_GAP, rect.width / 2) : 0);
    if (widget->has_part) {
        add_icon(painter, widget->part, rect_middle(rect), side);
    } else {
        icon_draw(canvas, widget->icon, rect_middle(rect),
                  side * (widget->text.text[0] ? 0.66F : 0.5F), ink);
    }
}

static void draw_button(const Painter *painter, const Widget *widget)
{
    Canvas *canvas = painter->canvas;
    const Colour ink = draw_face(painter, widget);
    Rect rect = rect_inset(widget->rect, PADDING);
    if (widget->key.text[0]) {
        const float width = canvas_text_width(canvas, TEXT_SMALL - 1, widget->key.text) + EDGE;
        const Rect cap = cut_left(&rect, fmaxf(width, rect.height));
        canvas_panel(canvas, cap, ROUNDING - PADDING, CAP_COLOUR);
        cut_left(&rect, HALF_GAP);
        draw_line(canvas, cap, (TextStyle){ TEXT_SMALL - 1, GOLD, ALIGN_CENTRE }, widget->key.text);
    }
    draw_line(canvas, rect, (TextStyle){ TEXT_SMALL + 1, ink, ALIGN_CENTRE }, widget->text.text);
}

static void draw_field(const Painter *painter, const Widget *widget)
{
    Canvas *canvas = painter->canvas;
    const Panels *panels = painter->panels;
    const char *typed = panels->line.text;
    Rect line = rect_centred(widget->rect, widget->rect.width - 2 * CORNER);
    canvas_panel(canvas, widget->rect, ROUNDING, (Colour){ 6, 10, 30, 255 });
    if (widget->lit) {
        const float width = fminf(canvas_text_width(canvas, TEXT_NORMAL, typed), line.width);
        canvas_panel(canvas, (Rect){ line.x, line.y + EDGE, width, line.height - 2 * EDGE }, 0,
                     CAP_COLOUR);
    }
    field_draw(canvas, line,
               (Field){ typed, panels->typing ? painter->composition : NULL, .size = TEXT_NORMAL },
               panels->facts.time);
    if (!typed[0] && !painter->composition->line.text[0]) {
        cut_left(&line, EDGE);
        draw_line(canvas, line,
                  (TextStyle){ TEXT_SMALL + 2, colour_faded(MUTED, 0.6F), ALIGN_LEFT },
                  widget->text.text);
    }
}

static void flush(const Painter *painter)
{
    canvas_flush(painter->canvas);
    palette_icons_flush(painter->icons, painter->canvas->gpu, painter->canvas->extent);
}

static void draw_widget(const Painter *painter, const Widget *widget)
{
    Canvas *canvas = painter->canvas;
    switch (widget->kind) {
    case WIDGET_BAR:
        canvas_panel(canvas, widget->rect, CORNER, BOARD_COLOUR);
        break;
    case WIDGET_SHEET:
        flush(painter);
        canvas_panel(canvas, widget->rect, CORNER, or_else(widget->fill, opaque(SHEET_COLOUR)));
        break;
    case WIDGET_TILE:
        draw_tile(painter, widget);
        break;
    case WIDGET_BUTTON:
        draw_button(painter, widget);
        break;
    case WIDGET_LABEL:
        draw_line(canvas, widget->rect, widget->style, widget->text.text);
        break;
    case WIDGET_TEXT:
        draw_text(canvas, widget);
        break;
    case WIDGET_NOTE:
        flush(painter);
        draw_note(canvas, widget);
        break;
    case WIDGET_FIELD:
        draw_field(painter, widget);
        break;
    case WIDGET_METER:
        canvas_meter(canvas, widget->rect, widget->share, WATER_BLUE);
        break;
    case WIDGET_PATCH:
        canvas_panel(canvas, widget->rect, CORNER, widget->fill);
        break;
    }
}

void panels_draw_names(const Panels *panels, Canvas *canvas, const View *view)
{
    for (uint32_t i = 0; i < panels->facts.colleague_count; i++) {
        const Colleague *colleague = &panels->facts.colleagues[i];
        vec2s pixel;
        if (colleague->pointing && view_project(view, raised(colleague->place, 0.7F), &pixel)) {
            const vec2s point = glms_vec2_divs(pixel, canvas->scale);
            const float width =
                CORNER + canvas_text(canvas, point.x, point.y - 14,
                                     (TextStyle){ TEXT_SMALL, colleague->colour, ALIGN_CENTRE },
                                     colleague->name);
            canvas_panel(canvas, (Rect){ point.x - width / 2, point.y - 26, width, 24 }, ROUNDING,
                         PANEL_COLOUR);
        }
    }
    canvas_flush(canvas);
}

void panels_draw(const Panels *panels, Canvas *canvas, PaletteIcons *icons,
                 const Composition *composition)
{
    const Painter painter = { panels, canvas, icons, composition, panels_hovered(panels) };
    const BuildFacts *facts = &panels->facts;
    if (facts->by_touch && !facts->testing && !facts->chatting) {
        touch_stick_draw(canvas, fingers_on_stick(&panels->touch.fingers));
    }
    if (facts->pad != PAD_UNUSED && !facts->testing && !panels->mouse.present) {
        canvas_disc(canvas, xy(canvas->width / 2, canvas->height / 2), 3, WHITE);
    }
    for (uint32_t i = 0; i < panels->widgets.count; i++) {
        draw_widget(&painter, &panels->widgets.items[i]);
    }
    flush(&painter);
}
