/* What passes between team-mates: emotes, pings, boosts, and the egg of one who is out. */
#include "tools/art/catalogue.h"
#include "tools/art/polygons.h"

static const ModelPart SPEECH[] = {
    { DISC(0, 6, 0, 40, 1, 0.5, WHITE), GLOW },
    { PRISM(0, -30, 0, TOOTH, 16, 1, 0.5, WHITE), ROLL(180), GLOW, MELT(3) },
    { DISC(0, 6, 0, 42, 3, 0, DYE), PAINT, GLOW },
    { PRISM(0, -30, 0, TOOTH, 20, 3, 0, DYE), ROLL(180), PAINT, GLOW },
    { DISC(0, 6, 0, 35.5, 3, 0, WHITE), PAINT, GLOW },
};

static const ModelPart HAND[] = {
    { OVAL(0, -10, 0, 19, 20, 8, YELLOW) },
    { LIMB(-13, -2, 0, 5.4, -20, 22, 0, 5.2, YELLOW), MELT(1) },
    { LIMB(-4, 2, 0, 5.4, -7, 32, 0, 5.2, YELLOW), MELT(1) },
    { LIMB(6, 2, 0, 5.4, 7, 31, 0, 5.2, YELLOW), MELT(1) },
    { LIMB(12, -14, 0, 6.5, 28, 2, 0, 5.2, YELLOW), MELT(2) },
    { BOX(0, -31, 0, 14, 5, 9, 4, ORANGE) },
};
static const ModelPart WAVING[] = { { RING(0, 0, 0, 41, 2.2, ORANGE), ARC(34), GLOW } };

static void wave_hand(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_roll(moment->stage, -14), HAND);
    MODEL_ADD(model, affine_roll(moment->stage, 118), WAVING);
    MODEL_ADD(model, affine_roll(moment->stage, -102), WAVING);
}

static const ModelPart COME[] = {
    { PRISM(0, 10, 20, ARROW, 33, 5, 4, GREEN), ROLL(180), SHINY },
    { RING(0, -26, 0, 32, 4.5, 0x1e9e34), .turn = { -68, 0, 0 } },
};
static const ModelPart WAIT[] = {
    { DISC(0, 0, 0, 39, 5, 4, ORANGE), SHINY },
    { BOX(11, 0, 6, 6.5, 20, 2, 2, WHITE), BRIGHT, PAIRED },
};
static const ModelPart HELP[] = {
    { LIMB(0, 30, 0, 12, 0, -6, 0, 6.5, RED), SHINY },
    { BALL(0, -31, 0, 10, RED), SHINY },
    { LIMB(24, 20, 0, 3, 36, 29, 0, 3.6, ORANGE), PAIRED },
    { LIMB(25, 2, 0, 3, 39, 1, 0, 3.6, ORANGE), PAIRED },
};
static const ModelPart THANKS[] = {
    { OVAL(10, 4, 0, 21, 32, 12, PINK), .shape.taper = -0.22, ROLL(-33), SHINY, PAIRED,
      .blend = 4 },
    { LIMB(0, -10, 0, 11, 0, -29, 0, 3, PINK), SHINY, MELT(6) },
};
static const ModelPart CHEER[] = {
    { PRISM(0, -3, 0, STAR, 45, 6, 5, GOLD), SHINY },
    { RING(8, 0, 6, 4.5, 1.6, INK), ARC(160), ROLL(180), PAINT, PAIRED },
    { RING(0, -4, 6, 7.5, 3, 0x6e1c12), ARC(110), PAINT },
};

static const ModelPart PIN[] = {
    { LIMB(0, 17, 0, 27, 0, -42, 0, 2.5, DYE), SHINY },
    { DISC(0, 18, 27, 12, 9, 0, WHITE), PAINT, GLOW },
};

static const Vec2 ZIGZAG[] = { { -5, 1 },  { -4, 0 },  { -3, 1 },  { -2, 0 }, { -1, 1 }, { 0, 0 },
                               { 1, 1 },   { 2, 0 },   { 3, 1 },   { 4, 0 },  { 5, 1 },  { 5, -1 },
                               { 4, -2 },  { 3, -1 },  { 2, -2 },  { 1, -1 }, { 0, -2 }, { -1, -1 },
                               { -2, -2 }, { -3, -1 }, { -4, -2 }, { -5, -1 } };
/* Someone looks out of it, so that it is not taken for the egg that is a life. */
static const ModelPart WAITING_EGG[] = {
    { OVAL(0, 0, 0, 30, 39, 28, 0xfffaeb), .shape.taper = 0.17, SHINY },
    { PRISM(0, -13, 0, ZIGZAG, 7, 34, 0, DYE), PAINT, SHINY },
    { BALL(0, 40, 0, 14, DYE), PAINT, SHINY },
    { OVAL(0, 10, 26, 19, 10, 14, INK), PAINT },
    { OVAL(7.2, 10, 26, 6, 7, 12, WHITE), PAINT, GLOW, PAIRED },
    { OVAL(6.2, 10.5, 26, 3, 4, 12, INK), PAINT, GLOW, PAIRED },
};
static const Vec2 CHIP[] = { { -1, 0.2 },  { -0.4, 0.9 }, { 0, 0.4 },
                             { 0.7, 0.9 }, { 1, -0.2 },   { 0, -0.8 } };
static const ModelPart SHELL[] = { { PRISM(0, 0, 0, CHIP, 26, 2, 1, 0xfffaeb), BRIGHT } };

static const ModelPart SPRINGBOARD[] = {
    { RING(0, 5, 0, 17, 3.4, SILVER), .turn = { 90, 0, 9 }, SHINY, ROW(4, 0, 10, 0) },
    { DRUM(0, 46, 0, 42, 5, 4, DYE), SHINY },
    { HOOP(0, 51, 0, 28, 5, WHITE), PAINT, BRIGHT },
    { BALL(0, 51, 0, 11, WHITE), PAINT, BRIGHT },
};

static const ArtClip CLIPS[] = {
    { CENTRED("speech", SPEECH) },
    { "emote-wave", .sculpt = wave_hand, .framing = FRAMING_FLAT },
    { CENTRED("emote-come", COME) },
    { CENTRED("emote-wait", WAIT) },
    { CENTRED("emote-help", HELP) },
    { CENTRED("emote-thanks", THANKS) },
    { CENTRED("emote-cheer", CHEER) },
    { CENTRED("ping", PIN) },
    { CENTRED("waiting-egg", WAITING_EGG) },
    { CENTRED("shell", SHELL) },
    { "springboard", STILL(SPRINGBOARD), .framing = FRAMING_STANDING },
};
const ClipList GESTURE_CLIPS = { CLIPS, COUNT(CLIPS) };
