/* The enemy tank and helicopter. Each shows the glue that it shoots. */
#include "tools/art/catalogue.h"
#include "tools/art/shared_parts.h"

enum { ARMOUR = 0x7a5aa8, DARK_ARMOUR = 0x4d3878 };

static const ModelPart TANK[] = {
    { BOX(0, 21, -6, 20, 6, 24, 4.5, DARK_ARMOUR), SHINY },
    { BOX(-16, 21, 18, 2, 9, 3, 0, YELLOW), ROLL(-35), PAINT, ROW(5, 8, 0, 0) },
    { OVAL(0, 33, -6, 18, 19, 18, ARMOUR), SHINY },
    { BOX(0, 6, -6, 30, 16, 30, 0, ARMOUR), CUT },
    { DRUM(0, 52, -7, 8, 2, 1.5, DARK_ARMOUR), SHINY },
    { LIMB(0, 32, 8, 5, 0, 32, 30, 4.4, IRON), SHINY },
    { DISC(0, 32, 33, 7, 4, 2, STEEL), SHINY },
    { BALL(0, 32, 35, 4.4, GLUE), SHINY },
    { LIMB(-8, 34, -26, 7, 8, 34, -26, 7, GLUE), SHINY },
    { AXLE(6, 34, -26, 7.8, 1.4, 0.8, IRON), PAIRED },
};

static const ModelPart GUNSHIP[] = {
    { OVAL(0, 0, 6, 20, 18, 23, ARMOUR), SHINY },
    { LIMB(0, 3, -10, 8, 0, 9, -37, 2.8, ARMOUR), SHINY, MELT(5) },
    { BOX(0, -16, 6, 24, 6, 28, 0, DARK_ARMOUR), PAINT, SHINY },
    { BOX(0, -5.5, 26, 10, 3, 8, 2.5, INK), PAINT },
    { BOX(-6, -5.5, 26, 1.5, 2, 8, 0.5, WHITE), PAINT, BRIGHT, ROW(4, 4, 0, 0) },
    { OVAL(0, 14, -38, 1.8, 9, 4.5, RED), .turn = { -20, 0, 0 } },
    { LIMB(0, 16, 3, 4.5, 0, 25, 3, 2, IRON), SHINY },
    { LIMB(20, -9, -4, 5.5, 20, -9, 10, 5.5, GLUE), SHINY, PAIRED },
    { DISC(20, -9, 3, 6.2, 1.6, 0.8, IRON), PAIRED },
    { DRUM(0, -21, 4, 7, 5, 2, STEEL), SHINY },
    { BALL(0, -26, 4, 4.6, GLUE), SHINY },
};

static void tank(Model *model, const ClipMoment *moment)
{
    const Affine body = affine_move(moment->stage, 0, 0.6 * wave(moment->phase), 0);
    add_tracks(model, moment->stage, moment->phase);
    MODEL_ADD(model, body, TANK);
    add_glare(model, body, (Vector){ 8, 42.5, 6.5 }, 22);
}

static void helicopter(Model *model, const ClipMoment *moment)
{
    const Affine body = affine_move(moment->stage, 0, 0, 2);
    MODEL_ADD(model, body, GUNSHIP);
    add_glare(model, body, (Vector){ 8.5, 6, 22.5 }, 26);
    add_rotor(model, affine_zoom(affine_move(body, 0, 26, 3), 1.25), moment->phase, true);
}

static const ArtClip CLIPS[] = {
    { WALKER("enemy-tank", tank), LOOP(3, 1) },
    { "enemy-helicopter", .sculpt = helicopter, .turns = true, LOOP(4, 1) },
};
const ClipList GUNNER_CLIPS = { CLIPS, COUNT(CLIPS) };
