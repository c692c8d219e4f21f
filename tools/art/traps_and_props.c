/* Cut-outs of traps and made things. */
#include "tools/art/catalogue.h"
#include "tools/art/polygons.h"

static const ModelPart SPIKES[] = {
    { LIMB(-24, 2, 0, 6.5, -24, 23.8, 0, 0.5, SILVER), SHINY, ROW(4, 16, 0, 0) },
    { BOX(0, 23, 0, 40, 5, 9, 0, RED), PAINT, .blend = 3 },
    { BOX(0, 1, 0, 40, 3, 8, 1, IRON) },
};

enum { ACID = 0x63f01e };

static const Vec2 SAW_TOOTH[] = { { 0.75, 1 }, { 0.55, -0.7 }, { -1.1, -0.7 } };
static const ModelPart SAW[] = {
    { DISC(0, 0, 0, 23, 1.5, 1, SILVER) },
    { PRISM(0, 24, 0, SAW_TOOTH, 6, 1.5, 0.4, SILVER), MELT(0), AROUND(12) },
    { RING(0, 0, 1, 16, 1.6, STEEL), PAINT },
    { DISC(0, 16, 0, 3, 3, 0, IRON), PAINT, AROUND(4) },
    { DISC(0, 0, 1, 9, 3, 2, TINT), SHINY },
    { BALL(0, 0, 3, 3.4, COAL), SHINY },
};

static const ModelPart SWITCH_BASE[] = {
    { DISC(0, 8, 0, 13, 6, 3, STEEL), SHINY },
    { BOX(0, 4, 0, 22, 6, 8, 2.5, IRON) },
    { BOX(0, 5, 8, 12, 2.2, 1, 1, TINT), GLOW, .lighten = 0.2 },
};
static const ModelPart LEVER[] = {
    { LIMB(0, 0, 0, 2.6, 0, 30, 0, 2.2, SILVER), SHINY },
    { BALL(0, 33, 0, 8, TINT), SHINY },
};

static const ModelPart LIT_KNOB[] = { { PRISM(0, 33, 6, STAR, 14, 3, 1, 0xfffbd8), GLOW } };

static const ModelPart OOZE[] = {
    { OVAL(0, 32, 0, 19, 6, 8, TINT), SHINY },
    { LIMB(0, 30, 0, 6, 0, 22, 0, 3, TINT), MELT(4), SHINY },
    { BALL(11, 26, 2, 3, TINT), MELT(3), SHINY, PAIRED },
};
static const ModelPart DROP[] = {
    { BALL(0, 0, 0, 6.5, TINT), SHINY },
    { LIMB(0, 2, 0, 4.6, 0, 12, 0, 0.6, TINT), MELT(2), SHINY },
};

static const ModelPart BARBS[] = { { PRISM(0, 9, 0, TOOTH, 5.5, 2, 0.5, INK), AROUND(7) } };

static const ModelPart BAR[] = {
    { LIMB(-40, 22, 0, 3.2, 40, 22, 0, 3.2, GOLD), SHINY },
    { BOX(16, 30, 0, 1.6, 7, 1.6, 1, STEEL), PAIRED },
    { AXLE(16, 22, 0, 4.6, 2.8, 1, IRON), PAIRED },
};

static const ModelPart TORCH[] = {
    { LIMB(0, -2, 0, 2.4, 0, 28, 0, 3.6, DARK_WOOD) },
    { DRUM(0, 29, 0, 7, 3.6, 2, IRON), SHINY },
};

