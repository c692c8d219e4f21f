/* What players collect. */
#include "tools/art/catalogue.h"
#include "tools/art/polygons.h"

static const ModelPart CHEST[] = {
    { BOX(0, 13, 0, 25, 13, 16, 2, 0xb5622b) },
    { AXLE(0, 27, 0, 16, 25, 2, 0xcc7733), MELT(0) },
    { BOX(0, 9, 0, 26, 0.5, 17, 0, 0x7a3d1a), PAINT, ROW(4, 0, 9.5, 0) },
    { BOX(18, 13, 0, 3.6, 13.3, 17.3, 1.2, GOLD), PAIRED, SHINY },
    { AXLE(18, 27, 0, 17.3, 3.6, 1.2, GOLD), PAIRED, SHINY, MELT(0) },
    { BOX(0, 25, 0, 26.4, 2.3, 17.6, 1.2, GOLD), SHINY, ROW(2, 0, -23, 0) },
    { BOX(0, 22, 18, 6, 7.5, 2, 2, 0xffe268), SHINY },
    { BALL(0, 24, 20, 2.4, INK), PAINT },
    { BOX(0, 20.5, 20, 1.1, 3, 2, 0, INK), PAINT },
};

static const ModelPart EGG[] = {
    { OVAL(0, 0, 0, 19, 25, 19, 0xfffaeb), .shape.taper = 0.17, SHINY },
    { BALL(-8, 8, 15, 5.5, GREEN), PAINT, ROW(2, 18, -16, 1) },
    { BALL(-11, -12, 14, 5, PINK), PAINT, ROW(2, 18, 25, -1) },
    { BALL(-19, -2, 2, 5, YELLOW), PAINT, ROW(2, 18, -18, 10) },
    { BALL(18, 3, 3, 4.5, CYAN), PAINT, ROW(2, -22, 18, 4) },
};

static const Vec2 HEATER[] = { { 0, 1 },        { 0.4, 0.82 },   { 0.82, 0.76 },  { 0.8, 0.05 },
                               { 0.66, -0.4 },  { 0.38, -0.76 }, { 0, -1.02 },    { -0.38, -0.76 },
                               { -0.66, -0.4 }, { -0.8, 0.05 },  { -0.82, 0.76 }, { -0.4, 0.82 } };
static const ModelPart SHIELD[] = {
    { PRISM(0, 0, 0, HEATER, 27, 4, 3, SILVER), SHINY },
    { PRISM(0, 0, 2, HEATER, 21, 4, 3, 0x22a6f5), SHINY },
    { PRISM(0, 1, 5, STAR, 13, 3, 1.5, YELLOW), SHINY },
};

#define MARKED_BOW(mark)                               \
    { PRISM(0, 13, 0, mark, 21, 4, 2, TINT), SHINY },  \
    {                                                  \
        PRISM(0, 13, 3, mark, 13, 2, 0.5, WHITE), GLOW \
    }
static const ModelPart RED_BOW[] = { MARKED_BOW(RED_MARK) };
static const ModelPart GREEN_BOW[] = { MARKED_BOW(GREEN_MARK) };
static const ModelPart BLUE_BOW[] = { MARKED_BOW(BLUE_MARK) };
static const ModelPart BLADE[] = {
    { LIMB(0, -3, -1, 3.4, 0, -33, -1, 3.4, TINT), SHINY },
    { BOX(7, -31, -1, 6, 2.6, 2.6, 1.4, TINT), SHINY, MELT(1), ROW(2, -1, 8, 0) },
};

static const ModelPart GOLD_KEY[] = {
    { RING(0, 15, 0, 10.5, 4.6, TINT), SHINY },
    { LIMB(0, 3, 0, 3.8, 0, -27, 0, 3.8, TINT), SHINY, MELT(2) },
    { BOX(8, -24, 0, 7, 3, 3, 1.6, TINT), SHINY, MELT(1), ROW(2, -1, 9, 0) },
    { HOOP(0, -1, 0, 4.2, 2.2, TINT), .lighten = 0.55, SHINY },
};
static const ModelPart KEY_JEWELS[] = {
    { BALL(0, 30, 0, 4.6, GOLD), SHINY },
    { BALL(14.5, 18, 0, 4.6, GOLD), SHINY, PAIRED },
    { BALL(0, 15, 0, 6.4, RED), SHINY },
};

static const ModelPart TWINKLE[] = { { PRISM(0, 0, 0, GLINT, 11, 1, 0.5, 0xfffbd8), GLOW } };

/* Flashes once, during the half of the loop that begins at `start`. */
static void add_twinkle(Model *model, const ClipMoment *moment, Vector at, double start)
{
    const double size = wave(moment->phase - start);
    if (size > 0.1) {
        const Affine spot = affine_move(moment->stage, at.x, at.y, at.z);
        MODEL_ADD(model, affine_zoom(affine_roll(spot, 90 * moment->phase), size), TWINKLE);
    }
}

static Affine hover(const ClipMoment *moment, double yaw, double roll)
{
    const double t = moment->phase;
    const Affine raised = affine_move(affine_zoom(moment->stage, 1.08), 0, 2.5 * wave(t), 0);
    return affine_roll(affine_yaw(raised, yaw * wave(t + 0.25)), roll);
}

static void treasure(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_zoom(affine_yaw(moment->stage, -20), 1.1), CHEST);
    add_twinkle(model, moment, (Vector){ -22, 48, 32 }, 0);
    add_twinkle(model, moment, (Vector){ 17, 30, 34 }, 0.5);
}

static void egg(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, hover(moment, 18, 9 * wave(moment->phase + 0.25)), EGG);
}

static void shield(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, hover(moment, 30, 0), SHIELD);
    add_twinkle(model, moment, (Vector){ -16, 24, 22 }, 0.1);
}

/* Upright and nearly head on, so that its mark looks as the door's does. */
static void add_key(Model *model, const ClipMoment *moment, PartList bow)
{
    const Affine place = hover(moment, 20, 0);
    model_add(model, place, bow.parts, bow.count);
    MODEL_ADD(model, place, BLADE);
}

static void red_key(Model *model, const ClipMoment *moment)
{
    add_key(model, moment, (PartList){ RED_BOW, COUNT(RED_BOW) });
}

static void green_key(Model *model, const ClipMoment *moment)
{
    add_key(model, moment, (PartList){ GREEN_BOW, COUNT(GREEN_BOW) });
}

static void blue_key(Model *model, const ClipMoment *moment)
{
    add_key(model, moment, (PartList){ BLUE_BOW, COUNT(BLUE_BOW) });
}

static void gold_key(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, hover(moment, 38, -18), GOLD_KEY);
    MODEL_ADD(model, hover(moment, 38, -18), KEY_JEWELS);
    add_twinkle(model, moment, (Vector){ -13, 28, 22 }, 0);
}

static const ArtClip CLIPS[] = {
    { "treasure", .sculpt = treasure, .framing = FRAMING_STANDING, LOOP(10, 2) },
    { "egg", .sculpt = egg, LOOP(10, 2) },
    { "shield", .sculpt = shield, LOOP(10, 2) },
    { "key-red", .sculpt = red_key, .tint = RED, LOOP(10, 2) },
    { "key-green", .sculpt = green_key, .tint = GREEN, LOOP(10, 2) },
    { "key-blue", .sculpt = blue_key, .tint = BLUE, LOOP(10, 2) },
    { "gold-key", .sculpt = gold_key, .tint = GOLD, LOOP(10, 2) },
};
const ClipList PICKUP_CLIPS = { CLIPS, COUNT(CLIPS) };
