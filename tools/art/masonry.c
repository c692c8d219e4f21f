/* Painted textures of walls, roofs and floors. */
#include "tools/art/catalogue.h"
#include "tools/art/pattern.h"

static Rgb weathered(ArtTexel texel)
{
    return rgb_lighten(texel.tint, 0.07 * pattern_noise(texel, 8, 8, 2));
}

static Rgba stone(ArtTexel texel)
{
    return opaque(pattern_slab(pattern_bricks(texel, 1, 2), weathered(texel), 0.7, 0.75));
}

static Rgba brick(ArtTexel texel)
{
    const ArtPatch patch = pattern_bricks(texel, 2, 4);
    const Rgb face = pattern_slab(patch, weathered(texel), 0.6, 0.8);
    return opaque(vec_mix(face, rgb(0xe3c7a8), ease(1.3, 0.8, patch.edge)));
}

static Rgba sandstone(ArtTexel texel)
{
    const double strata = wave(texel.y / 16 + 0.18 * pattern_noise(texel, 3, 4, 5));
    const Rgb layered = rgb_lighten(weathered(texel), -0.16 * ease(-0.2, 0.6, strata));
    return opaque(pattern_slab(pattern_bricks(texel, 2, 2), layered, 0.5, 0.55));
}

static Rgba marble(ArtTexel texel)
{
    const double vein = wave((texel.x + texel.y) / 64 + 0.35 * pattern_noise(texel, 3, 3, 7));
    return opaque(rgb_lighten(weathered(texel), -0.2 * ease(0.16, 0, fabs(vein))));
}

static Rgba roof(ArtTexel texel)
{
    const double size = TILE / 4.0;
    const int row = (int)floor(texel.y / size);
    const double x = (fraction(texel.x / size + 0.5 * (row % 2)) - 0.5) * size;
    const double y = texel.y - row * size;
    const double outside = norm(x, greater(y - size / 2, 0)) - size / 2;
    /* Past its rounded end, the shaded top of the next row shows. */
    const double tone = outside > 0 ? -0.85 : lerp(-0.55, 0.12, ease(-2, 10, y));
    return opaque(rgb_lighten(texel.tint, tone - 0.6 * ease(1.2, 0, fabs(outside))));
}

static Rgba planks(ArtTexel texel)
{
    const ArtPatch patch = pattern_bricks(texel, 1, 4);
    const Rgb grain = rgb_lighten(texel.tint, 0.13 * (pattern_noise(texel, 2, 32, 3) - 0.3));
    const double nail = ease(1.5, 0.9, norm(fabs(patch.offset.x) - 27, patch.offset.y));
    return opaque(rgb_lighten(pattern_slab(patch, grain, 0.5, 0.8), -1.3 * nail));
}

static Rgba bridge(ArtTexel texel)
{
    const double zigzag = 7 * fabs(fraction(texel.y / 13) - 0.5);
    const double first = fabs(texel.x - 12 - 0.3 * texel.y - zigzag) - 1.9 * ease(52, 0, texel.y);
    const double second = fabs(texel.x - 58 + 0.2 * texel.y + zigzag) - 1.7 * ease(14, 64, texel.y);
    const double crack = ease(0, -0.5, lesser(first, second));
    return opaque(vec_mix(planks(texel).rgb, rgb(0x3d2412), crack));
}

static Rgba plain(ArtTexel texel)
{
    const double inset = greater(fabs(texel.x - 32), fabs(texel.y - 32));
    return opaque(rgb_lighten(texel.tint, -0.25 * ease(1.2, 0.6, fabs(inset - 22))));
}

static Rgba vanishing(ArtTexel texel)
{
    const double inset = greater(fabs(texel.x - 32), fabs(texel.y - 32));
    const double along = lesser(fabs(texel.x - 32), fabs(texel.y - 32));
    if (fabs(inset - 25) < 1.6 && fraction(along / 12 + 0.3) < 0.6) {
        return opaque(rgb(WHITE));
    }
    /* Dots that shrink, as if the block were already dissolving. */
    const double dot =
        8 * norm(fraction(texel.x / 8 + 0.5) - 0.5, fraction(texel.y / 8 + 0.5) - 0.5);
    return opaque(rgb_lighten(texel.tint, inset < 20 && dot < texel.y / 14 ? 0.65 : 0));
}

static const ArtClip CLIPS[] = {
    { PAINTED("stone", stone, 0xb4bac4, 0.6) },
    { PAINTED("brick", brick, 0xd9623f, 0.5) },
    { PAINTED("sandstone", sandstone, 0xedc27c, 0.6) },
    { PAINTED("marble", marble, 0xfaf2e2, 1) },
    { PAINTED("roof", roof, 0xe8553f, 0.4) },
    { PAINTED("planks", planks, 0xe0a75e, 0.5) },
    { PAINTED("bridge", bridge, 0xc49a6a, 0.7) },
    { PAINTED("vanishing", vanishing, 0x9d9bf2, 0.9) },
    { PAINTED("unknown", plain, 0xa8a8a8, 1) },
};
const ClipList MASONRY_CLIPS = { CLIPS, COUNT(CLIPS) };
