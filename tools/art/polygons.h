/* Flat figures for prisms, about one unit in radius. */
#pragma once
#include "tools/art/maths.h"

static const Vec2 STAR[] = { { 0, 1 },        { 0.28, 0.39 }, { 0.95, 0.31 },   { 0.46, -0.15 },
                             { 0.59, -0.81 }, { 0, -0.48 },   { -0.59, -0.81 }, { -0.46, -0.15 },
                             { -0.95, 0.31 }, { -0.28, 0.39 } };
static const Vec2 GLINT[] = { { 0, 1 },  { 0.2, 0.2 },   { 1, 0 },  { 0.2, -0.2 },
                              { 0, -1 }, { -0.2, -0.2 }, { -1, 0 }, { -0.2, 0.2 } };
static const Vec2 ARROW[] = { { 0, 1 },        { 0.82, 0.05 },  { 0.33, 0.05 }, { 0.33, -0.9 },
                              { -0.33, -0.9 }, { -0.33, 0.05 }, { -0.82, 0.05 } };
static const Vec2 TOOTH[] = { { 0, 1 }, { 0.7, -0.6 }, { -0.7, -0.6 } };

/* What pairs a key with its door for those who cannot tell the colours apart. */
static const Vec2 RED_MARK[] = { { 0, 1.1 }, { 1.1, -0.8 }, { -1.1, -0.8 } };
static const Vec2 GREEN_MARK[] = { { -0.8, 0.8 }, { 0.8, 0.8 }, { 0.8, -0.8 }, { -0.8, -0.8 } };
static const Vec2 BLUE_MARK[] = {
    { -0.33, 1 }, { 0.33, 1 },   { 0.33, 0.33 },   { 1, 0.33 },   { 1, -0.33 }, { 0.33, -0.33 },
    { 0.33, -1 }, { -0.33, -1 }, { -0.33, -0.33 }, { -1, -0.33 }, { -1, 0.33 }, { -0.33, 0.33 }
};
