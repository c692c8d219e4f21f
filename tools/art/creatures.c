/* The enemies that are seen from every side. */
#include "tools/art/catalogue.h"
#include "tools/art/shared_parts.h"

enum { PLUMAGE = 0x9d55f0, SCALES = 0xf5502e, GORE = 0x4a0d18 };

static const ModelPart MILD_EYE[] = {
    { OVAL(0, 0, 0, 6, 7, 5, WHITE), BRIGHT },
    { OVAL(-0.6, 0, 4.6, 3.2, 4, 3, INK), PAINT, SHINY },
};

static const ModelPart DOZER[] = {
    { BOX(0, 14, 31, 26, 14, 5, 2, STEEL), SHINY },
    { AXLE(0, 16, 46, 15, 30, 0, 0xc3ccd8), CUT },
    { BOX(0, 27, 31, 28, 3, 8, 0, RED), PAINT },
    { LIMB(-20, 3.5, 34, 3.4, -20, 2, 42, 0.5, SILVER), ROW(5, 10, 0, 0) },
    { LIMB(12, 17, 10, 2.6, 12, 14, 28, 2.6, IRON), PAIRED },
};
static const ModelPart DOZER_BODY[] = {
    { BOX(0, 25, -5, 17, 9, 22, 4, ORANGE), SHINY },
    { BOX(0, 22, -27, 10, 1, 3, 0, COAL), PAINT, ROW(3, 0, 3.6, 0) },
    { BOX(0, 42, -9, 15, 13, 13, 4, ORANGE), SHINY },
    { BOX(0, 45, -9, 17, 5.5, 7.5, 2, 0x7fd6f2), PAINT, SHINY },
    { BOX(0, 45, -22, 10, 5.5, 3, 2, 0x7fd6f2), PAINT, SHINY },
    { BOX(0, 55, -9, 17, 2, 15, 2, COAL) },
    { BALL(0, 59, -9, 4.4, 0xff3322), SHINY },
    { LIMB(13, 30, -25, 2.6, 13, 60, -26, 2.8, IRON), SHINY },
};

static const ModelPart BIRD[] = {
    { OVAL(0, -2, -4, 15, 15, 20, PLUMAGE) },
    { BALL(0, 7, 11, 13, PLUMAGE), MELT(5) },
    { OVAL(0, -11, 7, 11, 10, 16, 0xe9d2ff), PAINT, .blend = 2 },
    { LIMB(0, 4, 22, 5.6, 0, 0, 38, 0.6, GOLD), SHINY },
    { LIMB(0, -1, 21, 3.6, 0, -6, 31, 0.6, ORANGE) },
    { LIMB(0, 18, 12, 3.4, 0, 28, 4, 0.8, RED), ROW(3, 0, -2, -5) },
    { OVAL(0, 4, -29, 4, 2.6, 12, 0x5b2aa6), .turn = { 28, 0, 0 } },
    { OVAL(7, 2, -27, 4, 2.6, 11, RED), .turn = { 20, -28, 0 }, PAIRED },
    { LIMB(6, -15, -2, 2, 6, -22, -6, 2.4, ORANGE), PAIRED },
};
static const ModelPart WING[] = {
    { OVAL(12, 0, 2, 16, 3.2, 9, PLUMAGE) },
    { OVAL(22, 0, 3, 11, 2.4, 4, 0x5b2aa6), .turn = { 0, 14, 0 }, MELT(1), ROW(3, -4, 0, -5.5) },
};

