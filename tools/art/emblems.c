/* What a hub shows at its portals: medals, and the reasons why one is shut. */
#include "tools/art/catalogue.h"
#include "tools/art/polygons.h"

/* Only an icon: in the world, a portal is built of stones. */
static const ModelPart PORTAL[] = {
    { BOX(0, 2.5, 0, 37, 2.5, 11, 2, CREAM) },
    { BOX(28, 24, 0, 6, 20, 7, 2, CREAM), PAIRED },
    { RING(0, 43, 0, 28, 6.2, GOLD), .shape.gap = 90, ROLL(180), SHINY },
    { BOX(0, 24, 0, 23, 21, 1, 0, PURPLE), GLOW },
    { DISC(0, 43, 0, 23, 1, 0, PURPLE), GLOW, MELT(0) },
    { OVAL(0, 32, 0, 13, 20, 15, 0xffeaff), GLOW, PAINT, .blend = 14 },
};

static const ModelPart MEDAL[] = {
    { BOX(11, 27, -4, 8.5, 17, 1.5, 1, TINT), ROLL(-24), PAIRED },
    { BOX(11, 27, -4, 2.2, 18, 4, 0, WHITE), ROLL(-24), PAINT, PAIRED },
    { DISC(0, -13, 0, 31, 3, 2, GOLD), SHINY },
    { RING(0, -13, 3, 28.5, 2.8, YELLOW), SHINY },
};
static const Vec2 PENNANT[] = {
    { -0.6, 1 }, { 1, 0.42 }, { -0.3, -0.1 }, { -0.3, -1 }, { -0.6, -1 }
};
static const ModelPart FINISHED[] = { { PRISM(0, -13, 4, PENNANT, 19, 2, 1, 0x1e9e34), BRIGHT } };
static const ModelPart UNHURT[] = {
    { OVAL(5.5, -10, 4, 10, 15, 4, RED), .shape.taper = -0.22, ROLL(-36), BRIGHT, PAIRED,
      .blend = 2 },
    { LIMB(0, -18, 2, 6, 0, -29, 3, 1.5, RED), BRIGHT, MELT(3) },
};
static const ModelPart SWIFT[] = {
    { DISC(0, -14, 4, 18, 2, 1, 0x1c62d8), BRIGHT },
    { BOX(0, 6, 4, 5, 3, 2, 1, 0x1c62d8), BRIGHT, MELT(1) },
    { DISC(0, -14, 6, 13.5, 3, 0, WHITE), PAINT, GLOW },
    { LIMB(0, -14, 6, 2.4, 6.5, -6, 6, 1.6, INK), PAINT },
};

static const ModelPart PADLOCK[] = {
    { RING(0, 14, 0, 19, 6, SILVER), SHINY },
    { BOX(0, -15, 2, 32, 25, 9, 7, GOLD), SHINY },
    { BALL(0, -9, 11, 7.5, INK), PAINT },
    { LIMB(0, -11, 11, 3, 0, -27, 11, 4.5, INK), PAINT },
};

static const ModelPart FRIEND[] = {
    { OVAL(0, 0, 0, 21, 27, 16, YELLOW), .shape.taper = 0.15 },
    { RING(0, 0, 14, 12, 1.6, INK), ARC(110), PAINT },
    { OVAL(7, 7, 13, 6.5, 8, 5, WHITE), BRIGHT, PAIRED },
    { OVAL(6.5, 6.5, 18, 3.3, 4.4, 3, INK), PAINT, PAIRED },
    { OVAL(0, 29, 0, 3, 6, 3, ORANGE) },
    { OVAL(4.5, 27, 0, 2.5, 5, 2.5, ORANGE), ROLL(-42), PAIRED, MELT(1) },
};

static void friends(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_roll(affine_move(moment->stage, -21, 0, -14), -7), FRIEND);
    MODEL_ADD(model, affine_roll(affine_move(moment->stage, 20, -6, 14), 7), FRIEND);
}

static void face(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_zoom(affine_move(moment->stage, 0, -6, 0), 1.45), FRIEND);
}

static const ModelPart QUESTION[] = {
    { RING(0, 19, 0, 17, 7, TINT), .shape.gap = 52, ROLL(128), SHINY },
    { LIMB(3, 2, 0, 7, 0, -11, 0, 6.5, TINT), SHINY, MELT(2) },
    { BALL(0, -33, 0, 8.5, TINT), SHINY },
};

#define AWARD(name, table, ribbon) CENTRED(name, table), BASE(MEDAL), .tint = (ribbon)

static const ArtClip CLIPS[] = {
    { "portal", STILL(PORTAL), .framing = FRAMING_STANDING },
    { AWARD("medal-finished", FINISHED, GREEN) },
    { AWARD("medal-unhurt", UNHURT, RED) },
    { AWARD("medal-par", SWIFT, BLUE) },
    { CENTRED("padlock", PADLOCK) },
    { "friends", .sculpt = friends, .framing = FRAMING_FLAT },
    { "face", .sculpt = face, .framing = FRAMING_FLAT },
    { CENTRED("question", QUESTION), .tint = SILVER },
};
const ClipList EMBLEM_CLIPS = { CLIPS, COUNT(CLIPS) };
