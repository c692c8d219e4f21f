/* Text in any script, as symbols and where they go. A character that the game's font lacks comes
 * from any other of the system's. Lengths are in heights of a line, and Y is down. */
#pragma once
#include "client/render/image.h"

typedef struct Font Font;

/* One glyph of one face. It is valid for as long as the font. */
typedef struct Symbol {
    void *face;
    uint32_t index;
} Symbol;

typedef struct Letter {
    Symbol symbol;
    float x, y; /* From the left end of the baseline. */
} Letter;

typedef struct Lettering {
    const Letter *letters; /* Borrowed until font_tidy. */
    size_t count;
    float width;
} Lettering;

typedef struct Ink {
    Image image;       /* Owned. Over black: white, unless the symbol has colours of its own. */
    int32_t left, top; /* Pixels from the pen. */
} Ink;

/* NULL if the system has no font at all. */
Font *font_open(Error *error);
void font_close(Font *font); /* Accepts NULL. */
/* Call between frames: may forget the lines that the last one did not use. */
void font_tidy(Font *font);

/* One line of UTF-8, joined and ordered. It runs the way that its first letter does. */
Lettering font_letter(Font *font, const char *text);
/* How many of its bytes fit a width, breaking between words if it can. At least one character. */
size_t font_fit(Font *font, const char *text, float width);
/* How far from its left end a caret stands that has `bytes` before it. */
float font_caret(Font *font, const char *text, size_t bytes);

/* For a line `pixels` high. The image has no width if there is nothing to see, or if it would be
 * wider or higher than `limit`. */
Ink font_ink(Symbol symbol, int32_t pixels, int32_t limit);
