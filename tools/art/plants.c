/* Cut-outs of plants and stones. */
#include "tools/art/catalogue.h"

enum { FROND_JOINTS = 9, CACTUS_GREEN = 0x45b36b };

static const ModelPart TUFT[] = {
    { LIMB(0, 0, 2, 3.4, 1, 25, 2, 0.4, 0x7fdc4c) },
    { LIMB(4, 0, 0, 3.2, 11, 21, 0, 0.4, 0x63c940), PAIRED },
    { LIMB(8, -1, 3, 3, 20, 13, 3, 0.4, 0x7fdc4c), PAIRED },
};
static const ModelPart STEM[] = {
    { LIMB(0, 0, 0, 1.8, 0, 30, 0, 1.5, LEAF) },
    { OVAL(7.5, 10, 0, 8, 3.4, 2, LEAF), ROLL(35), PAIRED },
};
static const ModelPart BLOOM[] = {
    { OVAL(0, 8.5, 0, 4.8, 6, 2.6, TINT), AROUND(6) },
    { OVAL(0, 0, 2, 4.6, 4.6, 3.4, 0xffb02e), SHINY },
};
static const ModelPart BUSH[] = {
    { BALL(0, 25, -4, 16, 0x45b53f) },
    { BALL(16, 14, 0, 13.5, 0x3fa83c), PAIRED },
    { BALL(7, 8, 8, 11.5, 0x58c746), PAIRED, .blend = 2 },
    { BALL(-19, 18, 12, 2.4, RED), SHINY, ROW(2, 15, 13, -2) },
    { BALL(-6, 10, 19, 2.4, RED), SHINY, ROW(2, 24, 9, -7) },
    { BALL(7, 26, 10, 2.4, RED), SHINY },
};
static const ModelPart MUSHROOM[] = {
    { LIMB(0, 3, 0, 7.5, 0, 20, 0, 5.5, CREAM) },  { OVAL(0, 20, 0, 21, 18, 19, RED), SHINY },
    { BOX(0, 7, 0, 24, 11, 24, 0, CREAM), CUT },   { BALL(0, 30, 16, 4.6, WHITE), PAINT },
    { BALL(13, 24, 14, 4, WHITE), PAINT, PAIRED }, { BALL(12, 34, 4, 3.6, WHITE), PAINT, PAIRED },
};
static const ModelPart CACTUS[] = {
    { LIMB(0, 0, 0, 8, 0, 47, 0, 8, CACTUS_GREEN) },
    { LIMB(0, 20, 0, 4.6, -17, 22, 0, 5, CACTUS_GREEN), MELT(2), ROW(2, 17, 7, 0) },
    { LIMB(-18, 23, 0, 5, -18, 36, 0, 5, CACTUS_GREEN), MELT(1), ROW(2, 36, 6, 0) },
    { BOX(3.2, 24, 7, 0.6, 28, 4, 0, 0x2d8a52), PAINT, PAIRED },
    { BALL(0, 8, 8, 1, CREAM), PAINT, ROW(5, 0, 9, 0) },
    { BALL(-18, 27, 5, 1, CREAM), PAINT, ROW(2, 0, 7, 0) },
    { BALL(18, 33, 5, 1, CREAM), PAINT, ROW(2, 0, 7, 0) },
    { OVAL(2.6, 57, 1, 2.4, 4, 2.4, PINK), ROLL(-35), PAIRED },
};
static const ModelPart SHARDS[] = {
    { SHARD(0, 18, 0, 8, 32, 0xb98cff), .turn = { 0, 20, -4 }, SHINY },
    { SHARD(-13, 8, 5, 5.5, 24, 0x6fdcf7), .turn = { 0, 12, 26 }, SHINY },
    { SHARD(14, 6, 6, 5.5, 21, 0xf29cf0), .turn = { 0, 40, -32 }, SHINY },
};
static const ModelPart BOULDER[] = {
    { SHARD(-3, 12, 0, 22, 42, 0xb0aca6), .turn = { 72, 22, 10 } },
    { OVAL(-4, 14, 0, 23, 24, 26, 0xb0aca6), MELT(3) },
    { OVAL(-8, 38, 8, 14, 7, 22, 0x7dbd52), PAINT },
    { BOX(21, 4, 30, 7, 7, 7, 3.5, 0x9d9993), .turn = { 25, 35, -15 } },
};
static const ModelPart VINE_LEAF[] = {
    { OVAL(7.5, -2, 2, 3.8, 7, 1.8, 0x5ccb47), .shape.taper = 0.3, ROLL(-115) },
};

