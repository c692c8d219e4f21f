/* Pango finds fonts with fontconfig, orders with FriBidi and joins with HarfBuzz. */
#include "client/ui/font.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

/* All text is set at one size and then scaled, since each new size is a search of all the fonts.
 * LINE is the height of a line of DejaVu Sans at that size. Both are in Pango's units. */
enum { EM = 64 * PANGO_SCALE, LINE = EM * 1164 / 1000 };

enum { MOST_IDLE_FRAMES = 240 }; /* The names in a crowd come and go, and setting one is slow. */

typedef struct Line {
    PangoLayout *layout;
    GArray *letters;
    float width;
    int32_t idle;     /* Calls of font_tidy since it was used. */
    float fit_width;  /* What font_fit was last asked, */
    size_t fit_bytes; /* and its answer, or 0. */
} Line;

struct Font {
    PangoContext *context;
    GHashTable *lines; /* By their text. */
    GHashTable *faces; /* A set, which keeps alive those that symbols name. */
};

static void line_free(void *data)
{
    Line *line = data;
    g_object_unref(line->layout);
    g_array_unref(line->letters);
    free(line);
}

static PangoContext *create_context(void)
{
    PangoFontMap *map = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(map);
    g_object_unref(map);

    PangoFontDescription *wanted = pango_font_description_from_string("DejaVu Sans, Sans Bold");
    pango_font_description_set_absolute_size(wanted, EM);
    pango_context_set_font_description(context, wanted);
    pango_font_description_free(wanted);

    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    return context;
}

Font *font_open(Error *error)
{
    Font *font = memory_new(1, sizeof *font);
    font->context = create_context();
    font->lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, line_free);
    font->faces = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    if (font_letter(font, "B").count == 0) {
        error_set(error, "fontconfig finds no font: install DejaVu Sans (on Debian, the "
                         "package fonts-dejavu-core)");
        font_close(font);
        return NULL;
    }
    return font;
}

void font_close(Font *font)
{
    if (font) {
        g_hash_table_unref(font->lines);
        g_hash_table_unref(font->faces);
        g_object_unref(font->context);
        free(font);
    }
}

static gboolean is_stale(void *text, void *data, void *context)
{
    (void)text, (void)context;
    return ++((Line *)data)->idle > MOST_IDLE_FRAMES;
}

void font_tidy(Font *font)
{
    g_hash_table_foreach_remove(font->lines, is_stale, NULL);
}

/* A byte that is no part of a character becomes a question mark, so that no offset changes. */
static PangoLayout *lay_out(const Font *font, const char *text)
{
    char *valid = g_strdup(text);
    for (const char *bad = valid; !g_utf8_validate(bad, -1, &bad);) {
        valid[bad - valid] = '?';
    }
    PangoLayout *layout = pango_layout_new(font->context);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_text(layout, valid, -1);
    g_free(valid);
    /* Or a word that is broken would leave room for a hyphen. */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    return layout;
}

static void add_run(Font *font, Line *line, const PangoGlyphItem *run)
{
    PangoFont *face = run->item->analysis.font;
    if (!face) {
        return;
    }
    g_hash_table_add(font->faces, g_object_ref(face));
    for (int32_t i = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *glyph = &run->glyphs->glyphs[i];
        const Letter letter = { { face, glyph->glyph },
                                line->width + (float)glyph->geometry.x_offset / LINE,
                                (float)glyph->geometry.y_offset / LINE };
        g_array_append_val(line->letters, letter);
        line->width += (float)glyph->geometry.width / LINE;
    }
}

static Line *find_line(Font *font, const char *text)
{
    Line *line = g_hash_table_lookup(font->lines, text);
    if (!line) {
        line = memory_new(1, sizeof *line);
        line->layout = lay_out(font, text);
        line->letters = g_array_new(FALSE, FALSE, sizeof(Letter));
        const GSList *runs = pango_layout_get_line_readonly(line->layout, 0)->runs;
        for (; runs; runs = runs->next) {
            add_run(font, line, runs->data);
        }
        g_hash_table_insert(font->lines, g_strdup(text), line);
    }
    line->idle = 0;
    return line;
}

Lettering font_letter(Font *font, const char *text)
{
    const Line *line = find_line(font, text);
    return (Lettering){ (const void *)line->letters->data, line->letters->len, line->width };
}

size_t font_fit(Font *font, const char *text, float width)
{
    Line *line = find_line(font, text);
    if (line->width <= width) {
        return strlen(text);
    }
    if (line->fit_bytes == 0 || line->fit_width != width) {
        PangoLayout *wrapped = pango_layout_copy(line->layout);
        pango_layout_set_wrap(wrapped, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_width(wrapped, (int)fmaxf(width * LINE, 0));
        line->fit_width = width;
        line->fit_bytes = (size_t)pango_layout_get_line_readonly(wrapped, 0)->length;
        g_object_unref(wrapped);
    }
    return line->fit_bytes;
}

float font_caret(Font *font, const char *text, size_t bytes)
{
    PangoRectangle caret;
    pango_layout_get_cursor_pos(find_line(font, text)->layout, (int)bytes, &caret, NULL);
    return (float)caret.x / LINE;
}

static void paint(const Ink *ink, Symbol symbol, double scale)
{
    const Image *image = &ink->image;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (uint8_t *)image->pixels, CAIRO_FORMAT_ARGB32, image->width, image->height,
        image->width * (int)sizeof(Colour));
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, -ink->left, -ink->top);
    cairo_scale(cairo, scale, scale);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    PangoGlyphInfo glyph = { .glyph = symbol.index };
    pango_cairo_show_glyph_string(cairo, symbol.face,
                                  &(PangoGlyphString){ .num_glyphs = 1, .glyphs = &glyph });
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    for (int32_t i = 0; i < image->width * image->height; i++) {
        uint32_t argb;
        memcpy(&argb, &image->pixels[i], sizeof argb);
        image->pixels[i] = colour_of(argb & 0xFFFFFF);
        image->pixels[i].a = (uint8_t)(argb >> 24);
    }
}

Ink font_ink(Symbol symbol, int32_t pixels, int32_t limit)
{
    PangoRectangle box;
    pango_font_get_glyph_extents(symbol.face, symbol.index, &box, NULL);
    const double scale = (double)pixels / LINE;
    Ink ink = { .left = (int32_t)floor(box.x * scale), .top = (int32_t)floor(box.y * scale) };
    const int32_t width = (int32_t)ceil((box.x + box.width) * scale) - ink.left;
    const int32_t height = (int32_t)ceil((box.y + box.height) * scale) - ink.top;
    if (box.width > 0 && box.height > 0 && width <= limit && height <= limit) {
        ink.image = image_create(width, height);
        paint(&ink, symbol, scale * PANGO_SCALE);
    }
    return ink;
}
