/* Blupi out of shape: stung by a wasp, and flattened by a crusher. */
#include "tools/art/blupi.h"
#include "tools/art/catalogue.h"

static Limbs waggle(double t)
{
    return (Limbs){ .raise = -14 + 9 * wave(t),
                    .swing = 25,
                    .reach = 2 * wave(t),
                    .lift = 2.5,
                    .point = 25 - 10 * wave(t) };
}

static void balloon(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const PuppetPose pose = { .stretch = 0.09 + 0.015 * wave(t),
                              .swell = 0.42,
                              .sway = 3 * wave(t + 0.25),
                              .tuft = 35,
                              .mouth = MOUTH_PURSED };
    blupi_sculpt_by_turns(model, moment, pose, waggle);
}

static ClipMoment squashed(const ClipMoment *moment, double pitch, double roll)
{
    ClipMoment flat = *moment;
    flat.stage =
        affine_scale(affine_roll(affine_pitch(moment->stage, pitch), roll), 1.16, 0.42, 1.16);
    return flat;
}

static Limbs waddle(double t)
{
    return (Limbs){ .raise = 12, .reach = 4 + 4 * wave(t), .lift = 4 * greater(wave(t + 0.25), 0) };
}

static void flat(Model *model, const ClipMoment *moment)
{
    const ClipMoment low = squashed(moment, 0, 3 * wave(moment->phase));
    blupi_sculpt_by_turns(model, &low, (PuppetPose){ .swell = 0.06, .mouth = MOUTH_GASP }, waddle);
}

/* He rocks like a falling leaf. */
static void glide(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const ClipMoment low = squashed(moment, -6 + 4 * wave(t + 0.25), 8 * wave(t));
    const PuppetPose pose = { .swell = -0.06, .tuft = 40, .mouth = MOUTH_LAUGH };
    blupi_sculpt_evenly(
        model, &low, pose,
        (Limbs){ .raise = 95 + 14 * wave(t + 0.25), .reach = -11, .lift = 5, .point = 60 });
}

static const ArtClip CLIPS[] = {
    { MOVE(balloon), LOOP(4, 4) },
    { MOVE(flat), LOOP(4, 3) },
    { MOVE(glide), LOOP(4, 4) },
};
const ClipList BLUPI_FORM_CLIPS = { CLIPS, COUNT(CLIPS) };
