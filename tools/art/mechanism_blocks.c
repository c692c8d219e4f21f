/* Solid blocks that do something, modelled in relief. */
#include "tools/art/catalogue.h"
#include "tools/art/pattern.h"
#include "tools/art/polygons.h"

static const ModelPart BOLTS[] = { { BALL(26, 26, 0, 2.4, SILVER), AROUND(4), SHINY } };
/* A warning band along the top, whose stripes carry on into the next block. */
static const ModelPart HAZARD_BAND[] = {
    { BOX(0, 25, 0, 40, 7, 2, 1, YELLOW) },
    { BOX(-32, 25, 0, 2.9, 14, 4, 0, COAL), ROLL(-45), PAINT, ROW(5, 16, 0, 0) },
};

static const ModelPart SPIKE_TOP[] = {
    { DISC(14, 14, 0, 11.5, 1, 0.5, 0xc92f2f), AROUND(4) },
    { SHARD(14, 14, 0, 8.5, 12, SILVER), .turn = { 90, 0, 0 }, AROUND(4) },
};
static const ModelPart SPIKE_SIDE[] = {
    { LIMB(-21, -16, 0, 6.5, -21, 15, 2, 0.4, SILVER), SHINY, ROW(4, 14, 0, 0) },
    { BOX(0, 13, 0, 40, 6, 9, 0, RED), PAINT },
    { BOX(0, -24, 0, 40, 8, 8, 2, IRON) },
};
static const ModelPart SPRING_TOP[] = {
    { DISC(0, 0, 0, 26, 3, 2.5, RED), SHINY },
    { RING(0, 0, 3, 19, 2.4, WHITE), PAINT },
    { PRISM(0, 0, 3, ARROW, 12, 1.4, 1, WHITE) },
};
static const ModelPart SPRING_SIDE[] = {
    { LIMB(-18, -13, 0, 2.6, 18, -18, 0, 2.6, STEEL), ROW(4, 0, 11, 0) },
    { LIMB(-18, -24, 4, 3.2, 18, -18, 4, 3.2, SILVER), SHINY, ROW(4, 0, 11, 0) },
    { BOX(0, 26, 0, 34, 7, 9, 3, RED), SHINY },
    { BOX(0, -28, 0, 34, 5, 9, 2, STEEL) },
};

static const ModelPart FAN_WELL[] = {
    { DISC(0, 0, 0, 27, 1, 0, COAL), PAINT },
    { RING(0, 0, 1, 27, 2.4, SILVER), SHINY },
    { BALL(0, 0, 4, 6, ORANGE), SHINY },
};
static const ModelPart FAN_BLADES[] = {
    { OVAL(2, 14, 4, 7.5, 10.5, 1.5, 0xbfe9ff), .turn = { 0, 22, -18 }, AROUND(4), SHINY },
};
static const ModelPart LOUVRES[] = {
    { BOX(0, 0, 0, 22, 21, 1, 0, COAL), PAINT },
    { BOX(0, -16, 1, 22, 2.6, 2, 1.6, SILVER), ROW(5, 0, 8, 0) },
};
static const ModelPart EMITTER[] = {
    { BOX(0, 21, 0, 4, 6, 2.5, 1.5, YELLOW), AROUND(4) },
    { RING(0, 0, 2, 16, 4, SILVER), SHINY },
    { DISC(0, 0, 0, 14, 2, 0, 0x21a8ff), GLOW },
    { BALL(0, 0, 2, 7, WHITE), PAINT, GLOW, .blend = 9 },
};

static const ModelPart DOOR[] = {
    { BOX(0, 30, 0, 34, 3.6, 3, 1.5, TINT), .lighten = -0.6, AROUND(4) },
    { BALL(21, 21, 0, 2.4, TINT), .lighten = 0.6, AROUND(4), SHINY },
};
#define MARKED_LOCK(mark)                                                                       \
    { PRISM(0, 0, 0, mark, 23, 2, 1, INK) }, { PRISM(0, 0, 2, mark, 19, 2, 0.5, WHITE), GLOW }, \
        { DISC(0, 1, 4, 2.8, 2, 0, INK), PAINT },                                               \
    {                                                                                           \
        PRISM(0, -4, 4, TOOTH, 4.5, 2, 0, INK), PAINT                                           \
    }
