/* Colours as the graphics card and PNG files store them. Alpha is not premultiplied. */
#pragma once
#include <stdint.h>

typedef struct Colour {
    uint8_t r, g, b, a;
} Colour;

#define WHITE ((Colour){ 255, 255, 255, 255 })
#define BLACK ((Colour){ 0, 0, 0, 255 })

static inline Colour colour_of(uint32_t rrggbb)
{
    return (Colour){ (uint8_t)(rrggbb >> 16), (uint8_t)(rrggbb >> 8), (uint8_t)rrggbb, 255 };
}

static inline uint8_t channel_mix(uint8_t from, uint8_t to, float share)
{
    const float held = share < 0 ? 0 : (share > 1 ? 1 : share);
    return (uint8_t)((float)from + (float)(to - from) * held);
}

/* A share outside 0..1 counts as the nearer end. */
static inline Colour colour_mix(Colour from, Colour to, float share)
{
    return (Colour){ channel_mix(from.r, to.r, share), channel_mix(from.g, to.g, share),
                     channel_mix(from.b, to.b, share), channel_mix(from.a, to.a, share) };
}

static inline Colour colour_times(Colour a, Colour b)
{
    return (Colour){ (uint8_t)(a.r * b.r / 255), (uint8_t)(a.g * b.g / 255),
                     (uint8_t)(a.b * b.b / 255), (uint8_t)(a.a * b.a / 255) };
}

static inline Colour colour_faded(Colour colour, float opacity)
{
    colour.a = channel_mix(0, colour.a, opacity);
    return colour;
}
