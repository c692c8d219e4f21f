/* Letters with a dark outline, so that they can be read over anything. Each is drawn at the very
 * size that is asked for when it is first needed, and kept in a texture. */
#pragma once
#include "client/render/gpu.h"
#include "client/ui/font.h"

enum { MAX_GLYPH_PIXELS = 320 };

typedef struct Glyphs Glyphs;

/* In pixels, from the pen on the baseline. Y is down. */
typedef struct Glyph {
    int32_t left, top, width, height;
    Patch patch;
} Glyph;

/* Needs a current context. */
Glyphs *glyphs_create(void);
void glyphs_destroy(Glyphs *glyphs); /* Accepts NULL. */
GLuint glyphs_texture(const Glyphs *glyphs);

/* `pixels` is the height of a line. False if there is no room, which there is once cleared. */
bool glyphs_find(Glyphs *glyphs, Symbol symbol, int32_t pixels, Glyph *glyph);
/* Every glyph that was found before is then void, so draw those first. */
void glyphs_clear(Glyphs *glyphs);
