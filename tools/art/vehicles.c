/* The four vehicles, parked and ridden. They need more room than Blupi's own sheet has. */
#include "tools/art/blupi.h"
#include "tools/art/catalogue.h"
#include "tools/art/polygons.h"
#include "tools/art/shared_parts.h"

/* Greys with no blue in them, which would take the player's colour. */
enum { RUBBER = 0x3a3836, METAL = 0x77746e, CHROME = 0xdedbd4, SEAT = 0x7a4526 };
enum { JEEP_PAINT = 0x58b53a, HULL = 0xff8a1e, LAMP = 0xfff6b0 };

/* The models are in Blupi's pixels, and the game draws their cells 4/3 as large as his. */
static const double ZOOM = 96 / (60 * 4.0 / 3);

static const ModelPart HELICOPTER[] = {
    { LIMB(14, 2, -14, 1.7, 14, 2, 15, 1.7, CHROME), PAIRED, SHINY },
    { LIMB(14, 2, 15, 1.7, 14, 5, 20, 1.7, CHROME), PAIRED, SHINY, MELT(0.5) },
    { LIMB(14, 2, -7, 1.3, 9, 10, -6, 1.3, METAL), PAIRED, ROW(2, 0, 0, 16) },
    { OVAL(0, 18, 3, 18, 12.5, 23, RED), SHINY },
    { LIMB(0, 17, -14, 6.5, 0, 24, -34, 2.2, RED), SHINY, MELT(4) },
    { BOX(0, 31, 6, 22, 10, 21, 4, CREAM), CUT },
    { OVAL(0, 22, 2, 14, 9, 15, SEAT), CUT },
    { BOX(0, 15, 6, 22, 1.6, 24, 0, CREAM), PAINT, SHINY },
    { BALL(0, 15, 24.5, 3.2, LAMP), GLOW },
    { OVAL(0, 28, -35, 1.4, 7, 3.4, CREAM), .turn = { -18, 0, 0 } },
    { BOX(0, 27, -17.5, 6, 5.5, 4, 2.5, METAL), SHINY },
    { LIMB(0, 30, -18, 2, 0, 47, -17, 1.7, CHROME), SHINY },
    { LIMB(0, 47, -17, 1.7, 0, 52, -4, 1.7, CHROME), SHINY, MELT(1) },
    { LIMB(0, 52, -4, 1.7, 0, 56, -4, 1.7, CHROME), SHINY, MELT(1) },
    { LIMB(7, 18, 18, 1.1, 8, 24, 16, 1.4, RUBBER), PAIRED },
};
static const ModelPart TAIL_ROTOR[] = { { BOX(0, 0, 0, 1.4, 6, 0.7, 0.7, GOLD), BRIGHT } };

static const ModelPart SKIRT[] = {
    { BOX(0, 5.5, 0, 22, 5.5, 29, 5.5, RUBBER), SHINY },
    { BOX(0, 5, -20, 30, 8, 0.7, 0, 0x1f1d1c), PAINT, ROW(6, 0, 0, 8) },
    { BOX(-12, 5, 0, 0.7, 8, 40, 0, 0x1f1d1c), PAINT, ROW(4, 8, 0, 0) },
};
static const ModelPart HOVERCRAFT[] = {
    { BOX(0, 12, 0, 20.5, 2.4, 27.5, 2.4, CREAM), SHINY },
    { OVAL(0, 14, 5, 18, 10, 24, HULL), SHINY },
    { BOX(0, 0, 0, 30, 11, 40, 0, HULL), CUT },
    { OVAL(0, 24, 3, 14, 9, 14, SEAT), CUT },
    { BOX(0, 18, 24, 2.6, 9, 8, 0, CREAM), PAINT, SHINY },
    { BALL(9, 17, 23.5, 2.6, LAMP), GLOW, PAIRED },
    { RING(0, 27, -23, 12.5, 1.8, HULL), .shape.size = { 0, 0, 2.5 }, SHINY },
    { LIMB(0, 13, -18, 3, 0, 27, -20, 3, METAL) },
    { LIMB(0, 20, 19, 1.2, 0, 25, 17.5, 1.2, METAL) },
    { LIMB(-8, 25, 17.5, 1.3, 8, 25, 17.5, 1.3, RUBBER) },
};
static const ModelPart FAN[] = {
    { OVAL(0, 6, 0, 3.2, 5.4, 1, CREAM), .turn = { 0, 25, 0 }, BRIGHT, AROUND(3) },
    { BALL(0, 0, -1, 2.8, RED), SHINY },
};

