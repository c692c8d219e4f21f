/* The mines, which share a spiked shell and a glare. */
#include "tools/art/catalogue.h"

static const ModelPart SHELL[] = {
    { BALL(0, 0, 0, 20, TINT), SHINY },
    { OVAL(8, 2, 18, 5.6, 5, 8, 0xff3322), PAINT, GLOW, PAIRED },
    { OVAL(7, 1.5, 18, 2.2, 2.6, 8, 0xffee88), PAINT, GLOW, PAIRED },
    { BOX(7, 7.2, 18, 9, 3, 8, 0, TINT), ROLL(26), PAINT, PAIRED },
    { BOX(-6, -7.5, 17, 1.5, 2.2, 6, 0.5, WHITE), BRIGHT, PAINT, ROW(4, 4, 0, 0) },
};
static const ModelPart SPIKES[] = {
    { LIMB(0, 18, 0, 5.4, 0, 33, 0, 0.4, SILVER), SHINY, AROUND(8) },
    { RING(0, 0, 0, 32, 5, RED), PAINT },
};
static const ModelPart CROWN[] = {
    { LIMB(18, 0, 0, 5.4, 34, 0, 0, 0.4, SILVER), SHINY, .extra = 4, .spin = 45 },
    { RING(0, 0, 0, 33, 5, RED), PAINT },
    { DRUM(0, -18, 0, 23, 4, 2, YELLOW) },
    { BOX(-21, -18, 14, 2.6, 9, 14, 0, COAL), ROLL(-35), PAINT, ROW(5, 10.5, 0, 0) },
};
static const ModelPart CHAIN[] = {
    { RING(0, -3, 0, 3.6, 1.5, STEEL), ROW(2, 0, -13, 0) },
    { LIMB(0, -6, 2, 1.7, 0, -13, 2, 1.7, SILVER), ROW(2, 0, -13, 0) },
};

static const ModelPart SLEEPER[] = {
    { BALL(0, 0, 0, 20, TINT), SHINY },
    { RING(8, 5, 18, 4.6, 1.1, CREAM), ARC(130), PAINT, BRIGHT, PAIRED },
    { OVAL(0, -8, 18, 2.6, 3, 8, INK), PAINT },
};
static const ModelPart AERIAL[] = {
    { LIMB(0, 18, 0, 1.6, 0, 33, 0, 1.2, STEEL) },
    { DRUM(0, 19.5, 0, 6, 2.2, 1.2, GOLD), SHINY },
};
static const Vec2 LETTER_Z[] = { { -0.8, 1 },    { 0.8, 1 },    { 0.8, 0.55 }, { -0.1, -0.55 },
                                 { 0.8, -0.55 }, { 0.8, -1 },   { -0.8, -1 },  { -0.8, -0.55 },
                                 { 0.1, 0.55 },  { -0.8, 0.55 } };
static const ModelPart SNORE[] = { { PRISM(0, 0, 0, LETTER_Z, 6, 1, 0.5, WHITE), GLOW } };

/* Flushes red on the beat, as a warning. */
static void add_shell(Model *model, Affine frame, double phase)
{
    const double beat = greater(wave(phase), 0);
    const ModelPart flush = { BALL(0, 22, 4, 5 + 7 * beat, 0xff3322), PAINT, .blend = 9 };
    MODEL_ADD(model, affine_zoom(frame, 1 + 0.04 * beat), SHELL);
    model_add(model, frame, &flush, 1);
}

static void mine(Model *model, const ClipMoment *moment)
{
    add_shell(model, moment->stage, moment->phase);
    MODEL_ADD(model, moment->stage, CROWN);
}

static void hanging_mine(Model *model, const ClipMoment *moment)
{
    const Affine hook = affine_roll(affine_move(moment->stage, 0, 46, 0), 6 * wave(moment->phase));
    const Affine ball = affine_move(hook, 0, -48, 0);
    MODEL_ADD(model, hook, CHAIN);
    add_shell(model, ball, moment->phase);
    MODEL_ADD(model, affine_roll(ball, 22.5), SPIKES);
}

static void moving_mine(Model *model, const ClipMoment *moment)
{
    add_shell(model, moment->stage, moment->phase);
    MODEL_ADD(model, affine_zoom(affine_roll(moment->stage, -90 * moment->phase), 1.06), SPIKES);
}

static void add_aerial(Model *model, Affine frame, bool lit)
{
    const ModelPart lamp = { BALL(0, 36, 0, lit ? 6 : 4.5, lit ? 0xffee55 : 0xa82424),
                             .finish = lit ? FINISH_GLOW : FINISH_SHINY };
    MODEL_ADD(model, frame, AERIAL);
    model_add(model, frame, &lamp, 1);
}

/* Its spikes are drawn in, but still show. */
static void sleeping_mine(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const Affine ball = affine_roll(affine_zoom(moment->stage, 1 + 0.025 * wave(t)), 12);
    MODEL_ADD(model, ball, SLEEPER);
    MODEL_ADD(model, affine_zoom(affine_roll(ball, 22.5), 0.86), SPIKES);
    add_aerial(model, ball, false);
    const Affine snore = affine_move(moment->stage, 21 + 10 * t, 24 + 15 * t, 12);
    MODEL_ADD(model, affine_zoom(snore, 0.7 + 0.7 * t), SNORE);
}

static void homing_mine(Model *model, const ClipMoment *moment)
{
    const Affine ball = affine_roll(moment->stage, 7 * wave(moment->phase));
    add_shell(model, ball, moment->phase);
    MODEL_ADD(model, affine_zoom(affine_roll(ball, 22.5), 1.1), SPIKES);
    add_aerial(model, ball, moment->phase < 0.5);
}

static const ArtClip CLIPS[] = {
    { "mine", .sculpt = mine, .framing = FRAMING_STANDING, .tint = 0x3a3f52, LOOP(6, 2) },
    { "hanging-mine", .sculpt = hanging_mine, .tint = 0x3a3f52, LOOP(10, 3) },
    { "moving-mine", .sculpt = moving_mine, .tint = 0x5e2440, LOOP(8, 1) },
    { "homing-mine", .sculpt = sleeping_mine, .tint = 0x24665e, LOOP(5, 6) },
    { "homing-mine-awake", .sculpt = homing_mine, .tint = 0x24665e, LOOP(4, 2) },
};
const ClipList MINE_CLIPS = { CLIPS, COUNT(CLIPS) };
