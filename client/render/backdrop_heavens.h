/* The sky, and what is in it. */
#pragma once
#include "client/render/backdrop_looks.h"

/* All the way round, between two heights in degrees. */
typedef struct Belt {
    float low, high;
} Belt;

/* `hidden` is left out, since land will cover it. It lies between -30 and the horizon. */
void heavens_add(const Panorama *panorama, const Heavens *heavens, Belt hidden);