static const ModelPart JEEP[] = {
    { BOX(0, 16, 0, 17, 7, 28, 3.5, JEEP_PAINT), SHINY },
    { BOX(0, 24, -6, 14, 8, 16, 4, SEAT), CUT },
    { PRISM(0, 17, 0, STAR, 4.6, 30, 0, CREAM), .turn = { 0, 90, 0 }, PAINT },
    { BOX(-4.5, 16, 28, 0.8, 3.6, 2, 0, RUBBER), PAINT, ROW(4, 3, 0, 0) },
    { BOX(17.5, 19.5, -17.5, 4.5, 1.4, 9, 1.4, JEEP_PAINT), .lighten = -0.3, PAIRED,
      ROW(2, 0, 0, 35) },
    { BALL(11, 18, 27, 3.6, LAMP), GLOW, PAIRED },
    { BOX(13, 18, -28, 2.2, 2, 1, 1, RED), GLOW, PAIRED },
    { LIMB(-16, 10, 29.5, 2, 16, 10, 29.5, 2, CHROME), SHINY },
    { RING(0, 19, -30, 5.4, 2.8, RUBBER) },
    { DISC(0, 19, -30, 3.6, 2, 1, GOLD), SHINY },
    { RING(0, 23, -21, 14.5, 1.6, CHROME), .shape.gap = 88, ROLL(180), SHINY },
    { RING(0, 24, 13, 6, 1.2, RUBBER), .turn = { 35, 0, 0 } },
};
/* Faces outwards, along z. */
static const ModelPart WHEEL[] = {
    { DISC(0, 0, 0, 8.4, 3.8, 2.6, RUBBER) },
    { BOX(0, 8, 0, 1.6, 1.2, 3.4, 0.8, METAL), AROUND(8) },
    { DISC(0, 0, 2, 5, 2.4, 1.2, GOLD), SHINY },
    { BALL(0, 2.9, 4.4, 1.3, RUBBER), PAINT, AROUND(4) },
};

static const ModelPart SKATEBOARD[] = {
    { BOX(0, 9.5, 0, 11, 1.5, 20, 1.5, 0xf5407a), SHINY },
    { OVAL(0, 11.3, 22, 10.5, 1.7, 8, 0xf5407a), .turn = { -22, 0, 0 }, SHINY, MELT(1.5) },
    { OVAL(0, 11.3, -22, 10.5, 1.7, 8, 0xf5407a), .turn = { 22, 0, 0 }, SHINY, MELT(1.5) },
    { BOX(0, 11, 0, 2.4, 6, 32, 0, CREAM), PAINT },
    { LIMB(-9, 4.5, -15, 1.4, 9, 4.5, -15, 1.4, CHROME), ROW(2, 0, 0, 30) },
    { BOX(0, 6.5, -15, 3, 2, 2, 1, METAL), ROW(2, 0, 0, 30) },
};
static const ModelPart CASTER[] = {
    { DISC(0, 0, 0, 4.3, 2.4, 1.6, 0x9be83a), SHINY },
    { BOX(0, 0, 0, 0.9, 6, 4, 0, 0x2c7a22), PAINT },
};

static Affine ground_of(const ClipMoment *moment)
{
    return affine_zoom(moment->stage, ZOOM);
}

/* Four wheels, of which `at` is the front right one. */
static void add_wheels(Model *model, Affine frame, PartList wheel, Vector at, double degrees)
{
    add_pair(model, frame, wheel, at, 90, -degrees);
    add_pair(model, frame, wheel, (Vector){ at.x, at.y, -at.z }, 90, -degrees);
}

/* He sits a little smaller than he stands, or no vehicle would fit a corridor. */
static void add_driver(Model *model, const ClipMoment *moment, Affine seat, Vector grip)
{
    ClipMoment seated = *moment;
    seated.stage = affine_zoom(seat, 0.9);
    const PuppetPose pose = { .helmet = true, .seated = true, .mouth = MOUTH_LAUGH };
    blupi_sculpt_evenly(model, &seated, pose, (Limbs){ .grip = grip });
}

static void add_helicopter(Model *model, const ClipMoment *moment, bool flying)
{
    const Affine frame = ground_of(moment);
    MODEL_ADD(model, frame, HELICOPTER);
    add_rotor(model, affine_move(frame, 0, 56, -4), moment->phase, flying);
    const Affine tail = affine_yaw(affine_move(frame, -3, 25, -33), 90);
    MODEL_ADD(model, affine_roll(tail, 180 * moment->phase + 30), TAIL_ROTOR);
}

static void helicopter(Model *model, const ClipMoment *moment)
{
    add_helicopter(model, moment, false);
}

