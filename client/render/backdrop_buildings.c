/* The buildings and machines of the backdrops. */
#include "client/render/backdrop_scenery.h"
#include "client/render/backdrop_strokes.h"

const Stroke FAR_CHIMNEYS[] = {
    { OVAL(PALE, -8, 108, 9, 6) },
    { OVAL(PALE, 8, 118, 15, 8) },
    { TAPER(BODY, -14, -20, 10, -14, 100, 6) },
    { SLAB(TRIM, -14, 78, 7, 84), ROW(2, 0, 12) },
    { TAPER(SHADE, 14, -20, 9, 14, 70, 6) },
    { SLAB(TRIM, 14, 58, 7, 64) },
    { SLAB(BODY, 0, -20, 36, 22) },
    { .kind = STROKE_END },
};

const Stroke FAR_FACTORY[] = {
    { SLAB(SHADE, 52, -20, 6, 92) },
    { SLAB(BODY, 0, -20, 66, 36) },
    { TAPER(SHADE, -44, 36, 22, -66, 60, 0), ROW(3, 44, 0) },
    { SLAB(LAMP, -50, 16, 5, 26), ROW(6, 20, 0) },
    { .kind = STROKE_END },
};

const Stroke FAR_GAS_TANK[] = {
    { LINE(SHADE, 30, 40, 38, -20, 3), PAIRED },
    { LINE(SHADE, 30, 20, -34, -15, 2), PAIRED },
    { OVAL(SHADE, 0, 50, 38, 38) },
    { OVAL(BODY, -4, 53, 33, 33) },
    { SLAB(TRIM, 0, 47, 39, 53) },
    { SLAB(SHADE, 0, 86, 5, 96) },
    { .kind = STROKE_END },
};

const Stroke FAR_REFINERY[] = {
    { ARC(SHADE, 14, 62, 14, 0, 180, 2, 2) },
    { SLAB(SHADE, 28, -20, 2, 62) },
    { SLAB(BODY, -4, -20, 10, 88) },
    { DOME(BODY, -4, 88, 10, 8) },
    { SLAB(TRIM, -4, 20, 14, 23), ROW(4, 0, 19) },
    { SLAB(SHADE, -30, -20, 2, 98) },
    { OVAL(LAMP, -30, 104, 3, 7) },
    { SLAB(BODY, 40, -20, 18, 20) },
    { DOME(BODY, 40, 20, 18, 9) },
    { .kind = STROKE_END },
};

const Stroke FAR_CRANE[] = {
    { SLAB(BODY, 6, -20, 1, 82), PAIRED },
    { LINE(BODY, -6, -16, 6, 0, 1), PAIRED, ROW(6, 0, 16) },
    { LINE(BODY, -30, 82, 72, 82, 2) },
    { SPIRE(BODY, 0, 82, 4, 104) },
    { LINE(SHADE, 0, 102, 62, 83, 1) },
    { LINE(SHADE, 0, 102, -28, 83, 1) },
    { SLAB(SHADE, -25, 70, 7, 81) },
    { LINE(SHADE, 56, 82, 56, 52, 1) },
    { SLAB(TRIM, 56, 42, 10, 53) },
    { SLAB(TRIM, 10, 70, 6, 80) },
    { .kind = STROKE_END },
};

const Stroke FAR_PYLON[] = {
    { LINE(BODY, 24, -20, 3, 92, 2), PAIRED },
    { SPIRE(BODY, 0, 90, 5, 104) },
    { TAPER(BODY, 0, 62, 32, 0, 69, 6) },
    { TAPER(BODY, 0, 80, 24, 0, 86, 4) },
    { LINE(SHADE, -20, 0, 14, 30, 1), PAIRED },
    { LINE(SHADE, -14, 30, 8, 62, 1), PAIRED },
    { .kind = STROKE_END },
};

