/* Blupi with his hands busy: at a crate, at something on the floor, and on a bar. */
#include "tools/art/blupi.h"
#include "tools/art/catalogue.h"

static void crouch(Model *model, const ClipMoment *moment)
{
    const double low = lerp(0.55, 1, moment->phase);
    const PuppetPose pose = {
        .stretch = -0.27 * low, .bob = -3 * low, .lean = 9 * low, .tuft = 55 * low
    };
    blupi_sculpt_evenly(model, moment, pose, (Limbs){ .grip = { 14, lerp(0, 4, low), 9 } });
}

static Limbs shove(double t)
{
    return (Limbs){ .grip = { 12, -1 + wave(t), 22 },
                    .reach = 5.5 * wave(t) - 8,
                    .lift = 2.5 * greater(wave(t + 0.25), 0) + 1,
                    .point = 16 - 14 * wave(t) };
}

static void push(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const PuppetPose pose = { .stretch = -0.03,
                              .bob = 0.7 * wave(2 * t),
                              .lean = 17,
                              .sway = -3 * wave(t),
                              .tuft = 10 * wave(2 * t),
                              .mouth = MOUTH_GRIT };
    blupi_sculpt_by_turns(model, moment, pose, shove);
}

static Limbs heave(double t)
{
    return (Limbs){ .grip = { 10, -7, 23 },
                    .reach = 5 - 4.5 * wave(t),
                    .lift = 2.5 * greater(wave(t + 0.25), 0),
                    .point = -14 + 12 * wave(t) };
}

/* He faces the crate, and walks backwards. */
static void pull(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const PuppetPose pose = { .stretch = -0.03,
                              .bob = 0.7 * wave(2 * t) - 1,
                              .lean = -19,
                              .sway = 3 * wave(t),
                              .tuft = 15 + 10 * wave(2 * t),
                              .eyes = EYES_WINCING,
                              .mouth = MOUTH_GRIT };
    blupi_sculpt_by_turns(model, moment, pose, heave);
}

static Limbs fiddle(double t)
{
    return (Limbs){ .grip = { 7 + 2 * wave(t + 0.25), -11 + 4 * wave(t), 20 }, .reach = -2 };
}

static void use(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const PuppetPose pose = { .stretch = -0.08,
                              .bob = -1,
                              .lean = 12,
                              .twist = 6 * wave(t),
                              .tuft = -12 * wave(t),
                              .mouth = MOUTH_LAUGH };
    blupi_sculpt_by_turns(model, moment, pose, fiddle);
}

/* His hands must stay at the bar's height, whatever his feet do. */
static ClipMoment under_bar(const ClipMoment *moment)
{
    ClipMoment raised = *moment;
    raised.stage = affine_move(moment->stage, 0, 24.5, 0);
    return raised;
}

static void hang(Model *model, const ClipMoment *moment)
{
    const double swing = wave(moment->phase);
    const ClipMoment raised = under_bar(moment);
    const PuppetPose pose = {
        .stretch = -0.07,
        .lean = -3 * swing,
        .tuft = 80,
        .sides = { { .grip = { 6, 23, -5 }, .reach = 2.5 * swing, .lift = 7, .point = 18 },
                   { .grip = { 6, 23, 5 }, .reach = -2.5 * swing, .lift = 7, .point = 18 } },
    };
    blupi_sculpt(model, &raised, &pose);
}

/* A hand lets go to come forwards, and holds on while he passes under it. */
static Limbs swing_along(double t)
{
    const double free = greater(wave(t + 0.25), 0);
    return (Limbs){ .grip = { 5 + 10 * free, 23 - 5 * free, 11 * wave(t) },
                    .reach = -6 * wave(t),
                    .lift = 7.5,
                    .point = 15 + 10 * wave(t) };
}

static void hang_move(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const ClipMoment raised = under_bar(moment);
    const PuppetPose pose = {
        .stretch = -0.07, .sway = 6 * wave(t + 0.25), .twist = 12 * wave(t), .tuft = 80
    };
    blupi_sculpt_by_turns(model, &raised, pose, swing_along);
}

static const ArtClip CLIPS[] = {
    { MOVE(crouch), HOLD(2, 1) },
    { MOVE(push), LOOP(6, 2) },
    { MOVE(pull), LOOP(6, 3) },
    { MOVE(use), LOOP(4, 2) },
    { "hang", .sculpt = hang, .framing = FRAMING_FIXED, .turns = true, LOOP(4, 5) },
    { "hang-move", .sculpt = hang_move, .framing = FRAMING_FIXED, .turns = true, LOOP(6, 2) },
};
const ClipList BLUPI_WORK_CLIPS = { CLIPS, COUNT(CLIPS) };
