/* What sends signals, and the lamps that show them. The game dyes all that is DYE. */
#include "tools/art/catalogue.h"
#include "tools/art/polygons.h"

static const ModelPart PLATE[] = {
    { BOX(0, 3, 0, 32, 3, 32, 2, IRON) },
    { BOX(0, 8, 0, 25, 4, 25, 3, DYE), SHINY },
    { DRUM(0, 12, 0, 13, 3, 0, WHITE), PAINT, BRIGHT },
};

static const ModelPart LEVER_BASE[] = {
    { BOX(0, 3.5, 0, 27, 3.5, 14, 2.5, IRON) },     { DISC(0, 8, 0, 20, 8, 3, DYE), SHINY },
    { BOX(0, -14, 0, 30, 16, 20, 0, IRON), CUT },   { BALL(0, 13, 8, 4.5, SILVER), SHINY },
    { BALL(22.5, 7, 9, 2, SILVER), SHINY, PAIRED },
};
static const ModelPart LEVER_ARM[] = {
    { LIMB(0, 0, 0, 3.6, 0, 44, 0, 2.8, SILVER), SHINY },
    { BALL(0, 48, 0, 9.5, DYE), SHINY },
};

/* From off, at the left, to on. */
static void lever(Model *model, const ClipMoment *moment)
{
    const Affine pivot = affine_move(moment->stage, 0, 11, 0);
    MODEL_ADD(model, affine_roll(pivot, lerp(42, -42, moment->phase)), LEVER_ARM);
}

static const ModelPart LAMP[] = {
    { DISC(0, 0, 0, 43, 4, 3, COAL) },
    { DISC(0, 0, 4, 37, 2, 1, DYE), GLOW },
};

static const Vec2 DIAMOND[] = { { 0, 1.2 }, { 0.8, 0 }, { 0, -1.2 }, { -0.8, 0 } };
static const Vec2 BOLT[] = { { 0.4, 1.2 },   { 0.2, 0.25 },   { 0.75, 0.25 },
                             { -0.4, -1.2 }, { -0.2, -0.25 }, { -0.75, -0.25 } };
static const Vec2 HOURGLASS[] = { { -0.8, 0.9 }, { 0.8, 0.9 },   { 0.15, 0 },
                                  { 0.8, -0.9 }, { -0.8, -0.9 }, { -0.15, 0 } };

#define SYMBOL(figure, y, radius) PRISM(0, y, 8, figure, radius, 1, 0.5, WHITE), GLOW
static const ModelPart SYMBOLS[] = {
    { RING(0, 0, 8, 19, 6, WHITE), GLOW },
    { SYMBOL(STAR, -2, 30) },
    { SYMBOL(BOLT, 0, 26) },
    { SYMBOL(DIAMOND, 0, 25) },
    { SYMBOL(RED_MARK, 3, 23) },
    { SYMBOL(HOURGLASS, 0, 24) },
    { SYMBOL(GREEN_MARK, 0, 24) },
    { SYMBOL(BLUE_MARK, 0, 26) },
};

/* Not a motion: each frame is another signal's. */
static void lamp(Model *model, const ClipMoment *moment)
{
    model_add(model, moment->stage, &SYMBOLS[moment->frame], 1);
}

static const ArtClip CLIPS[] = {
    { "plate", STILL(PLATE), .framing = FRAMING_STANDING },
    { "lever", BASE(LEVER_BASE), .sculpt = lever, .framing = FRAMING_STANDING, HOLD(4, 1) },
    { "lamp", BASE(LAMP), .sculpt = lamp, .framing = FRAMING_FLAT, HOLD(COUNT(SYMBOLS), 1) },
};
const ClipList CONTROL_CLIPS = { CLIPS, COUNT(CLIPS) };
