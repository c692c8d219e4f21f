/* What marks the way through a level: flags, the exit and signs. */
#include "tools/art/catalogue.h"
#include "tools/art/polygons.h"

enum { FLAG_FOLDS = 26, STONE = 0xd9d2c4 };

static const ModelPart POLE[] = {
    { DRUM(-14, 3, 0, 11, 3, 2, STONE) },
    { LIMB(-14, 5, 0, 2.4, -14, 72, 0, 2, SILVER), SHINY },
    { BALL(-14, 75, 0, 4.4, TINT), SHINY },
};

static const ModelPart ARCH[] = {
    { BOX(0, 2.5, 0, 37, 2.5, 11, 2, STONE) },
    { BOX(27, 11, 0, 6, 6.3, 7, 2, STONE), PAIRED, ROW(3, 0, 12.6, 0) },
    { RING(0, 43, 0, 27, 6.2, TINT), .shape.gap = 90, ROLL(180), SHINY },
    { PRISM(0, 72, 8, STAR, 10, 2.5, 1.5, TINT), .lighten = 0.3, SHINY },
};

static const ModelPart SHUT_DOOR[] = {
    { BOX(0, 24, 0, 23, 21, 2, 0, 0x8a6244) },
    { DISC(0, 43, 0, 23, 2, 0, 0x8a6244), MELT(0) },
    { BOX(-15, 36, 0, 0.6, 34, 4, 0, 0x4e3524), PAINT, ROW(4, 10, 0, 0) },
    { BOX(0, 17, 2, 22, 2.4, 1.5, 1, IRON), ROW(2, 0, 30, 0) },
    { RING(0, 38, 6, 5.5, 1.8, SILVER), SHINY },
    { BOX(0, 30, 6, 9, 7.5, 3, 2, GOLD), SHINY },
    { LIMB(0, 32, 9, 2.2, 0, 27, 9, 1.2, INK), PAINT },
};

static const ModelPart DOORWAY[] = {
    { BOX(0, 24, 0, 23, 21, 1, 0, 0x1fb6f0), GLOW },
    { DISC(0, 43, 0, 23, 1, 0, 0x1fb6f0), GLOW, MELT(0) },
    { OVAL(0, 32, 0, 15, 23, 15, 0xeaffff), GLOW, PAINT, .blend = 14 },
};
static const ModelPart WAY_IN[] = { { PRISM(0, 0, 0, ARROW, 14, 2.5, 1.5, GREEN), SHINY } };
static const ModelPart MOTE[] = { { PRISM(0, 0, 0, GLINT, 6, 1, 0.4, 0xfff7b8), GLOW } };

static const ModelPart SIGN[] = {
    { BOX(0, 31, -2, 3.8, 31, 3, 1.5, DARK_WOOD) },
    { BOX(0, 42, 3, 27, 16, 2.6, 2.5, 0xebb66c) },
    { BOX(-1, 49, 5, 17, 1.5, 2, 1, 0x6b3d1c), PAINT, ROW(2, 2, -7, 0) },
    { BOX(-5, 35, 5, 12, 1.5, 2, 1, 0x6b3d1c), PAINT },
    { BALL(22.5, 53.5, 5.2, 1.6, IRON), PAIRED, ROW(2, 0, -23, 0) },
    { LIMB(4, 1, 3, 2.4, 10, 10, 4, 0.6, LEAF), PAIRED, ROW(2, -3, 0, 2) },
};

static void checkpoint(Model *model, const ClipMoment *moment)
{
    for (int i = 0; i < 4; i++) {
        const double out = i * (4.4 + 0.35 * wave(moment->phase + i * 0.1));
        const ModelPart fold = { LIMB(-11, 66, 0, 2, -10 + out, 38 - 3 * wave(i / 6.0), 0, 3.2,
                                      TINT),
                                 .lighten = i % 2 ? -0.25 : 0.1 };
        model_add(model, moment->stage, &fold, 1);
    }
}

static void checkpoint_on(Model *model, const ClipMoment *moment)
{
    for (int i = 0; i < FLAG_FOLDS; i++) {
        const double along = (double)i / FLAG_FOLDS;
        const double ripple = along * wave(1.2 * along - moment->phase);
        const double x = -11 + 48 * along;
        const double y = 56 + 3 * ripple;
        const double half = 14 * (1 - along);
        const ModelPart fold = { BOX(x, y, 5 * ripple, 2, half + 1, 1.6, 1, RED), .blend = 2,
                                 .join = i == 0 ? JOIN_NEW : JOIN_MELT };
        model_add(model, moment->stage, &fold, 1);
    }
    const ModelPart emblem = { PRISM(1, 56, 0, STAR, 8.5, 9, 0, 0xfff08a), PAINT };
    model_add(model, moment->stage, &emblem, 1);
}

static void open_exit(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_move(moment->stage, 0, 31 + 3 * wave(moment->phase), 5), WAY_IN);
    for (int i = 0; i < 4; i++) {
        const double rise = fraction(moment->phase + i * 0.25);
        const Affine spot = affine_move(moment->stage, i % 2 ? 15 : -15, 10 + 46 * rise, 9);
        MODEL_ADD(model, affine_zoom(spot, 0.2 + wave(rise / 2)), MOTE);
    }
}

#define LANDMARK(name, table) name, BASE(table), .framing = FRAMING_STANDING

static const ArtClip CLIPS[] = {
    { LANDMARK("checkpoint", POLE), .sculpt = checkpoint, .tint = 0xa6a9b0, LOOP(4, 6) },
    { LANDMARK("checkpoint-on", POLE), .sculpt = checkpoint_on, .tint = GOLD, LOOP(8, 2) },
    { LANDMARK("exit-closed", ARCH), STILL(SHUT_DOOR), .tint = 0x9c9ca6 },
    { LANDMARK("exit", ARCH), STILL(DOORWAY), .sculpt = open_exit, .tint = GOLD, LOOP(10, 2) },
    { LANDMARK("sign", SIGN) },
};
const ClipList LANDMARK_CLIPS = { CLIPS, COUNT(CLIPS) };
