/* A far tree, tower or mountain, written down as a table of flat strokes. */
#pragma once
#include "client/render/backdrop_panorama.h"

/* In hundredths of a silhouette's height. */
enum {
    FOOTING = -20,          /* The y at which a wall or a slope starts, underground. */
    SILHOUETTE_REACH = 160, /* From the middle of its foot to its farthest stroke, at most. */
};

typedef enum { TONE_BODY, TONE_SHADE, TONE_TRIM, TONE_PALE, TONE_LAMP, TONE_COUNT } Tone;

typedef enum {
    STROKE_END,
    STROKE_TAPER, /* From a level edge at x, y up to another. Each has its half width. */
    STROKE_LINE,  /* The same, with its ends square to its length. */
    STROKE_OVAL,  /* About x, y, with radii of x2 and y2. */
    STROKE_DOME,  /* The top half of that. */
    STROKE_ARC,   /* About x, y with a radius of x2, through y2 degrees from `start`. */
} StrokeKind;

/* In hundredths of the silhouette's height, from the middle of its foot. */
typedef struct Stroke {
    StrokeKind kind;
    Tone tone;
    int16_t x, y, half_width;
    int16_t x2, y2, half_width2;
    int16_t start;     /* Degrees anticlockwise from the right. */
    bool paired;       /* Mirrored in x. */
    uint8_t extra;     /* Further copies, */
    int16_t right, up; /* each this far on from the last. */
} Stroke;

/* Where a silhouette stands, and its colours. */
typedef struct Stamp {
    float around, above;
    float height, width; /* Degrees for a hundred units each way. */
    float root;          /* Degrees down to the lowest ground near it. */
    Colour tones[TONE_COUNT];
    Colour mist; /* Which gathers at its foot. */
} Stamp;

/* `strokes` ends with STROKE_END. */
void silhouette_add(const Panorama *panorama, const Stroke *strokes, const Stamp *stamp);
