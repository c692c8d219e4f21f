/* Short-lived effects and the icons of the HUD. */
#include "tools/art/catalogue.h"
#include "tools/art/polygons.h"

static const ModelPart HEART[] = {
    { OVAL(10, 3, 0, 22, 34, 20, 0xff3355), .shape.taper = -0.22, ROLL(-33), SHINY, PAIRED,
      .blend = 4 },
    { LIMB(0, -10, 0, 14, 0, -30, 0, 3, 0xff3355), SHINY, MELT(6) },
};
static const ModelPart POINTER[] = { { PRISM(0, 0, 0, ARROW, 40, 7, 6, YELLOW), SHINY } };
static const ModelPart SPARK[] = {
    { PRISM(0, 0, 0, GLINT, 14, 1, 0.5, 0xffe14d), GLOW },
    { BALL(0, 0, 0, 5, WHITE), GLOW, PAINT, .blend = 6 },
};
static const ModelPart BILLOW[] = {
    { BALL(0, 0, 0, 12, WHITE), BRIGHT },
    { BALL(7, -5, 3, 8, WHITE), BRIGHT, MELT(2), PAIRED },
};

static const ModelPart GLUE_BALL[] = {
    { BALL(0, 0, 0, 16, GLUE), SHINY },
    { BALL(0, 14.5, 2, 5, GLUE), SHINY, MELT(5), AROUND(5) },
    { BALL(5, -5, 14, 3.2, GLUE), .lighten = 0.55, PAINT, ROW(2, -11, -2, 0) },
};

static Rgba bubble(ArtTexel texel)
{
    const double x = texel.x - 48;
    const double y = texel.y - 48;
    const double angle = atan2(y, x) / TAU;
    const double r = norm(x, y) / (45.5 + 0.7 * wave(3 * angle + texel.phase));
    const double arc = ease(0.06, 0.02, fabs(r - 0.8));
    const double shine =
        arc * (ease(0.09, 0.05, fabs(angle + 0.37)) + 0.5 * ease(0.07, 0.03, fabs(angle - 0.13)));
    const Rgb film = vec_mix(rgb(CYAN), rgb(0xe9a6ff), 0.4 + 0.4 * wave(angle - texel.phase));
    const double alpha = 0.12 + 0.7 * pow(r, 7) + 0.7 * shine;
    return (Rgba){ rgb_lighten(film, clamp01(shine + 0.6 * ease(0.94, 0.99, r))),
                   r < 1 ? clamp01(alpha) : 0 };
}

/* Throws copies of a table outwards from a shrinking one, until nothing is left. */
static void burst(Model *model, const ClipMoment *moment, PartList list, int count, double distance)
{
    const double t = moment->phase;
    const double size = (1 - t * t) * lerp(0.7, 1, ease(0, 0.3, t));
    if (size <= 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        const Affine ray = affine_roll(moment->stage, 360.0 * i / count + 20 * t);
        const Affine spot = affine_move(ray, 0, lerp(9, distance, sqrt(t)), i % 2 * 5);
        model_add(model, affine_zoom(spot, size * (i % 2 ? 0.7 : 1)), list.parts, list.count);
    }
    if (t < 0.5) {
        const Affine core = affine_zoom(affine_move(moment->stage, 0, 0, 8), 1.8 - 3 * t);
        model_add(model, core, list.parts, list.count);
    }
}

static void sparkle(Model *model, const ClipMoment *moment)
{
    burst(model, moment, (PartList){ SPARK, COUNT(SPARK) }, 8, 40);
}

static void puff(Model *model, const ClipMoment *moment)
{
    burst(model, moment, (PartList){ BILLOW, COUNT(BILLOW) }, 8, 35);
}

static void shot(Model *model, const ClipMoment *moment)
{
    const double tall = 1 + 0.08 * wave(moment->phase);
    MODEL_ADD(model,
              affine_roll(affine_scale(moment->stage, 1 / tall, tall, 1), 72 * moment->phase),
              GLUE_BALL);
}

/* A flash, then a ball of fire that hollows out into a ring of smoke. */
static void blast(Model *model, const ClipMoment *moment)
{
    enum { BILLOWS = 9 };
    static const struct {
        double distance, radius, core;
        Hex edge, middle;
    } STAGES[] = {
        { 8, 9, 30, YELLOW, WHITE },        { 19, 14, 45, ORANGE, 0xfff08a },
        { 27, 17, 34, 0xff6a1e, YELLOW },   { 30, 16, 21, 0xf2451f, 0xffb52e },
        { 33, 13, 9, 0x8a4a3c, ORANGE },    { 36, 9.5, 0, 0x6b625e, 0x9c8f88 },
        { 39, 5.5, 0, 0x8f8884, 0xb8b2ae },
    };
    if (moment->frame >= (int)COUNT(STAGES)) {
        return;
    }
    const double distance = STAGES[moment->frame].distance;
    const double core = STAGES[moment->frame].core;
    const Hex edge = STAGES[moment->frame].edge;
    const Hex middle = STAGES[moment->frame].middle;
    for (int i = 0; i < BILLOWS; i++) {
        const double radius = STAGES[moment->frame].radius * (1 - 0.13 * (i % 3));
        const ModelPart billow[] = {
            { BALL(0, distance, i % 2 * 4, radius, edge), BRIGHT },
            { BALL(0, distance - 0.45 * radius, radius, 0.8 * radius, middle), PAINT, BRIGHT,
              .blend = 5 },
        };
        MODEL_ADD(model, affine_roll(moment->stage, 360.0 * i / BILLOWS + 25 * moment->phase),
                  billow);
    }
    if (core > 0) {
        const ModelPart flash[] = {
            { PRISM(0, 0, 24, GLINT, core, 1, 0.5, 0xffe14d), GLOW, .extra = 1, .spin = 45 },
            { BALL(0, 0, 24, 0.55 * core, 0xffe14d), GLOW, MELT(2) },
            { BALL(0, 0, 30, 0.55 * core, WHITE), GLOW, PAINT, .blend = 0.3 * core },
        };
        MODEL_ADD(model, affine_roll(moment->stage, 90 * moment->phase), flash);
    }
}

static void heart(Model *model, const ClipMoment *moment)
{
    const double size = 0.98 + 0.07 * greater(wave(moment->phase), 0);
    MODEL_ADD(model, affine_scale(moment->stage, size, size, 0.7), HEART);
}

static void arrow(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, affine_move(moment->stage, 0, 2 * wave(moment->phase) - 1, 0), POINTER);
}

static const ArtClip CLIPS[] = {
    { "bubble", .paint = bubble, LOOP(8, 2) },
    { "sparkle", .sculpt = sparkle, .framing = FRAMING_FLAT, HOLD(8, 1) },
    { "puff", .sculpt = puff, .framing = FRAMING_FLAT, HOLD(8, 1) },
    { "shot", .sculpt = shot, .framing = FRAMING_FLAT, LOOP(4, 1) },
    { "blast", .sculpt = blast, .framing = FRAMING_FLAT, HOLD(8, 1) },
    { "heart", .sculpt = heart, .framing = FRAMING_FLAT, LOOP(6, 3) },
    { "arrow", .sculpt = arrow, .framing = FRAMING_FLAT, LOOP(6, 2) },
};
const ClipList EFFECT_CLIPS = { CLIPS, COUNT(CLIPS) };