static const ModelPart FENCE[] = {
    { BOX(0, 12, -3, 40, 3, 1.5, 1, 0xd9c5a3), ROW(2, 0, 16, 0) },
    { BOX(-24, 16, 0, 5, 20, 2, 1, CREAM), ROW(4, 16, 0, 0) },
    { BOX(-24, 36, 0, 3.9, 3.9, 2, 1, CREAM), ROLL(45), MELT(0), ROW(4, 16, 0, 0) },
    { BALL(-24, 28, 2, 1.1, DARK_WOOD), PAINT, ROW(4, 16, 0, 0) },
};
static const ModelPart LAMP[] = {
    { DRUM(0, 2, 0, 8, 4, 2, 0x35605c) },
    { LIMB(0, 4, 0, 3, 0, 37, 0, 2, 0x35605c), MELT(3), SHINY },
    { OVAL(0, 47, 0, 9, 10, 9, 0xffd94d), GLOW },
    { BALL(0, 46, 9, 5, WHITE), PAINT, GLOW, .blend = 6 },
    { DRUM(0, 37.5, 0, 6, 1.8, 1, 0x35605c) },
    { OVAL(0, 55, 0, 12, 3.8, 12, 0x35605c), SHINY },
    { BALL(0, 60, 0, 2.4, GOLD), SHINY },
};
static const ModelPart GIRDER[] = {
    { BOX(0, 0, 0, 44, 2.8, 1.5, 1, 0xd9532e), ROLL(45), PAIRED },
    { BOX(0, 29, 1, 34, 3.4, 2.6, 1, 0xf0683a), AROUND(4) },
    { DISC(0, 0, 1, 6, 2, 1, 0xf0683a) },
    { BALL(28.5, 28.5, 3, 1.8, CREAM), AROUND(4) },
};
static const ModelPart GADGET[] = {
    { BOX(0, 18, 0, 23, 19, 8, 4, 0x4fb8c4), SHINY },
    { BOX(-13, 6, 8, 1.2, 3.4, 2, 0, COAL), PAINT, ROW(4, 4, 0, 0) },
    { RING(10.5, 23, 8, 7.5, 1.5, GOLD), PAIRED, SHINY },
    { DISC(10.5, 23, 8, 7, 0.6, 0, WHITE), PAIRED },
    { LIMB(-10.5, 22, 9, 1.1, -7, 27, 9, 0.6, RED), ROW(2, 20, 0, 0) },
    { BALL(8, 7, 8, 2.6, YELLOW), SHINY, ROW(2, 7, 0, 0) },
    { LIMB(12, 36, 0, 1.4, 17, 52, 0, 1, STEEL) },
    { BALL(17, 53, 0, 3.8, RED), SHINY },
    { OVAL(-11, 38, 0, 5, 7, 5, GREEN), SHINY },
};
static const ModelPart PIPES[] = {
    { LIMB(-16, -40, 0, 3.6, -16, 40, 0, 3.6, 0xd98a52), SHINY },
    { DRUM(-16, 22, 0, 5.2, 2, 1, GOLD), ROW(2, 0, -46, 0) },
    { LIMB(-40, -10, -8, 3, 40, -10, -8, 3, STEEL), SHINY },
    { LIMB(15, -40, -8, 2.6, 15, 40, -8, 2.6, STEEL), SHINY, MELT(2) },
    { AXLE(27, -10, -8, 4.6, 1.6, 1, SILVER), PAIRED },
    { RING(15, 11, 0, 7, 1.6, RED), SHINY },
    { BOX(15, 11, 0, 7, 1, 1, 0.8, RED), ROLL(45) },
    { BOX(15, 11, 0, 1, 7, 1, 0.8, RED), ROLL(45) },
};
static const ModelPart SIGNBOARD[] = {
    { BOX(16, 22, -3, 2.8, 27, 2, 1, DARK_WOOD), PAIRED },
    { BOX(0, 32, 1, 26, 14, 2, 2, 0xebb66c) },
    { PRISM(0, 32, 2, ARROW, 13, 3, 0, 0xd9452e), ROLL(-90), PAINT },
    { BALL(21.5, 41.5, 2.6, 1.4, IRON), PAIRED, ROW(2, 0, -19, 0) },
};

static void saw(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_roll(moment->stage, -90 * moment->phase), SAW);
}

static void lever(Model *model, const ClipMoment *moment)
{
    const bool on = model->tint == GREEN;
    const Affine pivot = affine_roll(affine_move(moment->stage, 0, 10, 0), on ? -32 : 32);
    MODEL_ADD(model, pivot, LEVER);
    if (on) {
        MODEL_ADD(model, pivot, LIT_KNOB);
    }
}

static void drip(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const Affine fallen = affine_move(moment->stage, 0, 20 - 52 * t * t, 0);
    const Affine grown = affine_zoom(fallen, lerp(0.55, 1.1, ease(0, 0.45, t)));
    MODEL_ADD(model, grown, DROP);
    if (model->tint == ACID) {
        MODEL_ADD(model, grown, BARBS);
    }
}

static void flame(Model *model, const ClipMoment *moment)
{
    const double sway = 3.5 * wave(moment->phase);
    const double top = 58 + 2.5 * wave(2 * moment->phase + 0.1);
    const ModelPart fire[] = {
        { BALL(0, 39, -2, 8, 0xff6a14), GLOW },
        { LIMB(0, 42, -2, 6, sway, top, -2, 0.5, 0xff6a14), GLOW, MELT(3) },
        { LIMB(0, 39, -2, 4, -2 * sway, 51, -2, 0.5, 0xff6a14), GLOW, MELT(2) },
        { OVAL(sway / 4, 40, 5, 5, top - 49, 9, 0xffe14d), GLOW, PAINT, .blend = 3 },
    };
    MODEL_ADD(model, moment->stage, fire);
}

static const ArtClip CLIPS[] = {
    { PLANTED("spikes", SPIKES) },
    { "saw", .sculpt = saw, .framing = FRAMING_FLAT, .tint = RED, LOOP(8, 1) },
    { CENTRED("saw-stopped", SAW), .tint = STEEL },
    { PLANTED("switch-on", SWITCH_BASE), .sculpt = lever, .tint = GREEN },
    { PLANTED("switch-off", SWITCH_BASE), .sculpt = lever, .tint = RED },
    { CENTRED("drip", OOZE), .sculpt = drip, .tint = ACID, LOOP(10, 2) },
    { CENTRED("drip-harmless", OOZE), .sculpt = drip, .tint = 0xd5eee6, LOOP(10, 2) },
    { "drop", .sculpt = drip, .framing = FRAMING_FLAT, .tint = ACID, LOOP(10, 2) },
    { "drop-harmless", .sculpt = drip, .framing = FRAMING_FLAT, .tint = 0xd5eee6, LOOP(10, 2) },
    { CENTRED("bar", BAR) },
    { PLANTED("torch", TORCH), .sculpt = flame, LOOP(6, 2) },
    { PLANTED("fence", FENCE) },
    { PLANTED("lamp", LAMP) },
    { CENTRED("girder", GIRDER) },
    { PLANTED("gadget", GADGET) },
    { CENTRED("pipes", PIPES) },
    { PLANTED("signboard", SIGNBOARD) },
};
const ClipList PROP_CLIPS = { CLIPS, COUNT(CLIPS) };
