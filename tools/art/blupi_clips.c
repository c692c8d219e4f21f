/* Blupi's movements when he is on his own feet, with his hands free. */
#include "tools/art/blupi.h"
#include "tools/art/catalogue.h"

enum { BREATH_FRAMES = 8, BLINK = BREATH_FRAMES };

/* Three breaths to a blink, which stands in for the first frame of a breath. */
static const uint8_t STOP_ORDER[] = { 0, 1, 2, 3, 4,     5, 6, 7, 0, 1, 2, 3,
                                      4, 5, 6, 7, BLINK, 1, 2, 3, 4, 5, 6, 7 };

static void stop(Model *model, const ClipMoment *moment)
{
    const double breath = wave((double)moment->frame / BREATH_FRAMES);
    const PuppetPose pose = { .stretch = 0.025 * breath,
                              .tuft = 7 * breath,
                              .eyes = moment->frame == BLINK ? EYES_SHUT : EYES_OPEN };
    blupi_sculpt_evenly(model, moment, pose, (Limbs){ .raise = 5 * breath, .swing = 8 });
}

static Limbs stride(double t)
{
    return (Limbs){ .raise = 10,
                    .swing = -55 * wave(t),
                    .reach = 9 * wave(t) - 2.5,
                    .lift = 3.5 * greater(wave(t + 0.25), 0) + 1.2 * greater(-wave(t), 0),
                    .point = -3 - 19 * wave(t) };
}

static void march(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const PuppetPose pose = { .stretch = 0.025 * wave(2 * t + 0.25),
                              .bob = 1.6 + 0.9 * wave(2 * t + 0.2),
                              .lean = 4,
                              .sway = -4 * wave(t + 0.25),
                              .twist = -6 * wave(t),
                              .tuft = 14 + 16 * wave(2 * t) };
    blupi_sculpt_by_turns(model, moment, pose, stride);
}

static Limbs shuffle(double t)
{
    return (Limbs){ .raise = 28 + 12 * wave(t), .lift = 4 * greater(wave(t), 0) };
}

static void turn(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    blupi_sculpt_by_turns(
        model, moment, (PuppetPose){ .sway = -5 * wave(t), .twist = 12 * wave(t + 0.25) }, shuffle);
}

static void jump(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const PuppetPose pose = {
        .stretch = lerp(0.06, 0.03, t),
        .lean = -5 * t,
        .tuft = 50,
        .mouth = MOUTH_LAUGH,
        .sides = { { .raise = lerp(50, 118, t),
                     .reach = 6 * t,
                     .lift = 4 * t,
                     .point = 25 - 50 * t },
                   { .raise = lerp(30, 70, t), .reach = -4 * t, .lift = t, .point = 25 + 12 * t } },
    };
    blupi_sculpt(model, moment, &pose);
}

static Limbs flail(double t)
{
    return (Limbs){ .raise = 92 + 24 * wave(t),
                    .reach = 3.5 * wave(t),
                    .lift = 1.2 * wave(t + 0.25),
                    .point = 5 - 18 * wave(t) };
}

static void air(Model *model, const ClipMoment *moment)
{
    const PuppetPose pose = {
        .stretch = 0.02, .lean = 4, .tuft = 12 * wave(moment->phase), .mouth = MOUTH_GASP
    };
    blupi_sculpt_by_turns(model, moment, pose, flail);
}

static Limbs paddle(double t)
{
    return (Limbs){ .raise = 25 + 20 * wave(t + 0.25),
                    .swing = 85 + 65 * wave(t),
                    .reach = 4.5 * wave(t),
                    .lift = 2.5,
                    .point = 45 - 22 * wave(t + 0.15) };
}

static void swim(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const PuppetPose pose = { .dive = 44,
                              .lean = -18,
                              .hop = 2.5 + wave(t),
                              .twist = 7 * wave(t),
                              .tuft = 25 + 15 * wave(2 * t) };
    blupi_sculpt_by_turns(model, moment, pose, paddle);
}

static void win(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const double bounce = fabs(wave(t));
    const PuppetPose pose = { .stretch = lerp(-0.13, 0.02, bounce),
                              .hop = 3 * bounce * bounce,
                              .sway = 8 * wave(t),
                              .tuft = 20 * wave(2 * t),
                              .eyes = EYES_HAPPY,
                              .mouth = MOUTH_LAUGH };
    blupi_sculpt_evenly(model, moment, pose,
                        (Limbs){ .raise = 75 + 45 * bounce, .point = 10 * bounce });
}

static void land(Model *model, const ClipMoment *moment)
{
    static const double SQUASH[] = { 0.7, 1, 0.45, 0 };
    const double squash = SQUASH[moment->frame];
    const PuppetPose pose = { .stretch = -0.24 * squash,
                              .bob = -2 * squash,
                              .tuft = -25 * squash,
                              .eyes = squash > 0.9 ? EYES_SHUT : EYES_OPEN };
    blupi_sculpt_evenly(model, moment, pose, (Limbs){ .raise = 12 * squash });
}

static Limbs kick(double t)
{
    return (Limbs){ .raise = 70 + 30 * wave(t), .reach = 5, .lift = 2 + 2 * wave(t), .point = -35 };
}

static void hurt(Model *model, const ClipMoment *moment)
{
    const PuppetPose pose = { .stretch = -0.05,
                              .lean = -9,
                              .sway = 9 * wave(moment->phase),
                              .tuft = 30 * wave(moment->phase + 0.25),
                              .eyes = EYES_WINCING,
                              .mouth = MOUTH_GASP };
    blupi_sculpt_by_turns(model, moment, pose, kick);
}

static const ArtClip CLIPS[] = {
    { MOVE(stop), LOOP(BREATH_FRAMES + 1, 3), .order = STOP_ORDER,
      .order_length = COUNT(STOP_ORDER) },
    { MOVE(march), LOOP(10, 1) },
    { MOVE(turn), LOOP(6, 1) },
    { MOVE(jump), HOLD(5, 1) },
    { MOVE(air), LOOP(6, 1) },
    { MOVE(swim), LOOP(10, 2) },
    { MOVE(win), LOOP(12, 1) },
    { MOVE(land), HOLD(4, 1) },
    { MOVE(hurt), LOOP(6, 1) },
};
const ClipList BLUPI_CLIPS = { CLIPS, COUNT(CLIPS) };