const Stroke FAR_TOY_TOWER[] = {
    { SLAB(BODY, 18, -20, 8, 26), PAIRED },
    { ARC(BODY, 0, 14, 18, 0, 180, 8, 8) },
    { SLAB(TRIM, 0, 26, 30, 40) },
    { SLAB(SHADE, -2, 40, 17, 72) },
    { OVAL(PALE, -2, 56, 9, 9) },
    { SPIRE(TRIM, -2, 72, 24, 102) },
    { .kind = STROKE_END },
};

const Stroke FAR_RING_TOY[] = {
    { OVAL(BODY, 0, 14, 36, 17) }, { OVAL(TRIM, 0, 38, 29, 14) }, { OVAL(PALE, 0, 57, 22, 11) },
    { OVAL(BODY, 0, 72, 15, 9) },  { OVAL(TRIM, 0, 89, 10, 10) }, { SLAB(SHADE, 0, -20, 40, 3) },
    { .kind = STROKE_END },
};

const Stroke FAR_HOUSES[] = {
    { SLAB(SHADE, -12, 55, 4, 86) },
    { SLAB(TRIM, -26, -20, 26, 48) },
    { SPIRE(BODY, -26, 48, 33, 88) },
    { SLAB(PALE, 28, -20, 28, 30) },
    { TAPER(SHADE, 28, 30, 34, 28, 56, 20) },
    { SLAB(LAMP, -37, 24, 5, 38), ROW(2, 22, 0) },
    { SLAB(SHADE, 16, 8, 5, 21), ROW(2, 24, 0) },
    { .kind = STROKE_END },
};

const Stroke FAR_STEEPLE[] = {
    { SLAB(TRIM, 26, -20, 26, 20) }, { TAPER(SHADE, 26, 20, 30, 22, 38, 22) },
    { SLAB(TRIM, 0, -20, 11, 62) },  { SPIRE(BODY, 0, 62, 14, 108) },
    { OVAL(PALE, 0, 50, 6, 6) },     { .kind = STROKE_END },
};

const Stroke FAR_CASTLE[] = {
    { SLAB(BODY, 0, -20, 44, 30) },
    { SLAB(BODY, -30, 30, 3, 36), ROW(6, 12, 0) },
    { SLAB(SHADE, 0, 30, 14, 72) },
    { SPIRE(TRIM, 0, 72, 19, 104) },
    { SLAB(BODY, 46, -20, 10, 50), PAIRED },
    { SPIRE(TRIM, 46, 50, 14, 76), PAIRED },
    { SLAB(LAMP, 0, 52, 3, 62) },
    { SLAB(LAMP, 46, 32, 2, 40), PAIRED },
    { DOME(SHADE, 0, 0, 10, 20) },
    { .kind = STROKE_END },
};

const Stroke FAR_TURRET[] = {
    { SLAB(SHADE, 15, -20, 7, 44) },
    { SPIRE(TRIM, 15, 44, 10, 64) },
    { TAPER(BODY, 0, -20, 12, 0, 58, 8) },
    { TAPER(BODY, 0, 56, 8, 0, 63, 13) },
    { SLAB(BODY, 0, 63, 13, 74) },
    { SPIRE(TRIM, 0, 74, 16, 108) },
    { SLAB(LAMP, 0, 64, 2, 71) },
    { SLAB(SHADE, 0, 30, 2, 39) },
    { .kind = STROKE_END },
};

const Stroke FAR_SKYSCRAPER[] = {
    { SLAB(BODY, 0, -20, 19, 76) },
    { SLAB(BODY, 0, 76, 12, 88) },
    { SPIRE(BODY, 0, 88, 3, 112) },
    { SLAB(SHADE, 15, -20, 4, 76) },
    { SLAB(LAMP, -11, 14, 2, 18), ROW(4, 0, 16) },
    { SLAB(LAMP, -3, 38, 2, 42), ROW(4, 0, 8) },
    { SLAB(LAMP, 5, 6, 2, 10), ROW(3, 0, 24) },
    { .kind = STROKE_END },
};

