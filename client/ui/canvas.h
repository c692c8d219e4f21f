/* Flat drawing over the scene: panels, icons and text. Lengths are in points, from the top left:
 * see surface.h. */
#pragma once
#include "client/render/stopwatch.h"
#include "client/ui/glyphs.h"
#include "client/ui/surface.h"

typedef struct Rect {
    float x, y, width, height;
} Rect;

static inline bool rect_holds(Rect rect, vec2s point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* Smaller by that much at each edge. */
static inline Rect rect_inset(Rect rect, float by)
{
    return (Rect){ rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by };
}

static inline vec2s rect_middle(Rect rect)
{
    return xy(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    float size; /* The height of a line. */
    Colour colour;
    Align align;
} TextStyle;

typedef struct Canvas {
    Gpu *gpu;          /* Borrowed. */
    const Art *art;    /* Borrowed. */
    Font *font;        /* Borrowed. */
    Stopwatch *driver; /* Borrowed. Runs while OpenGL draws. */
    Glyphs *glyphs;
    Extent extent;
    float scale; /* Pixels to a point. */
    float width, height;
    Mesh shapes;
    Mesh letters;
    Buffer runs;    /* Which program draws which shapes. */
    Rect typing_at; /* Where typed text goes in this frame. All zero if nowhere. */
} Canvas;

void canvas_init(Canvas *canvas, Gpu *gpu, const Art *art, Font *font, Stopwatch *driver);
void canvas_free(Canvas *canvas);

void canvas_begin(Canvas *canvas, const Surface *surface);
/* Draws what was added, with all its text above all its shapes. What comes next goes on top. */
void canvas_flush(Canvas *canvas);

void canvas_panel(Canvas *canvas, Rect rect, float radius, Colour colour);
void canvas_disc(Canvas *canvas, vec2s middle, float radius, Colour colour);
/* A straight stroke with soft edges. */
void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Colour colour);
/* A bar that is filled from the left by a share from 0 to 1. */
void canvas_meter(Canvas *canvas, Rect rect, float share, Colour colour);
/* Where to add quads of the atlas, in pixels, before anything else is added. */
Mesh *canvas_sprites(Canvas *canvas);
/* The first frame of a clip of the object sheet, about its middle, turned clockwise by degrees. */
void canvas_icon(Canvas *canvas, const Clip *clip, vec2s middle, float size, float turn,
                 Colour colour);

/* One line of UTF-8, whose middle is at the height `y`. Returns its width. */
float canvas_text(Canvas *canvas, float x, float y, TextStyle style, const char *text);
float canvas_text_width(const Canvas *canvas, float size, const char *text);
/* How far from the left end of `text` a caret at `place` stands. */
float canvas_caret(const Canvas *canvas, float size, const char *text, const char *place);
/* Copies into `line` as much of `text` as fits a width, breaking at a newline or a word, and
 * returns where the next line starts. It takes at least one character, unless there is none. */
const char *canvas_wrap(const Canvas *canvas, float size, float width, const char *text, char *line,
                        size_t capacity);
/* As much of the end of `text` as fits a width: for a line that is being typed. */
const char *canvas_tail(const Canvas *canvas, float size, float width, const char *text);