static const ModelPart FISH[] = {
    { OVAL(0, 0, 4, 15, 21, 26, SCALES), SHINY },
    { OVAL(0, -17, 6, 16, 11, 26, 0xffd98a), PAINT, .blend = 4 },
    { BOX(0, 10, -12, 18, 14, 1.5, 0, 0xb82a24), PAINT, ROW(2, 0, 0, 8) },
    { OVAL(0, -6, 27, 17, 6.5, 14, GORE), CUT },
    { LIMB(3, -12, 24, 2.4, 3, -5, 26, 0.3, WHITE), BRIGHT, PAIRED, ROW(2, 5, 0.5, -4.5) },
    { LIMB(0.1, 0, 28, 2.2, 0.1, -5, 28.5, 0.3, WHITE), BRIGHT, PAIRED, ROW(2, 6.5, 0, -3) },
    { LIMB(0, 18, 10, 4, 0, 31, 1, 0.6, 0x8f1f3c), ROW(3, 0, -2.5, -8), .blend = 3 },
};
static const ModelPart TAIL[] = {
    { OVAL(0, 7, -11, 2.6, 6, 13, 0x8f1f3c), .turn = { 45, 0, 0 } },
    { OVAL(0, -7, -11, 2.6, 6, 13, 0x8f1f3c), .turn = { -45, 0, 0 }, MELT(3) },
};
static const ModelPart FIN[] = { { OVAL(7, -2, 0, 9, 5, 1.8, GOLD), ROLL(-25) } };

static const ModelPart WASP[] = {
    { OVAL(0, -6, -15, 13, 13, 18, YELLOW), .turn = { -24, 0, 0 }, SHINY },
    { BOX(0, -4, -10, 16, 18, 2.2, 0, INK), .turn = { -24, 0, 0 }, PAINT, SHINY,
      ROW(3, 0, -3.8, -8.4) },
    { LIMB(0, -13, -29, 3.4, 0, -23, -39, 0.3, RED), SHINY },
    { BALL(0, 2, 4, 10.5, 0x4a3320) },
    { BALL(0, 5, 19, 12, YELLOW), SHINY },
    { RING(0, -7.5, 28, 5, 1, INK), ARC(110), ROLL(180), PAINT },
    { LIMB(4, 15, 20, 1.1, 8, 25, 26, 1, INK), PAIRED },
    { BALL(8, 25, 26, 2.4, RED), PAIRED, SHINY },
    { LIMB(6, -5, 8, 1.4, 9, -16, 10, 1.1, INK), PAIRED, ROW(2, 0, 0, -6) },
};
static const ModelPart WASP_WING[] = {
    { OVAL(15, 0, -3, 16, 1.4, 8, 0xe2f7ff), .turn = { 35, 0, 0 }, BRIGHT },
    { OVAL(15, 0, -3, 11, 6, 1, 0xa5d8ee), PAINT, BRIGHT },
};

static const ModelPart BLOB[] = {
    { OVAL(0, 20, 0, 25, 23, 24, TINT), .shape.taper = 0.14, SHINY },
    { OVAL(0, 5, 0, 30, 7, 28, TINT), MELT(6), SHINY },
    { BOX(0, -10, 0, 40, 10, 40, 0, TINT), CUT },
    { BALL(9, 28, -20, 5, TINT), .lighten = 0.4, PAINT, ROW(2, -19, -12, -3) },
};
static const ModelPart BLOB_CALM[] = {
    { RING(0, 20, 24, 6.5, 1.2, 0x14522a), ARC(110), PAINT },
    { BALL(15, 17, 20, 3.6, PINK), PAINT, .blend = 3, PAIRED },
    { BALL(-9, 43, -3, 5, TINT), .lighten = 0.3, SHINY },
    { BALL(-1, 50, -5, 3, TINT), .lighten = 0.3, SHINY },
};
static const ModelPart BLOB_RAGE[] = {
    { OVAL(0, 13, 25, 15, 7.5, 10, GORE), CUT },
    { LIMB(3.5, 20, 22, 3, 3.5, 13, 24, 0.3, WHITE), BRIGHT, PAIRED, ROW(2, 6.5, -1.3, -1.5) },
    { LIMB(-7, 6, 25, 2.4, -7, 11, 25.5, 0.3, WHITE), BRIGHT, ROW(3, 7, 0, 0) },
};
static const ModelPart BLOB_SPINES[] = {
    { LIMB(19, 9, 0, 5, 33, 15, 0, 0.4, 0xffe9a8), .extra = 4, .spin = 32.5 },
};

