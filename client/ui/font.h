/* Letters with a dark outline, so that they can be read over anything. Each is drawn at the very
 * size that is asked for when it is first needed, and kept in a texture. */
#pragma once
#include "client/render/gpu.h"

enum { MAX_FONT_PIXELS = 320 };

typedef struct Font Font;

/* In pixels, from the pen on the baseline. Y is down. */
typedef struct Glyph {
    int32_t left, top, width, height;
    Patch patch;
} Glyph;

/* Finds DejaVu Sans Bold among the system's fonts. Needs a current context. */
Font *font_open(Error *error);
void font_close(Font *font); /* Accepts NULL. */

/* Call between frames: makes room if the texture has filled up. */
void font_tidy(Font *font);
GLuint font_texture(const Font *font);

/* `pixels` is the height of a line. The glyph is empty if there is no room for it in this frame. */
Glyph font_glyph(Font *font, int32_t codepoint, int32_t pixels);
float font_advance(const Font *font, int32_t codepoint, int32_t pixels);