const Stroke FAR_FLATS[] = {
    { SLAB(SHADE, 24, -20, 18, 50) },
    { SLAB(BODY, -12, -20, 24, 66) },
    { TAPER(BODY, -12, 66, 24, -36, 82, 0) },
    { SLAB(LAMP, -28, 54, 3, 58), ROW(3, 11, 0) },
    { SLAB(LAMP, -17, 40, 3, 44), ROW(2, 22, 0) },
    { SLAB(LAMP, -28, 24, 3, 28), ROW(2, 22, 0) },
    { SLAB(LAMP, 28, 12, 3, 16), ROW(3, 0, 13) },
    { .kind = STROKE_END },
};

const Stroke FAR_TENT[] = {
    { SLAB(PALE, 0, -20, 52, 30) },       { SLAB(BODY, -42, -20, 7, 30), ROW(4, 28, 0) },
    { SPIRE(PALE, 0, 30, 62, 82) },       { TAPER(BODY, 49, 30, 13, 0, 82, 0), PAIRED },
    { SPIRE(BODY, 0, 30, 12, 82) },       { LINE(SHADE, 0, 80, 0, 102, 1) },
    { TAPER(TRIM, 1, 90, 0, 9, 102, 9) }, { .kind = STROKE_END },
};

const Stroke FAR_BIG_WHEEL[] = {
    { ARC(BODY, 0, 56, 42, 0, 360, 2, 2) },
    { LINE(PALE, -42, 56, 42, 56, 1) },
    { LINE(PALE, 0, 14, 0, 98, 1) },
    { LINE(PALE, -30, 26, 30, 86, 1), PAIRED },
    { LINE(SHADE, 0, 56, 26, -20, 2), PAIRED },
    { OVAL(TRIM, 42, 52, 6, 6), PAIRED },
    { OVAL(TRIM, 30, 22, 6, 6), PAIRED, ROW(2, 0, 60) },
    { OVAL(TRIM, 0, 10, 6, 6), ROW(3, 0, 43) },
    { .kind = STROKE_END },
};

const Stroke FAR_ARCHES[] = {
    { SLAB(BODY, -60, -20, 7, 62), ROW(3, 44, 0) },
    { ARC(BODY, -38, 48, 21, 0, 180, 7, 7), ROW(2, 44, 0) },
    { ARC(BODY, 50, 48, 21, 180, -65, 7, 5) },
    { TAPER(BODY, -16, 62, 51, -24, 80, 43) },
    { SLAB(SHADE, -55, -20, 2, 46), ROW(3, 44, 0) },
    { SLAB(TRIM, -60, 42, 9, 46), ROW(3, 44, 0) },
    { .kind = STROKE_END },
};

const Stroke FAR_COLUMNS[] = {
    { SLAB(BODY, -24, -20, 7, 78), ROW(2, 32, 0) },
    { SLAB(SHADE, -19, -20, 2, 78), ROW(2, 32, 0) },
    { SLAB(TRIM, -24, 74, 10, 80), ROW(2, 32, 0) },
    { TAPER(BODY, -8, 80, 30, -26, 100, 4) },
    { SLAB(BODY, 40, -20, 7, 34) },
    { TAPER(BODY, 40, 34, 7, 34, 44, 0) },
    { .kind = STROKE_END },
};

const Stroke FAR_PALACE[] = {
    { OVAL(TRIM, 0, 62, 27, 24) },
    { SPIRE(TRIM, 0, 80, 9, 106) },
    { OVAL(TRIM, 46, 38, 14, 13), PAIRED },
    { SPIRE(TRIM, 46, 48, 4, 62), PAIRED },
    { SLAB(BODY, 0, -20, 62, 32) },
    { SLAB(PALE, 0, -20, 25, 48) },
    { DOME(SHADE, 0, 0, 12, 34) },
    { DOME(SHADE, 36, 6, 5, 17), PAIRED, ROW(2, 16, 0) },
    { .kind = STROKE_END },
};

