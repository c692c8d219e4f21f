/* Colours. All mixing is done on sRGB values, which keeps cartoon shading saturated. */
#pragma once
#include <stdint.h>

#include "tools/art/maths.h"

typedef uint32_t Hex; /* 0xRRGGBB */
typedef Vector Rgb;   /* Red, green and blue in x, y and z, from 0 to 1. */

typedef struct Rgba {
    Rgb rgb; /* Not multiplied by alpha. */
    double alpha;
} Rgba;

/* The colours that recur, so that the sheets look like one set. */
enum {
    WHITE = 0xffffff,
    CREAM = 0xfff3d6,
    INK = 0x261a1a,
    RED = 0xf23a35,
    ORANGE = 0xff8a1e,
    YELLOW = 0xffd522,
    GOLD = 0xffc42e,
    GREEN = 0x3fcb4a,
    LEAF = 0x4fbb3c,
    GLUE = 0xb4f02a,
    CYAN = 0x45dff5,
    BLUE = 0x3585f7,
    PURPLE = 0xa55cf0,
    PINK = 0xff7fa8,
    WOOD = 0xd99a52,
    DARK_WOOD = 0x96592c,
    SILVER = 0xdde4ec,
    STEEL = 0x9ba9ba,
    IRON = 0x596275,
    COAL = 0x303442,
    DYE = 0x1459ff, /* The game gives whatever is blue a player's colour, or a signal's. */
};

static inline Rgb rgb(Hex hex)
{
    return vec_scale((Rgb){ hex >> 16 & 0xff, hex >> 8 & 0xff, hex & 0xff }, 1.0 / 255);
}

static inline Rgba opaque(Rgb colour)
{
    return (Rgba){ colour, 1 };
}

/* The colour in full shade. Warm colours turn towards red, or yellow would go olive. */
static inline Rgb rgb_shade(Rgb lit)
{
    const double warmth = greater(lit.x - lit.z, 0);
    return (Rgb){ lit.x * (0.48 + 0.2 * lit.x + 0.2 * warmth), lit.y * (0.48 + 0.2 * lit.y),
                  lit.z * (0.52 + 0.18 * lit.z) };
}

/* Towards white for an amount up to 1, and towards full shade for one down to -1. */
static inline Rgb rgb_lighten(Rgb colour, double amount)
{
    return vec_mix(colour, amount > 0 ? rgb(WHITE) : rgb_shade(colour), fabs(amount));
}
