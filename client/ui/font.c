#include "client/ui/font.h"

#include <stb_truetype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/file.h"
#include "shared/base/memory.h"

enum { SIDE = 2048, SLOTS = 4096, MAX_FONT_BYTES = 16 << 20 };

static const char *const FOLDERS[] = {
    "/usr/share/fonts/truetype/dejavu",       /* Debian, Ubuntu */
    "/usr/share/fonts/dejavu-sans-fonts",     /* Fedora */
    "/usr/share/fonts/TTF",                   /* Arch, Void */
    "/usr/share/fonts/dejavu",                /* Alpine, Gentoo */
    "/usr/share/fonts/truetype",              /* openSUSE */
    "/run/current-system/sw/share/X11/fonts", /* NixOS */
    "/usr/local/share/fonts/dejavu",
    "/usr/local/share/fonts",
};

typedef struct Cached {
    int32_t codepoint;
    int32_t pixels; /* 0 in a free slot. */
    Glyph glyph;
} Cached;

typedef struct Texel {
    uint8_t fill;
    uint8_t cover; /* By the letter or its outline. */
} Texel;

struct Font {
    Buffer file;
    stbtt_fontinfo info;
    GLuint texture;
    /* Glyphs are packed in rows, from the top left. */
    int32_t pen_x, pen_y, row_height;
    bool full;
    Cached slots[SLOTS]; /* A hash table, kept at most half full. */
    int32_t used;
};

static bool read_font(Font *font, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        Path path;
        snprintf(path.text, sizeof path.text, "%s/DejaVuSans-Bold.ttf", FOLDERS[i]);
        if (file_exists(path.text)) {
            return file_read(path.text, MAX_FONT_BYTES, &font->file, error) &&
                   ((font->file.size > 1024 &&
                     stbtt_GetFontOffsetForIndex(font->file.data, 0) == 0 &&
                     stbtt_InitFont(&font->info, font->file.data, 0)) ||
                    FAIL(error, "%s: this is not a TrueType font", path.text));
        }
    }
    return FAIL(error, "cannot find the font DejaVuSans-Bold.ttf under /usr/share/fonts: install "
                       "DejaVu Sans (on Debian and Ubuntu, the package fonts-dejavu-core)");
}

Font *font_open(Error *error)
{
    Font *font = memory_new(1, sizeof *font);
    if (!read_font(font, error)) {
        font_close(font);
        return NULL;
    }
    /* Read as a grey with alpha, so that the sprite shader can draw it. */
    static const GLint SWIZZLE[] = { GL_RED, GL_RED, GL_RED, GL_GREEN };
    font->texture = gpu_new_texture();
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, SWIZZLE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG8, SIDE, SIDE, 0, GL_RG, GL_UNSIGNED_BYTE, NULL);
    return font;
}

void font_close(Font *font)
{
    if (font) {
        glDeleteTextures(1, &font->texture);
        buffer_free(&font->file);
        free(font);
    }
}

void font_tidy(Font *font)
{
    if (font->full) {
        memset(font->slots, 0, sizeof font->slots);
        font->pen_x = font->pen_y = font->row_height = font->used = 0;
        font->full = false;
    }
}

GLuint font_texture(const Font *font)
{
    return font->texture;
}

/* Spreads one pixel of a letter over a disc, which is what makes the outline. */
static void stamp(Texel *centre, int32_t stride, int32_t reach, float radius)
{
    const float fill = centre->fill;
    for (int32_t y = -reach; fill > 0 && y <= reach; y++) {
        for (int32_t x = -reach; x <= reach; x++) {
            const float share = glm_clamp_zo(radius + 1 - sqrtf((float)(x * x + y * y)));
            Texel *texel = &centre[y * stride + x];
            texel->cover = (uint8_t)fmaxf(texel->cover, fill * share);
        }
    }
}

static bool find_room(Font *font, int32_t width, int32_t height)
{
    if (font->pen_x + width > SIDE) {
        font->pen_x = 0;
        font->pen_y += font->row_height;
        font->row_height = 0;
    }
    font->row_height = max_i32(font->row_height, height);
    font->full |= font->pen_y + height > SIDE;
    return !font->full;
}

static Glyph rasterise(Font *font, int32_t codepoint, int32_t pixels)
{
    const float scale = stbtt_ScaleForPixelHeight(&font->info, (float)pixels);
    const float radius = fminf(0.1F + (float)pixels / 22, 6);
    const int32_t margin = (int32_t)ceilf(radius);
    Glyph ink = { 0 };
    uint8_t *bitmap = stbtt_GetCodepointBitmap(&font->info, scale, scale, codepoint, &ink.width,
                                               &ink.height, &ink.left, &ink.top);
    const int32_t width = ink.width + 2 * margin;
    const int32_t height = ink.height + 2 * margin;
    if (!bitmap || !find_room(font, width, height)) {
        stbtt_FreeBitmap(bitmap, NULL);
        return (Glyph){ 0 };
    }
    Texel *texels = memory_new((size_t)width * (size_t)height, sizeof *texels);
    for (int32_t i = 0; i < ink.width * ink.height; i++) {
        Texel *texel = &texels[(i / ink.width + margin) * width + i % ink.width + margin];
        texel->fill = bitmap[i];
        stamp(texel, width, margin, radius);
    }
    const int32_t x = font->pen_x;
    const int32_t y = font->pen_y;
    font->pen_x += width;
    glBindTexture(GL_TEXTURE_2D, font->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RG, GL_UNSIGNED_BYTE, texels);
    free(texels);
    stbtt_FreeBitmap(bitmap, NULL);
    const Patch patch = { (float)x / SIDE, (float)y / SIDE, (float)(x + width) / SIDE,
                          (float)(y + height) / SIDE };
    return (Glyph){ ink.left - margin, ink.top - margin, width, height, patch };
}

Glyph font_glyph(Font *font, int32_t codepoint, int32_t pixels)
{
    uint32_t index = ((uint32_t)codepoint * 31 + (uint32_t)pixels * 1009) % SLOTS;
    for (; font->slots[index].pixels != 0; index = (index + 1) % SLOTS) {
        if (font->slots[index].codepoint == codepoint && font->slots[index].pixels == pixels) {
            return font->slots[index].glyph;
        }
    }
    font->full |= font->used >= SLOTS / 2;
    if (font->full) {
        return (Glyph){ 0 };
    }
    font->used++;
    font->slots[index] = (Cached){ codepoint, pixels, rasterise(font, codepoint, pixels) };
    return font->slots[index].glyph;
}

float font_advance(const Font *font, int32_t codepoint, int32_t pixels)
{
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font->info, codepoint, &advance, NULL);
    return (float)advance * stbtt_ScaleForPixelHeight(&font->info, (float)pixels);
}
