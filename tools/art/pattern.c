#include "tools/art/pattern.h"

enum { NEIGHBOURS = 25 };

double pattern_hash(int x, int y, uint32_t seed)
{
    uint32_t bits = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U + seed * 0xc2b2ae3dU;
    for (int i = 0; i < 3; i++) {
        bits = (bits ^ bits >> 15) * 0x2c1b3c6dU + 1;
    }
    return (bits >> 8) / 16777216.0;
}

static int wrap(int index, int period)
{
    return (index % period + period) % period;
}

double pattern_noise(ArtTexel texel, int across, int down, uint32_t seed)
{
    const double x = texel.x * across / TILE;
    const double y = texel.y * down / TILE;
    double rows[2];
    for (int i = 0; i < 2; i++) {
        const int row = wrap((int)floor(y) + i, down);
        rows[i] =
            lerp(pattern_hash(wrap((int)floor(x), across), row, seed),
                 pattern_hash(wrap((int)floor(x) + 1, across), row, seed), ease(0, 1, fraction(x)));
    }
    return 2 * lerp(rows[0], rows[1], ease(0, 1, fraction(y))) - 1;
}

static double light_on(double x, double y)
{
    return -(0.5 * x + 0.87 * y) / (norm(x, y) + 1e-9);
}

/* The stone that grew from the square at this column and row. */
static ArtPatch stone_from(ArtTexel texel, int column, int row, int count, uint32_t seed)
{
    const double size = (double)TILE / count;
    const int x = wrap(column, count);
    const int y = wrap(row, count);
    return (
        ArtPatch){ .offset = { texel.x - size * (column + 0.15 + 0.7 * pattern_hash(x, y, seed)),
                               texel.y - size * (row + 0.15 + 0.7 * pattern_hash(x, y, ~seed)) },
                   .luck = pattern_hash(x, y, seed + 1) };
}

ArtPatch pattern_stones(ArtTexel texel, int count, double round, uint32_t seed)
{
    ArtPatch stones[NEIGHBOURS];
    double squares[NEIGHBOURS];
    int own = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        stones[i] = stone_from(texel, (int)floor(texel.x * count / TILE) + i % 5 - 2,
                               (int)floor(texel.y * count / TILE) + i / 5 - 2, count, seed);
        const Vec2 offset = stones[i].offset;
        squares[i] = offset.x * offset.x + offset.y * offset.y;
        own = squares[i] < squares[own] ? i : own;
    }
    /* A soft minimum over the borders with all the other stones. */
    ArtPatch patch = stones[own];
    double total = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        if (i != own) {
            const Vec2 to = { patch.offset.x - stones[i].offset.x,
                              patch.offset.y - stones[i].offset.y };
            const double weight = exp((squares[own] - squares[i]) / (2 * norm(to.x, to.y) * round));
            total += weight;
            patch.slope += weight * light_on(to.x, to.y);
        }
    }
    patch.edge = -round * log(total);
    patch.slope /= total;
    return patch;
}

ArtPatch pattern_bricks(ArtTexel texel, int across, int down)
{
    const double round = 2.5;
    const Vec2 size = { (double)TILE / across, (double)TILE / down };
    const int row = (int)floor(texel.y / size.y);
    const double along = texel.x / size.x + 0.5 * wrap(row, 2);
    const Vec2 offset = { (fraction(along) - 0.5) * size.x,
                          (fraction(texel.y / size.y) - 0.5) * size.y };
    const double x = fabs(offset.x) - size.x / 2 + round;
    const double y = fabs(offset.y) - size.y / 2 + round;
    return (ArtPatch){
        .offset = offset,
        .edge = round - norm(greater(x, 0), greater(y, 0)) - lesser(greater(x, y), 0),
        .slope = x > y ? light_on(offset.x, 0) : light_on(0, offset.y),
        .luck = pattern_hash(wrap((int)floor(along), across), wrap(row, down), 7),
    };
}

Rgb pattern_slab(ArtPatch patch, Rgb colour, double joint, double depth)
{
    const double rim = patch.slope * ease(joint + 3, joint + 0.5, patch.edge);
    const Rgb face = rgb_lighten(colour, depth * lerp(-0.3, 0.1, patch.luck));
    return vec_mix(rgb_lighten(face, depth * rim * (rim > 0 ? 0.3 : 0.55)),
                   rgb_lighten(colour, -1.15 * depth), ease(joint + 0.4, joint - 0.4, patch.edge));
}