static void bulldozer(Model *model, const ClipMoment *moment)
{
    const Affine ground = affine_move(moment->stage, 0, 0, -3);
    const Affine body = affine_move(ground, 0, 0.8 * wave(moment->phase), 0);
    MODEL_ADD(model, ground, DOZER);
    MODEL_ADD(model, body, DOZER_BODY);
    add_glare(model, body, (Vector){ 7.5, 43, 4 }, 14);
    add_tracks(model, ground, moment->phase);
}

static void bird(Model *model, const ClipMoment *moment)
{
    const double flap = wave(moment->phase);
    const Affine body = affine_move(moment->stage, 0, -2.5 * flap, 0);
    MODEL_ADD(model, body, BIRD);
    add_glare(model, body, (Vector){ 7, 11, 18 }, 32);
    add_pair(model, body, (PartList){ WING, COUNT(WING) }, (Vector){ 11, 4, -3 }, 0,
             12 + 48 * flap);
}

static void fish(Model *model, const ClipMoment *moment)
{
    const double beat = wave(moment->phase);
    const Affine body =
        affine_yaw(affine_move(affine_zoom(moment->stage, 1.12), 0, -3, 4), -5 * beat);
    MODEL_ADD(model, body, FISH);
    add_glare(model, body, (Vector){ 9, 8, 19 }, 42);
    MODEL_ADD(model, affine_yaw(affine_move(body, 0, 0, -18), 32 * beat), TAIL);
    add_pair(model, body, (PartList){ FIN, COUNT(FIN) }, (Vector){ 13, -6, 4 }, 40 + 20 * beat, 0);
}

static void wasp(Model *model, const ClipMoment *moment)
{
    const Affine body = affine_move(moment->stage, 0, 1.5 * wave(moment->phase) - 2, 3);
    MODEL_ADD(model, body, WASP);
    add_glare(model, body, (Vector){ 6.5, 8, 25.5 }, 30);
    add_pair(model, body, (PartList){ WASP_WING, COUNT(WASP_WING) }, (Vector){ 4, 10, 1 }, 25,
             moment->frame % 2 ? 22 : 62);
}

static Affine wobble(const ClipMoment *moment, double amount)
{
    const double tall = 1 + amount * wave(moment->phase);
    return affine_scale(moment->stage, 1 / sqrt(tall), tall, 1 / sqrt(tall));
}

static void slime(Model *model, const ClipMoment *moment)
{
    const Affine body = wobble(moment, 0.13);
    MODEL_ADD(model, body, BLOB);
    MODEL_ADD(model, body, BLOB_CALM);
    add_pair(model, body, (PartList){ MILD_EYE, COUNT(MILD_EYE) }, (Vector){ 9, 27, 18.5 }, 22, 0);
}

static void slime_angry(Model *model, const ClipMoment *moment)
{
    const Affine body = affine_zoom(wobble(moment, 0.04), 1.1);
    MODEL_ADD(model, body, BLOB);
    MODEL_ADD(model, body, BLOB_RAGE);
    add_glare(model, body, (Vector){ 9, 28, 17.5 }, 22);
    for (int i = 0; i < 2; i++) {
        const Affine ridge = affine_pitch(affine_move(body, 0, 20, 0), -55.0 * i);
        MODEL_ADD(model, ridge, BLOB_SPINES);
    }
}

static const ArtClip CLIPS[] = {
    { WALKER("bulldozer", bulldozer), LOOP(4, 1) },
    { "bird", .sculpt = bird, .turns = true, LOOP(8, 1) },
    { "fish", .sculpt = fish, .turns = true, LOOP(6, 2) },
    { "wasp", .sculpt = wasp, .turns = true, LOOP(4, 1) },
    { WALKER("slime", slime), .tint = 0x6fe05a, LOOP(6, 2) },
    { WALKER("slime-angry", slime_angry), .tint = 0xd9264f, LOOP(4, 2) },
};
const ClipList CREATURE_CLIPS = { CLIPS, COUNT(CLIPS) };