static const ModelPart RED_LOCK[] = { MARKED_LOCK(RED_MARK) };
static const ModelPart GREEN_LOCK[] = { MARKED_LOCK(GREEN_MARK) };
static const ModelPart BLUE_LOCK[] = { MARKED_LOCK(BLUE_MARK) };
static const ModelPart SUNBURST[] = {
    { PRISM(0, 19, 0, TOOTH, 6.5, 1.6, 1, 0xfff0a8), AROUND(12) },
    { DISC(0, 0, 0, 16, 3, 2, 0xd92f45), SHINY },
    { LIMB(0, 4, 3, 5.2, 0, 3.9, 3, 5.2, INK), PAINT },
    { PRISM(0, -5, 3, TOOTH, 8, 2, 0, INK), PAINT },
};
static const ModelPart CHEST_EMBLEM[] = {
    { BOX(0, -6, 0, 18, 8, 3, 1.5, 0xb5622b) },
    { BOX(0, 6, -3, 18, 9, 6.5, 6, 0xcc7733), MELT(0) },
    { BOX(11.5, 0, 0, 2.4, 16, 6, 0, GOLD), PAINT, PAIRED },
    { BOX(0, 1.5, 1, 19, 1.7, 3.5, 1, GOLD), ROW(2, 0, -15, 0) },
    { BOX(0, -0.5, 3, 4, 5, 3, 1.5, 0xffe268), SHINY },
    { OVAL(0, -0.5, 6, 1.4, 2.4, 2, INK), PAINT },
};

static const ModelPart PORTAL[] = {
    { RING(0, 0, 1, 26, 3, SILVER), SHINY },
    { BALL(25.5, 25.5, 0, 3.6, TINT), .lighten = 0.7, GLOW, AROUND(4) },
    { DISC(0, 0, 0, 25, 1, 0, TINT), .lighten = -0.8, GLOW },
    { BALL(0, 0, 1, 13, TINT), PAINT, GLOW, .blend = 18 },
};
static const ModelPart VORTEX[] = {
    { RING(0, 11, 1, 11, 2.2, TINT), .lighten = 0.6, ARC(170), ROLL(90), PAINT, GLOW, AROUND(3) },
};
/* A teleporter's number, as on a die. */
#define DIE                                \
    {                                      \
        DISC(0, 0, 2, 19, 1, 0, INK), GLOW \
    }
#define PIP(x, y) DISC(x, y, 4, 6, 1, 0, WHITE), GLOW
static const ModelPart ONE[] = { DIE, { PIP(0, 0) } };
static const ModelPart TWO[] = { DIE, { PIP(9, 0), PAIRED } };
static const ModelPart THREE[] = { DIE, { PIP(0, 10), AROUND(3) } };
static const ModelPart FOUR[] = { DIE, { PIP(8, 8), AROUND(4) } };

static const ModelPart LIFT_TOP[] = {
    { BOX(0, 0, 0, 22, 22, 1.6, 1.5, STEEL) },
    { BOX(0, -14, 1.4, 16, 1.2, 1, 0.9, SILVER), ROW(5, 0, 7, 0) },
};
static const ModelPart LIFT_SIDE[] = {
    { BOX(0, -7, 0, 23, 17, 1.5, 1.5, IRON) },
    { PRISM(-10, -7, 2, ARROW, 10, 1, 0.6, CYAN), GLOW },
    { PRISM(10, -7, 2, ARROW, 10, 1, 0.6, CYAN), GLOW, ROLL(180) },
};