const Stroke FAR_MINARET[] = {
    { TAPER(BODY, 0, -20, 8, 0, 78, 5) }, { TAPER(SHADE, 0, 34, 6, 0, 40, 11), ROW(2, 0, 26) },
    { OVAL(TRIM, 0, 84, 9, 9) },          { SPIRE(TRIM, 0, 90, 3, 108) },
    { SLAB(LAMP, 0, 69, 2, 75) },         { .kind = STROKE_END },
};

const Stroke FAR_PYRAMID[] = {
    { SPIRE(BODY, 0, -20, 115, 85) },
    { TAPER(SHADE, 72, -20, 43, 0, 85, 0) },
    { SPIRE(PALE, 0, 70, 16, 85) },
    { .kind = STROKE_END },
};

const Stroke FAR_LIGHTHOUSE[] = {
    { DOME(SHADE, 0, -8, 62, 28) },        { TAPER(PALE, 0, 12, 13, 0, 76, 8) },
    { TAPER(TRIM, 0, 26, 12, 0, 38, 11) }, { TAPER(TRIM, 0, 52, 10, 0, 64, 9) },
    { SLAB(LAMP, 0, 78, 6, 88) },          { SLAB(SHADE, 0, 75, 12, 79) },
    { SPIRE(TRIM, 0, 88, 10, 100) },       { .kind = STROKE_END },
};

const Stroke FAR_SAILS[] = {
    { TAPER(TRIM, 0, 2, 24, 0, 20, 36) },
    { TAPER(PALE, 16, 25, 17, -1, 92, 0) },
    { TAPER(PALE, -18, 25, 14, -4, 76, 0) },
    { .kind = STROKE_END },
};

const Stroke FAR_ROCKET[] = {
    { TAPER(TRIM, 22, -12, 2, 10, 36, 2), PAIRED },
    { TAPER(TRIM, 22, -12, 2, 10, 8, 8), PAIRED },
    { OVAL(BODY, 0, 48, 15, 48) },
    { TAPER(TRIM, 0, 80, 12, 0, 104, 0) },
    { OVAL(LAMP, 0, 60, 5, 5) },
    { .kind = STROKE_END },
};

const Stroke FAR_OUTPOST[] = {
    { LINE(SHADE, 44, 0, 44, 78, 1) },
    { ARC(BODY, 44, 88, 14, 170, 160, 3, 3) },
    { DOME(BODY, -10, 0, 46, 46) },
    { ARC(TRIM, -10, 0, 45, 0, 180, 2, 2) },
    { SLAB(LAMP, -36, 14, 4, 20), ROW(4, 17, 0) },
    { .kind = STROKE_END },
};

const Stroke FAR_BALLOON[] = {
    { LINE(SHADE, 5, 94, 13, 108, 1), PAIRED },
    { SLAB(SHADE, 0, 88, 6, 96) },
    { TAPER(TRIM, 0, 102, 6, 0, 116, 20) },
    { OVAL(TRIM, 0, 128, 23, 22) },
    { OVAL(PALE, 0, 126, 9, 24) },
    { .kind = STROKE_END },
};

const Stroke FAR_FREIGHTER[] = {
    { SLAB(SHADE, -70, 60, 6, 84) },
    { SLAB(PALE, -66, 26, 18, 66) },
    { SLAB(SHADE, -76, 52, 3, 58), ROW(3, 10, 0) },
    { SLAB(TRIM, -24, 26, 14, 42), ROW(4, 30, 0) },
    { SLAB(SHADE, -24, 44, 14, 58), ROW(2, 60, 0) },
    { TAPER(BODY, 0, -20, 80, 6, 28, 106) },
    { .kind = STROKE_END },
};
