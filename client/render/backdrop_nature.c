/* The rocks and plants of the backdrops. */
#include "client/render/backdrop_scenery.h"
#include "client/render/backdrop_strokes.h"

const Stroke FAR_PEAK[] = {
    { TAPER(BODY, 0, -20, 125, 0, 100, 0) },
    { TAPER(SHADE, 75, -20, 50, 0, 100, 0) },
    { SPIRE(PALE, 0, 70, 31, 100) },
    { TAPER(PALE, -22, 58, 0, -20, 70, 11), ROW(3, 21, 0) },
    { TAPER(BODY, -80, -20, 60, -62, 58, 0) },
    { TAPER(SHADE, -45, -20, 25, -62, 58, 0) },
    { .kind = STROKE_END },
};

const Stroke FAR_CRAG[] = {
    { TAPER(BODY, 0, -20, 55, 6, 70, 16) },
    { TAPER(BODY, 6, 70, 16, -2, 100, 0) },
    { TAPER(SHADE, 35, -20, 20, 16, 70, 6) },
    { TAPER(SHADE, 16, 70, 6, -2, 100, 0) },
    { TAPER(BODY, -42, -20, 30, -36, 56, 0) },
    { TAPER(SHADE, 55, -20, 24, 48, 40, 0) },
    { .kind = STROKE_END },
};

const Stroke FAR_VOLCANO[] = {
    { OVAL(SHADE, 6, 92, 15, 11) },
    { OVAL(SHADE, 20, 110, 24, 14) },
    { OVAL(SHADE, 48, 122, 32, 15) },
    { TAPER(BODY, 0, -20, 125, 0, 30, 55) },
    { TAPER(BODY, 0, 30, 55, 0, 78, 17) },
    { TAPER(SHADE, 80, -20, 45, 36, 30, 19) },
    { TAPER(SHADE, 36, 30, 19, 11, 78, 6) },
    { OVAL(LAMP, 0, 78, 17, 3) },
    { TAPER(LAMP, -18, 34, 0, -7, 78, 4) },
    { TAPER(LAMP, 9, 50, 0, 5, 78, 3) },
    { .kind = STROKE_END },
};

const Stroke FAR_MESA[] = {
    { TAPER(BODY, 0, -20, 120, 0, 45, 58) },
    { TAPER(BODY, 0, 45, 58, 0, 92, 50) },
    { DOME(BODY, 0, 92, 50, 7) },
    { TAPER(TRIM, 0, 58, 56, 0, 66, 54) },
    { TAPER(TRIM, 0, 76, 53, 0, 80, 52) },
    { TAPER(SHADE, 88, -20, 32, 45, 45, 13) },
    { TAPER(SHADE, 45, 45, 13, 41, 92, 9) },
    { .kind = STROKE_END },
};

const Stroke FAR_BUTTE[] = {
    { TAPER(BODY, 0, -20, 62, 0, 34, 28) },
    { TAPER(BODY, -8, 34, 20, -9, 96, 14) },
    { TAPER(BODY, 16, 34, 12, 15, 72, 9) },
    { TAPER(SHADE, 44, -20, 18, 22, 34, 6) },
    { TAPER(SHADE, 22, 34, 6, 20, 72, 4) },
    { TAPER(SHADE, 7, 34, 5, 1, 96, 4) },
    { TAPER(TRIM, -12, 58, 13, -12, 64, 12) },
    { TAPER(TRIM, -12, 78, 11, -13, 81, 11) },
    { .kind = STROKE_END },
};

const Stroke FAR_ROCK_ARCH[] = {
    { ARC(BODY, 0, 5, 58, -25, 115, 24, 11) },
    { ARC(BODY, 0, 5, 58, 90, 115, 11, 20) },
    { ARC(SHADE, 0, 2, 47, -25, 230, 9, 3) },
    { .kind = STROKE_END },
};

const Stroke FAR_CRATER[] = {
    { TAPER(BODY, 0, -20, 120, 0, 32, 56) },
    { TAPER(SHADE, 90, -20, 30, 46, 32, 10) },
    { OVAL(TRIM, 0, 32, 56, 13) },
    { OVAL(SHADE, 0, 32, 47, 9) },
    { .kind = STROKE_END },
};

const Stroke FAR_ICEBERG[] = {
    { TAPER(PALE, 0, -20, 70, -8, 55, 40) },  { TAPER(PALE, -8, 55, 40, -22, 100, 0) },
    { TAPER(BODY, 38, -20, 32, 16, 55, 16) }, { TAPER(BODY, 16, 55, 16, -22, 100, 0) },
    { TAPER(SHADE, 72, -20, 30, 62, 42, 0) }, { .kind = STROKE_END },
};

