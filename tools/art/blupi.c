#include "tools/art/blupi.h"

/* The game recolours his clothes and his tuft by their hue, so nothing else here may be blue. */
enum { SKIN = 0xffd91f, SHOE = DYE, LIPS = 0x6e1c12, TUFT = DYE, GLOVE = 0xfffaf0 };

static const double SIZE = 0.945;       /* Makes him 52 pixels tall, with room to stretch. */
static const double BODY_HEIGHT = 19.5; /* From its middle to its top. */
static const double LEG_LENGTH = 6;

static const ModelPart BODY[] = {
    { OVAL(0, 0, 0, 16, 19.5, 15, SKIN), .shape.taper = 0.15 },
    { BALL(10.5, -3, 11.5, 3, 0xff9d45), PAINT, .blend = 2.5, PAIRED },
    { BOX(0, -21, 0, 20, 9, 24, 0, DYE), .turn = { 9, 0, 0 }, PAINT },
};

static const ModelPart MOUTHS[][2] = {
    [MOUTH_SMILE] = { { RING(0, 0.2, 14, 8.2, 0.95, LIPS), ARC(110), PAINT },
                      { RING(0, -1, 14, 7.6, 1, LIPS), ARC(55), PAINT } },
    [MOUTH_LAUGH] = { { RING(0, -1.6, 14, 6, 3.1, LIPS), ARC(85), PAINT },
                      { OVAL(0, -9.6, 14, 3.4, 1.8, 6, 0xff6a5e), PAINT } },
    [MOUTH_GASP] = { { OVAL(0, -8, 14, 3.6, 3.9, 6, LIPS), PAINT },
                     { OVAL(0, -10, 14, 2.2, 1.4, 6, 0xff6a5e), PAINT } },
    [MOUTH_GRIT] = { { BOX(0, -7.5, 14, 7.4, 2.9, 8, 2.6, LIPS), PAINT },
                     { BOX(0, -7.5, 14, 6.2, 1.7, 8, 1.5, WHITE), PAINT, BRIGHT } },
    [MOUTH_PURSED] = { { OVAL(0, -7, 14, 2.3, 2.6, 6, 0xff6a5e), PAINT },
                       { OVAL(0, -7, 14, 1.1, 1.3, 6, LIPS), PAINT } },
};

static const ModelPart NOSE_AND_PACK[] = {
    { OVAL(0, -1, 16.3, 3.1, 2.7, 3.4, 0xffb81e), SHINY },
    { BOX(0, -3.5, -15, 8.6, 8, 4.1, 3.6, DYE) },
    { BOX(0, 1.6, -15.2, 9.1, 3.6, 4.7, 2.8, DYE), .lighten = 0.16 },
    { BALL(0, -1.8, -19.6, 1.9, CREAM) },
};

static const ModelPart HAIR[] = {
    { OVAL(0, 2.6, -0.8, 2, 4.4, 2.2, TUFT), .turn = { -14, 0, 0 } },
    { OVAL(2.9, 1.3, -1.4, 1.6, 3.6, 1.8, TUFT), .turn = { -25, 0, -42 }, PAIRED, MELT(0.6) },
    { OVAL(0, 0.4, -4, 1.6, 3.6, 1.6, TUFT), .turn = { -68, 0, 0 }, MELT(0.6) },
};

static const ModelPart HELMET[] = {
    { OVAL(0, 7.5, -1, 15.8, 15, 15.8, SHOE), SHINY },
    { BOX(0, -11.5, 0, 30, 20, 30, 0, SHOE), .turn = { -21, 0, 0 }, CUT },
    { BOX(0, 14, 0, 2.2, 14, 20, 0, CREAM), PAINT, SHINY },
    { OVAL(0, 15.4, 11, 9.5, 1.4, 7, SHOE), .turn = { -12, 0, 0 }, SHINY },
};

static const ModelPart EYEBALL[] = { { OVAL(0, 0, 0, 5.3, 6.6, 4.6, WHITE), BRIGHT } };
static const ModelPart PUPIL[] = {
    { OVAL(0, -0.1, 4.4, 2.8, 3.8, 3, INK), PAINT, GLOW },
    { OVAL(-0.8, 1.6, 4.4, 1.1, 1.2, 3, WHITE), PAINT, GLOW },
};
static const Vec2 WINCE[] = { { -1, 0 },   { 0.7, 1.1 }, { 1, 0.6 },
                              { 0.05, 0 }, { 1, -0.6 },  { 0.7, -1.1 } };
static const ModelPart EYELID[] = { { OVAL(0, 0, -0.5, 5.2, 6.3, 4.2, SKIN), BRIGHT } };
static const ModelPart LASHES[] = {
    [EYES_SHUT] = { RING(0, 3.5, 8, 5, 0.9, INK), ARC(110), PAINT },
    [EYES_HAPPY] = { RING(0, -1, 8, 3.5, 1, INK), ARC(160), ROLL(180), PAINT },
    [EYES_WINCING] = { PRISM(0, 0, 6, WINCE, 3.6, 6, 0, INK), PAINT },
};

static const ModelPart ARM[] = {
    { LIMB(0, 0, 0, 2.3, 0, -7.5, 0, 2, SKIN) },
    { BALL(0, -9.2, 0, 3.5, GLOVE), BRIGHT },
};

