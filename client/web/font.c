/* The browser's fonts, through a 2D canvas (library/font.js). It tells of no glyphs, so a symbol is
 * a piece of text: one character where none affects another, and otherwise a whole line, which the
 * browser then joins and orders. */
#include "client/ui/font.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "shared/base/memory.h"

/* A symbol's index is a character, or else the number that js_font_name_line has given. */
uint32_t js_font_name_line(const char *text, bool leftwards);
/* Forgets the lines that have not been named since the last call. */
void js_font_tidy(void);
float js_font_advance(uint32_t symbol);
float js_font_measure(const char *text, size_t bytes);

typedef struct InkBox {
    int32_t left, top, width, height;
} InkBox;

void js_font_box(uint32_t symbol, int32_t pixels, InkBox *box);
void js_font_paint(uint32_t symbol, int32_t pixels, const InkBox *box, Colour *out);

typedef struct Line {
    struct Line *next;
    Letter letters[];
} Line;

struct Font {
    Line *lines; /* Those that have been lent since font_tidy. */
};

Font *font_open(Error *error)
{
    (void)error;
    return memory_new(1, sizeof(Font));
}

void font_close(Font *font)
{
    if (font) {
        font_tidy(font);
        free(font);
    }
}

void font_tidy(Font *font)
{
    for (Line *line; (line = font->lines);) {
        font->lines = line->next;
        free(line);
    }
    js_font_tidy();
}

/* Moves past it. A byte that is no part of a character is a question mark. */
static int32_t next_character(const char *text, size_t *at)
{
    int32_t code = 0;
    const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text + *at, -1, &code);
    *at += size > 0 ? (size_t)size : 1;
    return size > 0 ? code : '?';
}

/* Of Latin, Greek, Cyrillic, Chinese, Japanese and Korean, or a sign, but not a mark. */
static bool stands_alone(int32_t code)
{
    enum { HEBREW = 0x590, LATIN_ADDITIONAL = 0x1E00, AFTER_HANGUL = 0xD7A4 };
    const char *category = utf8proc_category_string(code);
    return (code < HEBREW || (code >= LATIN_ADDITIONAL && code < AFTER_HANGUL)) &&
           category[0] != 'M' && category[0] != 'C';
}

static bool is_plain(const char *text)
{
    for (size_t at = 0; text[at] != '\0';) {
        if (!stands_alone(next_character(text, &at))) {
            return false;
        }
    }
    return true;
}

static bool runs_leftwards(const char *text)
{
    for (size_t at = 0; text[at] != '\0';) {
        const int32_t way = utf8proc_get_property(next_character(text, &at))->bidi_class;
        if (way == UTF8PROC_BIDI_CLASS_L || way == UTF8PROC_BIDI_CLASS_R ||
            way == UTF8PROC_BIDI_CLASS_AL) {
            return way != UTF8PROC_BIDI_CLASS_L;
        }
    }
    return false;
}

static float width_of_start(const char *text, size_t bytes)
{
    if (!is_plain(text)) {
        return js_font_measure(text, bytes);
    }
    float width = 0;
    for (size_t at = 0; at < bytes;) {
        width += js_font_advance((uint32_t)next_character(text, &at));
    }
    return width;
}

Lettering font_letter(Font *font, const char *text)
{
    Line *line = memory_new(1, sizeof *line + strlen(text) * sizeof(Letter));
    line->next = font->lines;
    font->lines = line;
    Lettering lettering = { .letters = line->letters };
    const bool plain = is_plain(text);
    for (size_t at = 0; text[at] != '\0' && (plain || lettering.count == 0);) {
        const uint32_t index = plain ? (uint32_t)next_character(text, &at)
                                     : js_font_name_line(text, runs_leftwards(text));
        line->letters[lettering.count++] = (Letter){ { .index = index }, .x = lettering.width };
        lettering.width += js_font_advance(index);
    }
    return lettering;
}

/* Where the character that starts there ends, with its marks. */
static size_t end_of_cluster(const char *text, size_t at)
{
    int32_t state = 0;
    int32_t code = next_character(text, &at);
    for (size_t after = at; text[at] != '\0'; at = after) {
        const int32_t next = next_character(text, &after);
        if (utf8proc_grapheme_break_stateful(code, next, &state)) {
            break;
        }
        code = next;
    }
    return at;
}

size_t font_fit(Font *font, const char *text, float width)
{
    if (text[0] == '\0' || font_letter(font, text).width <= width) {
        return strlen(text);
    }
    size_t fitted = end_of_cluster(text, 0);
    size_t words = 0; /* With the space after them, which need not fit. */
    while (text[fitted] != '\0') {
        const size_t end = end_of_cluster(text, fitted);
        if (text[fitted] == ' ') {
            words = end;
        } else if (width_of_start(text, end) > width) {
            return words > 0 ? words : fitted;
        }
        fitted = end;
    }
    return fitted;
}

/* Exact unless the line changes direction. */
float font_caret(Font *font, const char *text, size_t bytes)
{
    const float before = width_of_start(text, bytes);
    return runs_leftwards(text) ? font_letter(font, text).width - before : before;
}

Ink font_ink(Symbol symbol, int32_t pixels, int32_t limit)
{
    InkBox box;
    js_font_box(symbol.index, pixels, &box);
    while (box.width > limit && pixels > 1) { /* A whole line is better small than missing. */
        js_font_box(symbol.index, --pixels, &box);
    }
    Ink ink = { .left = box.left, .top = box.top };
    if (box.width > 0 && box.height > 0 && box.width <= limit && box.height <= limit) {
        ink.image = image_create(box.width, box.height);
        js_font_paint(symbol.index, pixels, &box, ink.image.pixels);
    }
    return ink;
}
