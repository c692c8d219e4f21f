/* Casts rays at a model along -z, through an orthographic camera, and lights what they hit. */
#pragma once
#include "tools/art/model.h"

typedef struct Hit {
    int solid; /* 0 where the ray missed. */
    double z;
    Rgb colour;
    Rgb outline; /* What a line around this surface is drawn in. */
} Hit;

Hit march_ray(const Model *model, double x, double y);
/* The y of the model's lowest point, for a model that fits in a cell of this side. */
double march_lowest(const Model *model, int side);
