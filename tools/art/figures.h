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
