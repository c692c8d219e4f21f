/* Painted textures of ground, rock and growing things. */
#include "tools/art/catalogue.h"
#include "tools/art/pattern.h"

enum { GRASS = 0x6fcf45, SOIL = 0xb57a45, SNOW = 0xf1f8ff, ROCK = 0xa3978b };

static Rgb mottled(ArtTexel texel, Rgb colour, double amount)
{
    const double noise = pattern_noise(texel, 4, 4, 3) + 0.5 * pattern_noise(texel, 8, 8, 4);
    return rgb_lighten(colour, amount * noise * (noise > 0 ? 0.35 : 1));
}

/* Scatters round lumps, or pits when the height is negative. */
static Rgb speckled(ArtTexel texel, Rgb ground, Rgb speck, int count, double radius, double height)
{
    const ArtPatch patch = pattern_stones(texel, count, 1, 11);
    const double size = radius * lerp(0.45, 1, patch.luck);
    const double r = norm(patch.offset.x, patch.offset.y * 1.15) / size;
    const double lower = patch.offset.y / size;
    if (r < 1) {
        return rgb_lighten(speck, -height * lower * (height * lower > 0 ? 0.5 : 0.22));
    }
    const double rim = ease(1 + 2 / size, 1, r) * clamp01(lower);
    return rgb_lighten(ground, height > 0 ? -0.5 * rim : 0.4 * rim);
}

static Rgba grass(ArtTexel texel)
{
    const ArtPatch patch = pattern_stones(texel, 4, 1, 21);
    const Vec2 at = patch.offset;
    /* Three blades that fan out from one root. */
    const double fan = at.x / (1 + 0.16 * (3 - lesser(at.y, 3)));
    const double blade = fabs(fan - 1.7 * round(fan / 1.7));
    const bool tuft = fabs(fan) < 2.5 && at.y < 3 && blade < 0.12 * (at.y + 4);
    const Rgb turf = mottled(texel, texel.tint, 0.16);
    return opaque(tuft ? vec_mix(turf, rgb(patch.luck > 0.5 ? 0xb4f06e : 0x3fa535), 0.65) : turf);
}

static Rgba earth(ArtTexel texel)
{
    const Rgb soil = mottled(texel, rgb(SOIL), 0.2);
    return opaque(speckled(texel, soil, rgb(0xcf9c68), 4, 4.2, 1));
}

/* Earth under a scalloped cap of the tint. */
static Rgba capped(ArtTexel texel)
{
    const double hem = 13 + 6 * fabs(wave(texel.x / 32)) + 2 * pattern_noise(texel, 4, 1, 5);
    const double below = texel.y - hem;
    if (below < 0) {
        return opaque(rgb_lighten(mottled(texel, texel.tint, 0.1), -0.5 * ease(-4, 0, below)));
    }
    return opaque(rgb_lighten(earth(texel).rgb, -0.9 * ease(5, 1, below)));
}

static Rgba cobble(ArtTexel texel)
{
    return opaque(pattern_slab(pattern_stones(texel, 3, 1.6, 8), texel.tint, 0.7, 0.9));
}

static Rgba rock(ArtTexel texel)
{
    const ArtPatch patch = pattern_stones(texel, 2, 0.4, 14);
    const Rgb face = rgb_lighten(mottled(texel, texel.tint, 0.15), -0.012 * (patch.offset.y + 8));
    return opaque(pattern_slab(patch, face, 0.4, 0.75));
}

static Rgba moss(ArtTexel texel)
{
    const double growth = pattern_noise(texel, 3, 3, 9) + 0.2 * pattern_noise(texel, 8, 8, 2);
    if (growth < -0.15) {
        return opaque(rgb_lighten(rock(texel).rgb, -0.4 * ease(-0.35, -0.15, growth)));
    }
    const Rgb cushion = rgb_lighten(rgb(0x6cb545), -0.4 * ease(0.2, -0.15, growth));
    return opaque(speckled(texel, cushion, rgb(0x92d45c), 7, 1.8, 0.5));
}

static Rgba sand(ArtTexel texel)
{
    const double ripple = wave(texel.y / 16 + 0.22 * wave(texel.x / 32 + texel.y / TILE));
    const Rgb dune = rgb_lighten(texel.tint, ripple * 0.13);
    return opaque(speckled(texel, dune, rgb_lighten(texel.tint, -0.35), 4, 1.1, 0.3));
}

static Rgba snow(ArtTexel texel)
{
    const double drift = ease(-0.1, 0.9, pattern_noise(texel, 3, 5, 6));
    const Rgb field = vec_mix(texel.tint, rgb(0xd3e6fa), 0.7 * drift);
    return opaque(vec_mix(field, speckled(texel, field, rgb(WHITE), 4, 1.8, 0.1), 0.5));
}

static Rgba ice(ArtTexel texel)
{
    const double across = texel.x + texel.y;
    const double gleam = ease(6, 5, fabs(across - 36)) + ease(2, 1, fabs(across - 48)) +
                         0.6 * ease(3.5, 2.5, fabs(across - 96));
    const ArtPatch patch = pattern_stones(texel, 2, 0.3, 31);
    const Rgb body = rgb_lighten(texel.tint, 0.2 * patch.luck + 0.3 * ease(0.8, 0, patch.edge));
    return opaque(rgb_lighten(body, 0.38 * gleam));
}