static void ride_helicopter(Model *model, const ClipMoment *moment)
{
    add_helicopter(model, moment, true);
    add_driver(model, moment, affine_move(ground_of(moment), 0, 30, 2), (Vector){ 10, -7, 16.5 });
}

/* Returns the deck, which the skirt lifts as it fills with air. */
static Affine add_hovercraft(Model *model, const ClipMoment *moment, double air)
{
    const double wide = 1.03 - 0.06 * air;
    const double tall = 0.75 + 0.45 * air;
    const Affine deck = affine_move(ground_of(moment), 0, 11 * (tall - 1), 0);
    MODEL_ADD(model, affine_scale(ground_of(moment), wide, tall, wide), SKIRT);
    MODEL_ADD(model, deck, HOVERCRAFT);
    MODEL_ADD(model, affine_roll(affine_move(deck, 0, 27, -24), 120 * moment->phase), FAN);
    return deck;
}

static void hovercraft(Model *model, const ClipMoment *moment)
{
    add_hovercraft(model, moment, 0);
}

static void ride_hovercraft(Model *model, const ClipMoment *moment)
{
    const Affine deck = add_hovercraft(model, moment, 0.85 + 0.15 * wave(moment->phase));
    add_driver(model, moment, affine_move(deck, 0, 32, 2), (Vector){ 9, -8, 18 });
}

static void jeep(Model *model, const ClipMoment *moment)
{
    const Affine ground = ground_of(moment);
    MODEL_ADD(model, affine_move(ground, 0, 0.5 * wave(moment->phase), 0), JEEP);
    add_wheels(model, ground, (PartList){ WHEEL, COUNT(WHEEL) }, (Vector){ 18, 9, 17.5 },
               90 * moment->phase);
}

static void ride_jeep(Model *model, const ClipMoment *moment)
{
    const double bump = 0.8 * wave(moment->phase - 0.25);
    jeep(model, moment);
    add_driver(model, moment, affine_move(ground_of(moment), 0, 33 + bump, -4),
               (Vector){ 7, -8, 18.5 });
}

static void add_skateboard(Model *model, Affine frame, double phase)
{
    MODEL_ADD(model, frame, SKATEBOARD);
    add_wheels(model, frame, (PartList){ CASTER, COUNT(CASTER) }, (Vector){ 10.5, 4.3, 15 },
               180 * phase);
}

static void skateboard(Model *model, const ClipMoment *moment)
{
    add_skateboard(model, ground_of(moment), 0);
}

static void add_skater(Model *model, const ClipMoment *moment, Affine board, PuppetPose pose)
{
    ClipMoment standing = *moment;
    standing.stage = affine_zoom(affine_move(board, 0, 33.5, 0), 0.94);
    pose.helmet = true;
    pose.sides[0].reach = -9;
    pose.sides[1].reach = 6;
    add_skateboard(model, board, moment->phase);
    blupi_sculpt(model, &standing, &pose);
}

static void ride_skateboard(Model *model, const ClipMoment *moment)
{
    const double balance = wave(moment->phase);
    const PuppetPose pose = {
        .stretch = -0.06,
        .lean = 8,
        .sway = 2 * balance,
        .sides = { { .raise = 50 + 6 * balance, .swing = -25 },
                   { .raise = 50 - 6 * balance, .swing = 25 } },
    };
    add_skater(model, moment, ground_of(moment), pose);
}

static void skateboard_jump(Model *model, const ClipMoment *moment)
{
    const double t = moment->phase;
    const PuppetPose pose = { .stretch = lerp(-0.03, -0.12, t),
                              .lean = 14,
                              .mouth = MOUTH_LAUGH,
                              .sides = { { .raise = lerp(75, 105, t) },
                                         { .raise = lerp(75, 105, t) } } };
    add_skater(model, moment,
               affine_pitch(affine_move(ground_of(moment), 0, 0, 6), lerp(-22, -12, t)), pose);
}

static const ArtClip CLIPS[] = {
    { WALKER("helicopter", helicopter) },
    { WALKER("hovercraft", hovercraft) },
    { WALKER("jeep", jeep) },
    { WALKER("skateboard", skateboard) },
    { WALKER("ride-helicopter", ride_helicopter), LOOP(4, 1) },
    { WALKER("ride-hovercraft", ride_hovercraft), LOOP(4, 1) },
    { WALKER("ride-jeep", ride_jeep), LOOP(4, 1) },
    { WALKER("ride-skateboard", ride_skateboard), LOOP(4, 2) },
    { WALKER("ride-skateboard-jump", skateboard_jump), HOLD(2, 4) },
};
const ClipList VEHICLE_CLIPS = { CLIPS, COUNT(CLIPS) };