static void flower(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_move(moment->stage, 0, 32, 3), BLOOM);
}

/* A chain of limbs up from the origin, which winds `turns` times from side to side. */
static void add_frond(Model *model, Affine root, double height, double turns, double phase)
{
    Vec2 from = { 0, 0 };
    for (int i = 1; i <= FROND_JOINTS; i++) {
        const double along = (double)i / FROND_JOINTS;
        const Vec2 to = { 4.5 * sqrt(along) * wave(turns * along - phase), height * along };
        const double girth = 1.4 + 2.4 * wave(0.1 + 0.4 * along);
        const ModelPart joint = { LIMB(from.x, from.y, 0, girth, to.x, to.y, 0, girth - 0.2, TINT),
                                  .lighten = 0.45 * along - 0.25,
                                  .join = i > 1 ? JOIN_MELT : JOIN_NEW };
        model_add(model, root, &joint, 1);
        from = to;
    }
}

static void seaweed(Model *model, const ClipMoment *moment)
{
    static const double HEIGHTS[] = { 42, 59, 34 };
    for (size_t i = 0; i < COUNT(HEIGHTS); i++) {
        const double place = (double)i - 1;
        const Affine root =
            affine_roll(affine_move(moment->stage, 9 * place, 0, 6 * fabs(place)), -12 * place);
        add_frond(model, root, HEIGHTS[i], 1.3, moment->phase + 0.3 * place);
    }
}

/* Runs past both edges of the cell, so that vines can hang one under another. */
static void vine(Model *model, const ClipMoment *moment)
{
    for (int i = -9; i <= 9; i++) {
        const Vec2 at = { 4 * wave(i / 16.0), 4.0 * i };
        const ModelPart stalk = { LIMB(at.x, at.y, 0, 1.7, 4 * wave((i + 1) / 16.0), at.y + 4, 0,
                                       1.7, 0x3a9636),
                                  .join = i > -9 ? JOIN_MELT : JOIN_NEW };
        model_add(model, moment->stage, &stalk, 1);
    }
    for (int i = -3; i <= 3; i++) {
        const Affine node = affine_move(moment->stage, 4 * wave(i / 6.0), 64 * i / 6.0, 0);
        MODEL_ADD(model, affine_scale(node, i % 2 ? -1 : 1, 1, 1), VINE_LEAF);
    }
}

static const ArtClip CLIPS[] = {
    { PLANTED("tuft", TUFT) },
    { PLANTED("flower-red", STEM), .sculpt = flower, .tint = RED },
    { PLANTED("flower-yellow", STEM), .sculpt = flower, .tint = 0xffe94d },
    { PLANTED("bush", BUSH) },
    { PLANTED("mushroom", MUSHROOM) },
    { PLANTED("cactus", CACTUS) },
    { "seaweed", .sculpt = seaweed, .framing = FRAMING_PLANTED, .tint = 0x27b37f, LOOP(8, 3) },
    { PLANTED("crystal-shard", SHARDS) },
    { "vine", .sculpt = vine, .framing = FRAMING_FLAT },
    { PLANTED("boulder", BOULDER) },
};
const ClipList PLANT_CLIPS = { CLIPS, COUNT(CLIPS) };