const Stroke FAR_CRYSTAL[] = {
    { TAPER(SHADE, -8, -20, 10, -38, 48, 11), PAIRED },
    { TAPER(SHADE, -38, 48, 11, -48, 66, 0), PAIRED },
    { TAPER(BODY, 0, -20, 12, 3, 78, 16) },
    { TAPER(TRIM, 3, 78, 16, 4, 100, 0) },
    { TAPER(TRIM, -7, -20, 5, -7, 78, 6) },
    { TAPER(PALE, -7, 78, 6, 4, 100, 0) },
    { .kind = STROKE_END },
};

const Stroke FAR_PINE[] = {
    { SLAB(SHADE, 0, -20, 4, 20) }, { SPIRE(SHADE, 0, 10, 32, 60) },
    { SPIRE(BODY, 0, 34, 26, 80) }, { SPIRE(TRIM, 0, 60, 18, 104) },
    { .kind = STROKE_END },
};

const Stroke FAR_TREE[] = {
    { TAPER(SHADE, 0, -20, 7, 0, 50, 4) },
    { OVAL(BODY, 22, 50, 25, 21), PAIRED },
    { OVAL(BODY, 2, 72, 31, 27) },
    { OVAL(TRIM, -9, 78, 18, 15) },
    { .kind = STROKE_END },
};

const Stroke FAR_CYPRESS[] = {
    { SLAB(SHADE, 0, -20, 3, 15) },
    { OVAL(BODY, 0, 52, 14, 48) },
    { OVAL(TRIM, -4, 58, 7, 32) },
    { .kind = STROKE_END },
};

const Stroke FAR_PALM[] = {
    { ARC(SHADE, -170, 20, 175, -13, 34, 5, 3) },
    { ARC(BODY, -6, 52, 32, 90, 95, 7, 0) },
    { ARC(BODY, -6, 52, 32, 90, -95, 7, 0) },
    { ARC(TRIM, -32, 66, 32, 35, 100, 6, 0) },
    { ARC(TRIM, 20, 66, 32, 145, -100, 6, 0) },
    { ARC(BODY, 20, 82, 26, 180, -85, 5, 0) },
    { .kind = STROKE_END },
};

const Stroke FAR_CACTUS[] = {
    { SLAB(BODY, 0, -20, 9, 88) },          { DOME(BODY, 0, 88, 9, 10) },
    { ARC(BODY, 8, 58, 19, 0, -90, 6, 6) }, { SLAB(BODY, 27, 58, 6, 74) },
    { DOME(BODY, 27, 74, 6, 7) },           { ARC(BODY, -8, 42, 19, 180, 90, 6, 6) },
    { SLAB(BODY, -27, 42, 6, 60) },         { DOME(BODY, -27, 60, 6, 7) },
    { SLAB(SHADE, 5, -20, 2, 88) },         { .kind = STROKE_END },
};

const Stroke FAR_MUSHROOM[] = {
    { TAPER(TRIM, 0, -20, 15, 3, 66, 7) },
    { OVAL(SHADE, 3, 64, 48, 7) },
    { DOME(BODY, 3, 65, 50, 35) },
    { OVAL(TRIM, -20, 79, 9, 6) },
    { OVAL(TRIM, 8, 89, 8, 5) },
    { OVAL(TRIM, 29, 76, 7, 5) },
    { .kind = STROKE_END },
};

const Stroke FAR_REEDS[] = {
    { TAPER(BODY, 0, -20, 5, -34, 70, 0), PAIRED },
    { TAPER(SHADE, -4, -20, 2, -12, 80, 1) },
    { TAPER(SHADE, 4, -20, 2, 14, 62, 1) },
    { OVAL(TRIM, -12, 86, 5, 14) },
    { OVAL(TRIM, 14, 68, 5, 13) },
    { .kind = STROKE_END },
};

const Stroke FAR_STALK[] = {
    { ARC(BODY, -70, 5, 70, -20, 55, 8, 4) },
    { ARC(BODY, 28, 74, 50, 215, -50, 4, 3) },
    { ARC(BODY, -8, 52, 34, -80, 75, 3, 2) },
    { OVAL(TRIM, -19, 92, 15, 12) },
    { OVAL(LAMP, -19, 92, 6, 5) },
    { OVAL(TRIM, 26, 54, 10, 9) },
    { OVAL(LAMP, 26, 54, 4, 4) },
    { .kind = STROKE_END },
};

const Stroke FAR_CUMULUS[] = {
    { OVAL(PALE, 58, 10, 40, 36), PAIRED }, { OVAL(PALE, 24, 42, 36, 36) },
    { OVAL(PALE, -18, 52, 40, 42) },        { OVAL(BODY, 56, 0, 36, 34), PAIRED },
    { OVAL(BODY, 25, 31, 32, 34) },         { OVAL(BODY, -13, 38, 36, 42) },
    { SLAB(BODY, 0, -20, 70, 14) },         { .kind = STROKE_END },
};