static const ModelPart FOOT[] = {
    { LIMB(0, 0, 0, 2.2, -1, 7, 0, 2.4, SKIN) },
    { OVAL(0, -0.6, 5, 5.6, 4.6, 6.6, SHOE), SHINY },
    { OVAL(0, -0.2, -1.2, 4.7, 4.6, 4.8, SHOE), SHINY, MELT(2) },
    { BOX(0, -7, 2, 9, 3.4, 13, 0, CREAM), CUT },
    { BOX(0, -5, 2, 9, 2.7, 13, 0, CREAM), PAINT, BRIGHT },
    { BOX(0, 1.4, -6, 1.1, 2, 2.4, 0, CREAM), PAINT },
};

static void add_eye(Model *model, Affine body, double side, Eyes eyes, double yaw)
{
    const Affine socket = affine_move(body, side * 5.4, 6, 10.9);
    if (eyes == EYES_OPEN) {
        MODEL_ADD(model, socket, EYEBALL);
        /* He glances towards the camera, or his eyes would be blank from the side. */
        MODEL_ADD(model, affine_yaw(socket, -side * 5 - 0.36 * lesser(yaw, 90)), PUPIL);
    } else {
        const Affine lid = affine_yaw(affine_scale(socket, side, 1, 1), 15);
        MODEL_ADD(model, lid, EYELID);
        model_add(model, lid, &LASHES[eyes], 1);
    }
}

/* The arm is as long as it needs to be, and bows outwards to clear the body. */
static void add_holding_arm(Model *model, Affine half, Affine shoulder, Vector grip)
{
    const Affine to_half = affine_inverse(half);
    const Vector from = affine_apply(&to_half, shoulder.origin);
    Vector elbow = vec_mix(from, grip, 0.55);
    elbow.x = from.x + 1.5;
    const ModelPart arm[] = {
        { LIMB(from.x, from.y, from.z, 2.3, elbow.x, elbow.y, elbow.z, 2, SKIN) },
        { LIMB(elbow.x, elbow.y, elbow.z, 2, grip.x, grip.y, grip.z, 2, SKIN), MELT(0.5) },
        { BALL(grip.x, grip.y, grip.z, 3.5, GLOVE), BRIGHT },
    };
    MODEL_ADD(model, half, arm);
}

void blupi_sculpt(Model *model, const ClipMoment *moment, const PuppetPose *pose)
{
    const double tall = 1 + pose->stretch;
    const double wide = (1 + pose->swell) / sqrt(tall);
    const Affine root = affine_pitch(affine_zoom(moment->stage, SIZE), pose->dive);
    const Affine hips = affine_yaw(affine_move(root, 0, pose->bob, 0), pose->twist);
    const Affine spine = affine_roll(affine_pitch(hips, pose->lean), pose->sway);
    /* The origin is the middle of the body at rest, which keeps him centred when he dives. */
    const Affine body =
        affine_scale(affine_move(spine, 0, BODY_HEIGHT * pose->stretch, 0), wide, tall, wide);

    model->lift = pose->hop;
    model->has_head = true;
    model->head = affine_zoom(affine_move(body, 0, pose->helmet ? 17.5 : 14.6, -1), 1 / SIZE);
    MODEL_ADD(model, body, BODY);
    MODEL_ADD(model, body, MOUTHS[pose->mouth]);
    MODEL_ADD(model, body, NOSE_AND_PACK);
    if (pose->helmet) {
        MODEL_ADD(model, body, HELMET);
    } else {
        MODEL_ADD(model, affine_pitch(affine_move(body, 0, BODY_HEIGHT - 1, 0), -pose->tuft), HAIR);
    }
    for (size_t i = 0; i < COUNT(pose->sides); i++) {
        const Limbs *limbs = &pose->sides[i];
        const double side = i == 0 ? -1 : 1;
        add_eye(model, body, side, pose->eyes, moment->yaw);

        const Affine shoulder = affine_move(affine_scale(body, side, 1, 1), 14.6, -2, 0);
        const Affine half = affine_scale(root, side, 1, 1);
        if (vec_length(limbs->grip) > 0) {
            add_holding_arm(model, half, shoulder, limbs->grip);
        } else {
            MODEL_ADD(model, affine_roll(affine_pitch(shoulder, -limbs->swing), 30 + limbs->raise),
                      ARM);
        }

        const Affine ankle =
            affine_move(half, 7 * wide, 3.6 - BODY_HEIGHT - LEG_LENGTH + limbs->lift, limbs->reach);
        if (!pose->seated) {
            MODEL_ADD(model, affine_pitch(affine_yaw(ankle, 14), limbs->point), FOOT);
        }
    }
}

void blupi_sculpt_evenly(Model *model, const ClipMoment *moment, PuppetPose pose, Limbs limbs)
{
    pose.sides[0] = pose.sides[1] = limbs;
    blupi_sculpt(model, moment, &pose);
}

void blupi_sculpt_by_turns(Model *model, const ClipMoment *moment, PuppetPose pose,
                           Limbs (*cycle)(double))
{
    pose.sides[0] = cycle(moment->phase);
    pose.sides[1] = cycle(moment->phase + 0.5);
    blupi_sculpt(model, moment, &pose);
}