static const Vec2 CHEVRON[] = { { -0.55, 1 },  { -0.05, 1 },  { 0.55, 0 },
                                { -0.05, -1 }, { -0.55, -1 }, { 0.05, 0 } };
static const ModelPart RAILS[] = {
    { BOX(0, 29, 0, 40, 4, 3, 1.5, STEEL), ROW(2, 0, -58, 0) },
    { BALL(-24, 28, 2.4, 1.6, SILVER), PAIRED, ROW(2, 0, -56, 0) },
};
static const ModelPart BELT[] = {
    { PRISM(-64, 0, 0, CHEVRON, 17, 1, 0.8, YELLOW), ROW(4, 32, 0, 0) },
};

static const ModelPart CRUSHER[] = {
    { OVAL(12, 3, 0, 7, 5.5, 1.5, 0xff4a2e), GLOW, PAIRED },
    { BOX(12, 8.5, 1, 10.5, 2.8, 2.5, 1, COAL), ROLL(20), PAIRED },
    { BOX(0, -24, 0, 40, 9, 0.6, 0, INK) },
    { PRISM(-24, -20, 1, TOOTH, 10.5, 2, 1, SILVER), ROLL(180), ROW(4, 16, 0, 0) },
    { BOX(0, -12, 0, 40, 2.4, 3.6, 1, STEEL) },
};

static void fan(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_roll(moment->stage, -90 * moment->phase), FAN_BLADES);
}

static void vortex(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_roll(moment->stage, -120 * moment->phase), VORTEX);
}

static void conveyor(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_move(moment->stage, 32 * moment->phase, 0, 0), BELT);
}

#define TELEPORTER(name, hex, pips) \
    RELIEF(name, hex), BASE(PORTAL), STILL(pips), .sculpt = vortex, LOOP(6, 2)

static const ArtClip CLIPS[] = {
    { RELIEF("spike-top", COAL), STILL(SPIKE_TOP) },
    { RELIEF("spike-side", COAL), BASE(HAZARD_BAND), STILL(SPIKE_SIDE) },
    { RELIEF("spring-top", STEEL), BASE(BOLTS), STILL(SPRING_TOP) },
    { RELIEF("spring-side", COAL), STILL(SPRING_SIDE) },
    { RELIEF("fan", 0x6f97bd), BASE(FAN_WELL), STILL(BOLTS), .sculpt = fan, LOOP(4, 1) },
    { RELIEF("fan-side", 0x6f97bd), BASE(LOUVRES), STILL(BOLTS) },
    { RELIEF("emitter", IRON), BASE(BOLTS), STILL(EMITTER) },
    { RELIEF("door-red", RED), BASE(DOOR), STILL(RED_LOCK) },
    { RELIEF("door-green", GREEN), BASE(DOOR), STILL(GREEN_LOCK) },
    { RELIEF("door-blue", BLUE), BASE(DOOR), STILL(BLUE_LOCK) },
    { RELIEF("door-treasure", 0x7a4fc4), BASE(DOOR), STILL(CHEST_EMBLEM) },
    { RELIEF("door-gold", GOLD), BASE(DOOR), STILL(SUNBURST) },
    { TELEPORTER("teleporter-1", 0x1fb8e8, ONE) },
    { TELEPORTER("teleporter-2", 0xe845c4, TWO) },
    { TELEPORTER("teleporter-3", ORANGE, THREE) },
    { TELEPORTER("teleporter-4", 0x4cc932, FOUR) },
    { RELIEF("lift-top", 0xffb52e), BASE(BOLTS), STILL(LIFT_TOP) },
    { RELIEF("lift-side", STEEL), BASE(HAZARD_BAND), STILL(LIFT_SIDE) },
    { RELIEF("conveyor", 0x434859), STILL(RAILS), .sculpt = conveyor, LOOP(8, 1) },
    { RELIEF("crusher", 0x6f788c), BASE(HAZARD_BAND), STILL(CRUSHER) },
};
const ClipList MECHANISM_CLIPS = { CLIPS, COUNT(CLIPS) };
