/* Painted textures that flow: liquids, air and light. */
#include "tools/art/catalogue.h"
#include "tools/art/pattern.h"

/* Sways the texture to and fro by this many pixels, keeping it seamless in space and time. */
static ArtTexel swirled(ArtTexel texel, double amount)
{
    const Vec2 from = { texel.x / TILE, texel.y / TILE };
    texel.x += amount * wave(from.y + texel.phase) + 0.4 * amount * wave(3 * from.y - texel.phase);
    texel.y += amount * wave(2 * from.x + texel.phase + 0.25);
    return texel;
}

static Rgba lava(ArtTexel texel)
{
    const ArtPatch patch = pattern_stones(swirled(texel, 2), 3, 2.2, 41);
    const double heat = ease(7.5 + 1.5 * wave(texel.phase + patch.luck), -1, patch.edge);
    const Rgb molten = vec_mix(rgb(0xe83a10), rgb(0xff7d14), ease(0, 0.65, heat));
    return opaque(vec_mix(molten, rgb(0xffd640), ease(0.8, 1.1, heat)));
}

static Rgba water(ArtTexel texel)
{
    const ArtPatch patch = pattern_stones(swirled(texel, 2), 3, 1.8, 52);
    const double caustic = ease(1.1, -0.9, patch.edge);
    const Rgb depth = vec_mix(rgb(0x148cf5), rgb(0x2fb4ff), ease(8, 0, patch.edge));
    return (Rgba){ rgb_lighten(depth, 0.5 * caustic), 0.58 + 0.12 * caustic };
}

static Rgba wind(ArtTexel texel)
{
    static const double STARTS[] = { 0.1, 0.65, 0.35, 0.85 };
    const double spacing = (double)TILE / 4;
    const int lane = (int)(texel.y / spacing);
    const double along = fraction(texel.x / TILE - texel.phase + STARTS[lane]);
    const double off = texel.y - (lane + 0.5) * spacing - 2 * wave(texel.x / TILE + STARTS[lane]);
    const double streak = ease(0, 0.5, along) * ease(0.6, 0.54, along);
    return (Rgba){ rgb(0xf0fbff), 0.55 * streak * ease(1.7, 0.4, fabs(off)) };
}

static Rgba beam(ArtTexel texel)
{
    const double off = fabs(texel.x - 32);
    const double pulse = wave(texel.y / TILE + texel.phase + 0.002 * off * off);
    return (Rgba){ rgb(WHITE), ease(31, 4, off) * (0.52 + 0.1 * pulse) };
}

/* Pixels from the middle of the cell to a bolt that has a kink every eight rows. */
static double bolt_offset(ArtTexel texel, uint32_t seed)
{
    const int kink = (int)(texel.y / 8);
    const int flash = (int)(texel.phase * 64);
    double ends[2];
    for (int i = 0; i < 2; i++) {
        const int index = (kink + i) % 8;
        ends[i] = (index % 2 ? 1 : -1) * (15 * pattern_hash(index, flash, seed) - 3);
    }
    return (texel.x - 32 - lerp(ends[0], ends[1], fraction(texel.y / 8))) * 8 /
           norm(8, (ends[1] - ends[0]) * 0.6);
}

static Rgba lightning(ArtTexel texel)
{
    const double off = lesser(fabs(bolt_offset(texel, 1)), fabs(bolt_offset(texel, 2)) + 2.4);
    const Rgb glow = vec_mix(rgb(0x6a5cff), rgb(0xffe83d), ease(3.8, 2.8, off));
    return (Rgba){ rgb_lighten(glow, ease(2.2, 1, off)), ease(6, 3.4, off) };
}

static const ArtClip CLIPS[] = {
    { "lava", .paint = lava, LOOP(12, 3) },          { "water", .paint = water, LOOP(12, 3) },
    { "wind", .paint = wind, LOOP(10, 1) },          { "beam", .paint = beam, LOOP(8, 2) },
    { "lightning", .paint = lightning, LOOP(6, 1) },
};
const ClipList FLUID_CLIPS = { CLIPS, COUNT(CLIPS) };
