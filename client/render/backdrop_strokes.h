/* Shorthand for the tables of silhouettes. Only they include it, as its names are short. */
#pragma once
#include "client/render/backdrop_silhouette.h"

/* The start of a row: its tone, then its place. */
#define STROKE(form, ink, ...) .kind = STROKE_##form, TONE_##ink, __VA_ARGS__
#define TAPER(ink, x, y, half, x2, y2, half2) STROKE(TAPER, ink, x, y, half, x2, y2, half2)
#define SLAB(ink, x, y, half, top) TAPER(ink, x, y, half, x, top, half)
#define SPIRE(ink, x, y, half, top) TAPER(ink, x, y, half, x, top, 0)
#define LINE(ink, x, y, x2, y2, half) STROKE(LINE, ink, x, y, half, x2, y2, half)
#define OVAL(ink, x, y, across, high) STROKE(OVAL, ink, x, y, 0, across, high)
#define DOME(ink, x, y, across, high) STROKE(DOME, ink, x, y, 0, across, high)
#define ARC(ink, x, y, radius, from, sweep, half, half2) \
    STROKE(ARC, ink, x, y, half, radius, sweep, half2, from)

/* The rest of a row. */
#define PAIRED .paired = true
#define ROW(count, x, y) .extra = (count)-1, .right = (x), .up = (y)
