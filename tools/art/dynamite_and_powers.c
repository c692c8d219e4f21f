/* Dynamite, and what gives a power or takes one's bearings. */
#include "tools/art/catalogue.h"
#include "tools/art/polygons.h"

enum { BREW = 0xb040f0, FLASK = 0xdff4fa, CANDY = 0xff3d7f };

static const ModelPart DYNAMITE[] = {
    { DRUM(0, 20, 6, 7, 20, 2, RED), SHINY },
    { DRUM(11, 20, -3, 7, 20, 2, RED), SHINY, PAIRED },
    { BOX(0, 10, 1, 18.8, 2.4, 12.6, 2, COAL), ROW(2, 0, 20, 0) },
    { PRISM(0, 19.5, 13, TOOTH, 6.5, 1, 1, YELLOW), BRIGHT },
    { LIMB(0, 40, 4, 1.6, 1, 48, 4, 1.5, CREAM) },
    { LIMB(1, 48, 4, 1.5, 8, 54, 4, 1.5, CREAM), MELT(1) },
};
static const ModelPart FUSE_SPARK[] = {
    { PRISM(0, 0, 0, GLINT, 14, 1, 0.5, ORANGE), GLOW },
    { PRISM(0, 0, 0, GLINT, 10, 1, 0.5, ORANGE), ROLL(45), GLOW, MELT(0) },
    { BALL(0, 0, 0, 7, YELLOW), GLOW, PAINT, .blend = 4 },
    { BALL(0, 0, 0, 3.5, WHITE), GLOW, PAINT, .blend = 2 },
};

static const ModelPart LOLLIPOP[] = {
    { LIMB(0, 0, 0, 2.2, 0, 30, 0, 2.2, WHITE), BRIGHT },
    { OVAL(6, 20, 2, 6, 3.6, 2.5, GREEN), ROLL(-20), PAIRED, SHINY },
    { BALL(0, 22, 3, 2.8, GREEN), SHINY },
};
/* Half circles about two centres make a spiral. */
static const ModelPart SWIRL[] = {
    { DISC(0, 0, 0, 20, 5, 5, CREAM), SHINY },
    { RING(0, 0, 0, 3, 2.4, CANDY), ARC(180), PAINT, SHINY },
    { RING(-4, 0, 0, 7, 2.4, CANDY), ARC(180), ROLL(180), PAINT, SHINY },
    { RING(0, 0, 0, 11, 2.4, CANDY), ARC(180), PAINT, SHINY },
    { RING(-4, 0, 0, 15, 2.4, CANDY), ARC(180), ROLL(180), PAINT, SHINY },
    { RING(0, 0, 0, 19, 2.4, CANDY), ARC(180), PAINT, SHINY },
};

static const ModelPart POTION[] = {
    { BALL(0, 18, 0, 19, FLASK), SHINY },
    { DRUM(0, 38, 0, 6, 9, 1, FLASK), SHINY, MELT(5) },
    { BOX(0, 6, 0, 24, 18, 24, 0, BREW), PAINT, SHINY },
    { OVAL(0, 13, 19, 8.5, 4.8, 8, WHITE), PAINT, BRIGHT },
    { BALL(0, 13, 18.5, 3.2, INK), PAINT },
    { BOX(0, 13, 19, 10, 1.1, 8, 0, RED), ROLL(35), PAINT },
    { HOOP(0, 46, 0, 6.5, 2.2, FLASK), SHINY },
    { DRUM(0, 50, 0, 5.2, 4.5, 1.5, WOOD) },
};
static const ModelPart FIZZ[] = { { BALL(0, 0, 0, 3.4, 0xdc9cff), SHINY } };

static const ModelPart INVERTER[] = {
    { DISC(0, 0, 0, 25, 4.5, 3, 0x3b2a66), SHINY },
    { RING(0, 0, 0, 24, 3.6, PINK), .shape.size = { 0, 0, 2 }, SHINY },
    { PRISM(2, 8.5, 0, ARROW, 13, 6, 1, YELLOW), ROLL(-90), BRIGHT },
    { PRISM(-2, -8.5, 0, ARROW, 13, 6, 1, CYAN), ROLL(90), BRIGHT },
};

static void lit_dynamite(Model *model, const ClipMoment *moment)
{
    const double beat = wave(moment->phase);
    const Affine bundle = affine_scale(moment->stage, 1 + 0.05 * beat, 1 - 0.03 * beat, 1);
    const Affine spark = affine_roll(affine_move(bundle, 9, 57, 8), 90 * moment->phase);
    MODEL_ADD(model, bundle, DYNAMITE);
    MODEL_ADD(model, affine_zoom(spark, moment->frame % 2 ? 0.8 : 1.15), FUSE_SPARK);
}

static void lollipop(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, moment->stage, LOLLIPOP);
    MODEL_ADD(model, affine_roll(affine_move(moment->stage, 0, 44, 0), 360 * moment->phase), SWIRL);
}

static void potion(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, moment->stage, POTION);
    for (int i = 0; i < 2; i++) {
        const double t = (moment->phase + i) / 2;
        const Affine bubble = affine_move(moment->stage, 5 * wave(t), 56 + 18 * t, 0);
        MODEL_ADD(model, affine_zoom(bubble, 0.5 + 0.7 * wave(t / 2)), FIZZ);
    }
}

/* It rests, then flips over, which swaps its arrows. */
static void inverter(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_yaw(moment->stage, 360 * moment->phase), INVERTER);
}

static const uint8_t FLIP_ORDER[] = { 0, 0, 0, 0, 0, 1, 2, 3, 4, 4, 4, 4, 4, 5, 6, 7 };

static const ArtClip CLIPS[] = {
    { "dynamite", STILL(DYNAMITE), .framing = FRAMING_STANDING },
    { "dynamite-lit", .sculpt = lit_dynamite, .framing = FRAMING_STANDING, LOOP(4, 1) },
    { "lollipop", .sculpt = lollipop, .framing = FRAMING_STANDING, LOOP(8, 2) },
    { "potion", .sculpt = potion, .framing = FRAMING_STANDING, LOOP(5, 3) },
    { "inverter", .sculpt = inverter, LOOP(8, 2), .order = FLIP_ORDER,
      .order_length = COUNT(FLIP_ORDER) },
};
const ClipList POWER_CLIPS = { CLIPS, COUNT(CLIPS) };
