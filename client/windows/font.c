/* Text from Windows' own fonts: a store of the lines that are in use, and pictures of glyphs. */
#include "client/ui/font.h"

#include <stdlib.h>
#include <string.h>

#include "client/windows/text_line.h"
#include "shared/base/memory.h"

enum { SUBPIXELS = 3 };

typedef struct KeptLine {
    char *text;
    TextLine line;
    bool used; /* Since font_tidy. */
} KeptLine;

struct Font {
    Typesetter typesetter;
    Buffer lines; /* Of KeptLine, sorted by their text. */
};

Font *font_open(Error *error)
{
    Font *font = memory_new(1, sizeof *font);
    if (!typesetter_open(&font->typesetter) || font_letter(font, "B").count == 0) {
        error_set(error, "Windows finds no font to write with: install Tahoma or DejaVu Sans");
        font_close(font);
        return NULL;
    }
    return font;
}

void font_close(Font *font)
{
    if (font) {
        font_tidy(font); /* Now none has been used, */
        font_tidy(font); /* and so all go. */
        buffer_free(&font->lines);
        typesetter_close(&font->typesetter);
        free(font);
    }
}

void font_tidy(Font *font)
{
    KeptLine *lines = (void *)font->lines.data;
    size_t kept = 0;
    for (size_t i = 0; i < font->lines.size / sizeof *lines; i++) {
        if (lines[i].used) {
            lines[i].used = false;
            lines[kept++] = lines[i];
        } else {
            text_line_free(&lines[i].line);
            free(lines[i].text);
        }
    }
    font->lines.size = kept * sizeof *lines;
}

/* Valid until the next call. What it points to lasts until font_tidy. */
static const TextLine *find_line(Font *font, const char *text)
{
    KeptLine *lines = (void *)font->lines.data;
    const size_t count = font->lines.size / sizeof *lines;
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const int order = strcmp(lines[middle].text, text);
        if (order == 0) {
            lines[middle].used = true;
            return &lines[middle].line;
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    buffer_extend(&font->lines, sizeof *lines);
    lines = (void *)font->lines.data;
    memmove(&lines[low + 1], &lines[low], (count - low) * sizeof *lines);
    const size_t size = strlen(text) + 1;
    lines[low] = (KeptLine){ memcpy(memory_new(size, 1), text, size),
                             text_line_set(&font->typesetter, text), true };
    return &lines[low].line;
}

Lettering font_letter(Font *font, const char *text)
{
    const TextLine *line = find_line(font, text);
    return (Lettering){ (const void *)line->letters.data, line->letters.size / sizeof(Letter),
                        line->width };
}

size_t font_fit(Font *font, const char *text, float width)
{
    const TextLine *line = find_line(font, text);
    const Cluster *clusters = (const void *)line->clusters.data;
    size_t words = 0; /* The bytes of the whole words that fit. */
    float used = 0;
    for (size_t i = 0; line->width > width && i < line->clusters.size / sizeof *clusters; i++) {
        used += clusters[i].width;
        if (used > width && i > 0 && !clusters[i].is_space) {
            return words > 0 ? words : clusters[i - 1].end;
        }
        words = clusters[i].ends_word ? clusters[i].end : words;
    }
    return strlen(text);
}

float font_caret(Font *font, const char *text, size_t bytes)
{
    const size_t size = strlen(text);
    return find_line(font, text)->carets[bytes < size ? bytes : size];
}

/* DirectWrite's first version smooths only for the three colours of a screen, so take their mean.
 */
static Ink paint(IDWriteGlyphRunAnalysis *glyph, int32_t limit)
{
    RECT box = { 0 };
    IDWriteGlyphRunAnalysis_GetAlphaTextureBounds(glyph, DWRITE_TEXTURE_CLEARTYPE_3x1, &box);
    Ink ink = { .left = box.left, .top = box.top };
    const int32_t width = box.right - box.left;
    const int32_t height = box.bottom - box.top;
    if (width <= 0 || height <= 0 || width > limit || height > limit) {
        return ink;
    }
    const size_t pixels = (size_t)width * (size_t)height;
    uint8_t *cover = memory_new(pixels, SUBPIXELS);
    IDWriteGlyphRunAnalysis_CreateAlphaTexture(glyph, DWRITE_TEXTURE_CLEARTYPE_3x1, &box, cover,
                                               (uint32_t)(pixels * SUBPIXELS));
    ink.image = image_create(width, height);
    for (size_t i = 0; i < pixels; i++) {
        const uint8_t *parts = &cover[i * SUBPIXELS];
        const uint8_t grey = (uint8_t)((parts[0] + parts[1] + parts[2]) / SUBPIXELS);
        ink.image.pixels[i] = (Colour){ grey, grey, grey, grey };
    }
    free(cover);
    return ink;
}

Ink font_ink(Symbol symbol, int32_t pixels, int32_t limit)
{
    const DWRITE_GLYPH_RUN run = { .fontFace = symbol.face,
                                   .fontEmSize = EM_IN_LINES * (float)pixels,
                                   .glyphCount = 1,
                                   .glyphIndices = &(uint16_t){ (uint16_t)symbol.index },
                                   .glyphAdvances = &(float){ 0 } };
    Ink ink = { .left = 0 };
    IDWriteFactory *factory = NULL; /* The shared one, which the font has too. */
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                   (IUnknown **)&factory))) {
        return ink;
    }
    IDWriteGlyphRunAnalysis *glyph = NULL;
    if (SUCCEEDED(IDWriteFactory_CreateGlyphRunAnalysis(
            factory, &run, 1, NULL, DWRITE_RENDERING_MODE_NATURAL_SYMMETRIC,
            DWRITE_MEASURING_MODE_NATURAL, 0, 0, &glyph))) {
        ink = paint(glyph, limit);
        IDWriteGlyphRunAnalysis_Release(glyph);
    }
    IDWriteFactory_Release(factory);
    return ink;
}
