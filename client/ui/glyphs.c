#include "client/ui/glyphs.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

enum { SIDE = 2048, SLOTS = 8192, WIDEST_OUTLINE = 6 };

typedef struct Cached {
    Symbol symbol;
    int32_t pixels; /* 0 in a free slot. */
    Glyph glyph;
} Cached;

struct Glyphs {
    GLuint texture;
    /* They are packed in rows, from the top left. */
    int32_t pen_x, pen_y, row_height;
    Cached slots[SLOTS]; /* A hash table, kept at most half full. */
    int32_t used;
};

Glyphs *glyphs_create(void)
{
    Glyphs *glyphs = memory_new(1, sizeof *glyphs);
    glyphs->texture = gpu_new_texture();
    /* Letters are drawn pixel for pixel, so filtering would cost time and change nothing. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    return glyphs;
}

void glyphs_destroy(Glyphs *glyphs)
{
    if (glyphs) {
        glDeleteTextures(1, &glyphs->texture);
        free(glyphs);
    }
}

void glyphs_clear(Glyphs *glyphs)
{
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    glyphs->pen_x = glyphs->pen_y = glyphs->row_height = glyphs->used = 0;
}

GLuint glyphs_texture(const Glyphs *glyphs)
{
    return glyphs->texture;
}

/* Spreads one pixel of a letter over a disc, which is what makes the outline. */
static void stamp(Image *image, int32_t x, int32_t y, Colour ink, float radius)
{
    const int32_t reach = (int32_t)ceilf(radius);
    Colour *centre = image_at(image, x, y);
    *centre = (Colour){ ink.r, ink.g, ink.b, centre->a };
    for (int32_t down = -reach; ink.a > 0 && down <= reach; down++) {
        for (int32_t across = -reach; across <= reach; across++) {
            const float distance = sqrtf((float)(across * across + down * down));
            Colour *pixel = image_at(image, x + across, y + down);
            pixel->a = (uint8_t)fmaxf(pixel->a, (float)ink.a * glm_clamp_zo(radius + 1 - distance));
        }
    }
}

/* The caller frees the result's image. */
static Ink outlined(const Ink *plain, int32_t pixels)
{
    const float radius = fminf(0.1F + (float)pixels / 22, WIDEST_OUTLINE);
    const int32_t margin = (int32_t)ceilf(radius);
    const Image *from = &plain->image;
    Ink ink = { image_create(from->width + 2 * margin, from->height + 2 * margin),
                plain->left - margin, plain->top - margin };
    for (int32_t y = 0; y < from->height; y++) {
        for (int32_t x = 0; x < from->width; x++) {
            stamp(&ink.image, x + margin, y + margin, *image_at(from, x, y), radius);
        }
    }
    return ink;
}

static bool store(Glyphs *glyphs, const Ink *ink, Glyph *glyph)
{
    const int32_t width = ink->image.width;
    const int32_t height = ink->image.height;
    if (glyphs->pen_x + width > SIDE) {
        glyphs->pen_x = 0;
        glyphs->pen_y += glyphs->row_height;
        glyphs->row_height = 0;
    }
    const int32_t x = glyphs->pen_x;
    const int32_t y = glyphs->pen_y;
    if (y + height > SIDE) {
        return false;
    }
    glyphs->pen_x += width;
    glyphs->row_height = max_i32(glyphs->row_height, height);
    glBindTexture(GL_TEXTURE_2D, glyphs->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE,
                    ink->image.pixels);
    const Patch patch = { (float)x / SIDE, (float)y / SIDE, (float)(x + width) / SIDE,
                          (float)(y + height) / SIDE };
    *glyph = (Glyph){ ink->left, ink->top, width, height, patch };
    return true;
}

static bool rasterise(Glyphs *glyphs, Symbol symbol, int32_t pixels, Glyph *glyph)
{
    Ink plain = font_ink(symbol, pixels, SIDE - 2 * WIDEST_OUTLINE);
    *glyph = (Glyph){ 0 };
    if (plain.image.width == 0) {
        return true;
    }
    Ink ink = outlined(&plain, pixels);
    const bool stored = store(glyphs, &ink, glyph);
    image_free(&ink.image);
    image_free(&plain.image);
    return stored;
}

bool glyphs_find(Glyphs *glyphs, Symbol symbol, int32_t pixels, Glyph *glyph)
{
    uint32_t index = (symbol.index * 31 + (uint32_t)pixels * 1009) % SLOTS;
    for (; glyphs->slots[index].pixels != 0; index = (index + 1) % SLOTS) {
        const Cached *slot = &glyphs->slots[index];
        if (slot->symbol.face == symbol.face && slot->symbol.index == symbol.index &&
            slot->pixels == pixels) {
            *glyph = slot->glyph;
            return true;
        }
    }
    if (glyphs->used >= SLOTS / 2 || !rasterise(glyphs, symbol, pixels, glyph)) {
        return false;
    }
    glyphs->used++;
    glyphs->slots[index] = (Cached){ symbol, pixels, *glyph };
    return true;
}