static Rgba gem(ArtTexel texel)
{
    const ArtPatch patch = pattern_stones(texel, 2, 0.25, 5);
    const double facet = patch.slope * ease(6.3, 5.7, patch.edge);
    const double value = vec_length(texel.tint) / 1.4; /* Dark stone takes less light. */
    const Rgb face = rgb_lighten(texel.tint, facet * (facet > 0 ? 0.4 * value : 0.7));
    return opaque(rgb_lighten(face, 0.5 * value * ease(0.9, 0.2, patch.edge)));
}

static Rgba bark(ArtTexel texel)
{
    texel.x += 2.2 * pattern_noise(texel, 4, 3, 12);
    const ArtTexel sideways = { .x = texel.y, .y = texel.x };
    return opaque(pattern_slab(pattern_bricks(sideways, 1, 6), texel.tint, 0.6, 0.75));
}

static Rgba rings(ArtTexel texel)
{
    const Vec2 at = { texel.x - 32, texel.y - 32 };
    const double r = sqrt(norm(at.x * at.x, at.y * at.y)) + 0.8 * pattern_noise(texel, 5, 5, 1);
    const double grain = ease(0.3, 0.9, wave(lerp(norm(at.x, at.y), r, ease(5, 25, r)) / 6.5));
    return opaque(r > 27.5 ? rgb(DARK_WOOD) : rgb_lighten(texel.tint, -0.45 * grain));
}

/* Rows of overlapping leaves, each row hanging over the one below it. */
static Rgba leaves(ArtTexel texel)
{
    const double size = TILE / 4.0;
    const int lowest = (int)floor(texel.y / size * 1.5) + 1;
    for (int row = lowest - 2; row <= lowest; row++) {
        const double along = texel.x / size + 0.5 * (row & 1);
        const double luck = pattern_hash((int)along % 4, (row + 6) % 6, 2);
        const double y = texel.y - row * size / 1.5;
        const double x = (fraction(along) - 0.5) * size + (luck - 0.5) * 0.3 * y;
        const double inside = 8.6 * (1 - pow(greater(y, 0) / 15.5, 2)) - fabs(x);
        if (inside > 0) {
            const double tone = lerp(-0.75, 0.1, ease(-3, 11, y)) + 0.2 * (luck - 0.5);
            const Rgb blade = rgb_lighten(texel.tint, tone - 0.4 * ease(1.5, 0, inside));
            return opaque(rgb_lighten(blade, 0.15 * ease(0.8, 0.3, fabs(x))));
        }
    }
    return opaque(rgb_shade(texel.tint));
}

static Rgba cloud(ArtTexel texel)
{
    const ArtPatch patch = pattern_stones(texel, 3, 3, 17);
    const double under = ease(7, -1, patch.edge) * (0.5 - 0.45 * patch.slope);
    return opaque(vec_mix(texel.tint, rgb(0xc2dcfa), under));
}

static Rgba coral(ArtTexel texel)
{
    const ArtPatch patch = pattern_stones(texel, 4, 2, 23);
    const double pore = ease(2.6, 1.8, norm(patch.offset.x, patch.offset.y));
    const Rgb polyp = vec_mix(texel.tint, rgb(0xffa98c), patch.luck);
    return opaque(rgb_lighten(pattern_slab(patch, polyp, 0, 0.6), -0.6 * pore));
}

static Rgba cheese(ArtTexel texel)
{
    return opaque(speckled(texel, texel.tint, rgb(0xeda626), 3, 8, -1));
}

static Rgba jelly(ArtTexel texel)
{
    const double r = norm(texel.x - 32, texel.y - 32);
    const Rgb body = rgb_lighten(texel.tint, lerp(-0.35, 0.2, ease(10, 42, r)));
    const double gleam = ease(2.6, 1.8, norm(greater(fabs(texel.x - 17) - 7, 0), texel.y - 9));
    return opaque(rgb_lighten(speckled(texel, body, rgb(0xb2f58a), 3, 4.5, 0.8), 0.7 * gleam));
}

static const ArtClip CLIPS[] = {
    { PAINTED("grass-top", grass, GRASS, 0.45) },
    { PAINTED("grass-side", capped, GRASS, 0.45) },
    { PAINTED("earth", earth, SOIL, 0.45) },
    { PAINTED("cobble", cobble, 0xbdb9b3, 0.6) },
    { PAINTED("rock", rock, ROCK, 0.55) },
    { PAINTED("moss", moss, 0x9db38c, 0.5) },
    { PAINTED("sand", sand, 0xf7dc94, 0.45) },
    { PAINTED("snow", snow, SNOW, 0.45) },
    { PAINTED("snow-side", capped, SNOW, 0.4) },
    { PAINTED("ice", ice, 0x8fd8f7, 0.7) },
    { PAINTED("crystal", gem, 0xb48af7, 0.7) },
    { PAINTED("obsidian", gem, 0x4a3c6e, 0.7) },
    { PAINTED("log-side", bark, 0xa06a38, 0.4) },
    { PAINTED("log-top", rings, 0xf0c887, 0.6) },
    { PAINTED("leaves", leaves, 0x4fc246, 0.4) },
    { PAINTED("cloud", cloud, WHITE, 0.25) },
    { PAINTED("coral", coral, 0xff7595, 0.5) },
    { PAINTED("cheese", cheese, 0xffd84d, 0.7) },
    { PAINTED("slime-block", jelly, 0x6fdc4c, 0.9) },
};
const ClipList NATURE_CLIPS = { CLIPS, COUNT(CLIPS) };
