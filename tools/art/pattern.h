/* Patterns for painted block textures. Each repeats after one tile, so textures have no seams. */
#pragma once
#include "tools/art/clip.h"

enum { TILE = 64 }; /* Pixels along a block's side. */

/* The patch of a pattern that a texel lies in. */
typedef struct ArtPatch {
    Vec2 offset;  /* Pixels from the patch's middle. */
    double edge;  /* Pixels to its border. */
    double slope; /* 1 where the nearest border faces the light, -1 where it faces away. */
    double luck;  /* From 0 to 1, and the same over the whole patch. */
} ArtPatch;

double pattern_hash(int x, int y, uint32_t seed); /* From 0 to 1. */
/* Smooth noise from -1 to 1, with this many features across and down the tile. */
double pattern_noise(ArtTexel texel, int across, int down, uint32_t seed);
/* Irregular patches, count by count of them, whose corners are rounded by `round` pixels. */
ArtPatch pattern_stones(ArtTexel texel, int count, double round, uint32_t seed);
/* Courses of bricks, with every other course moved along by half a brick. */
ArtPatch pattern_bricks(ArtTexel texel, int across, int down);
/* Shades a patch as a raised slab with joints of this half width around it. */
Rgb pattern_slab(ArtPatch patch, Rgb colour, double joint, double depth);

#define PAINTED(name, painter, hex, edge) name, .paint = (painter), .tint = (hex), .bevel = (edge)
#define RELIEF(name, hex) name, .framing = FRAMING_RELIEF, .tint = (hex), .bevel = 1
