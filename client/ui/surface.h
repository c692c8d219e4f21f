/* How the canvas lies on the window.
 *
 * A point is whatever makes the window at least 960 x 720 of them, so one layout serves every size
 * and density of monitor. On a phone that would be too small to read or to hit, so there a point is
 * larger, and the canvas can be about as narrow as 520 or as low as 440. */
#pragma once
#include "client/render/view.h"

typedef struct Surface {
    Extent window;   /* In the mouse's units, */
    Extent drawable; /* and in pixels, of which a HiDPI screen has more. */
    bool for_fingers;
} Surface;

/* Pixels to a point. */
float surface_scale(const Surface *surface);
/* The canvas's, in points. */
vec2s surface_size(const Surface *surface);
/* From the mouse's units to the canvas. */
vec2s surface_point(const Surface *surface, float x, float y);
/* The same from shares of the window, as SDL gives a finger's place. */
vec2s surface_finger(const Surface *surface, float across, float down);
