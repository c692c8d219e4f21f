#include "tools/art/shared_parts.h"

enum { CLEATS = 14 };

/* Written for the right side of a face. */
static const ModelPart GLARING_EYE[] = {
    { BALL(0, 0, 0, 6, WHITE), BRIGHT },
    { OVAL(0.3, -0.3, 5.4, 2.7, 3, 3, INK), PAINT },
    { LIMB(-5.5, 2.5, 5, 2, 5.5, 7, 1.5, 1.7, INK) },
};

static const ModelPart TRACKS[] = {
    { BOX(17, 9, -6, 6, 8.5, 23, 6, COAL), PAIRED },
    { AXLE(21, 9, -21, 5, 3, 1.5, STEEL), PAIRED, ROW(3, 0, 0, 15) },
};
static const ModelPart CLEAT[] = { { BOX(17, 0, 0, 6.3, 1.5, 1.5, 0.8, IRON), PAIRED } };

static const ModelPart ROTOR[] = {
    { BOX(0, 16, 0, 3.4, 14, 0.9, 0.9, 0xf2f0ea), BRIGHT, AROUND(3) },
    { RING(0, 0, 0, 28, 4, RED), PAINT },
    { BALL(0, 0, -0.5, 3.4, GOLD), SHINY },
};
/* What the eye makes of a blade's tip. */
static const ModelPart ROTOR_TRAILS[] = {
    { RING(0, 0, 0, 28.5, 0.6, WHITE), .shape.gap = 146, ROLL(134), GLOW, AROUND(3) },
};

void add_pair(Model *model, Affine frame, PartList list, Vector at, double yaw, double roll)
{
    for (int side = -1; side <= 1; side += 2) {
        const Affine joint = affine_move(affine_scale(frame, side, 1, 1), at.x, at.y, at.z);
        model_add(model, affine_roll(affine_yaw(joint, yaw), roll), list.parts, list.count);
    }
}

void add_glare(Model *model, Affine frame, Vector at, double yaw)
{
    add_pair(model, frame, (PartList){ GLARING_EYE, COUNT(GLARING_EYE) }, at, yaw, 0);
}

void add_tracks(Model *model, Affine ground, double phase)
{
    MODEL_ADD(model, ground, TRACKS);
    for (int i = 0; i < CLEATS; i++) {
        /* An ellipse, squared off to follow the track. */
        const double t = (i + phase) / CLEATS;
        const double y = 9 + 8 * tanh(3 * wave(t + 0.25));
        MODEL_ADD(model, affine_move(ground, 0, y, -6 + 23 * wave(t)), CLEAT);
    }
}

void add_rotor(Model *model, Affine hub, double phase, bool spinning)
{
    const Affine disc = affine_roll(affine_pitch(hub, 90), 120 * phase + 15);
    MODEL_ADD(model, disc, ROTOR);
    if (spinning) {
        MODEL_ADD(model, disc, ROTOR_TRAILS);
    }
}
