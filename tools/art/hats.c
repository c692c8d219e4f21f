/* What medals earn. Each is sculpted at Blupi's own scale, about the point that he wears it on. */
#include "tools/art/catalogue.h"
#include "tools/art/polygons.h"

enum { STRAW = 0xf2d488 };

static const ModelPart CAP[] = {
    { OVAL(0, 0, -0.5, 12.6, 12.5, 12.6, DYE), SHINY },
    { BOX(0, -10.5, 0, 20, 10, 20, 0, DYE), CUT },
    { OVAL(0, 4, 12, 7, 6.5, 6, WHITE), PAINT, BRIGHT },
    { OVAL(0, 1.4, -13, 4, 3.4, 4, WHITE), PAINT },
    { OVAL(0, 1.2, 13, 10.5, 1.5, 10, DYE), .turn = { -10, 0, 0 }, .lighten = -0.3 },
    { BALL(0, 12.6, -0.5, 1.9, WHITE) },
};
static const ModelPart PARTY[] = {
    { LIMB(0, 0, 0, 10.5, 0, 27, 0, 1, DYE), SHINY },
    { BOX(0, -10, 0, 20, 10, 20, 0, DYE), CUT },
    { BOX(0, 7, 0, 14, 1.7, 14, 0, WHITE), ROLL(16), PAINT, BRIGHT, ROW(3, 0, 7.5, 0) },
    { HOOP(0, 0.6, 0, 10, 1.9, PINK) },
    { BALL(0, 29.5, 0, 3.8, PINK), BRIGHT },
};
static const ModelPart BOATER[] = {
    { DRUM(0, 1.2, 0, 22, 1.1, 1, STRAW) },
    { DRUM(0, 7, 0, 11.5, 6, 4, STRAW), MELT(1.5) },
    { HOOP(0, 1.5, 0, 15.5, 1, 0xc9a050), PAINT, .blend = 1 },
    { HOOP(0, 1.5, 0, 19.5, 1, 0xc9a050), PAINT, .blend = 1 },
    { DRUM(0, 4.4, 0, 12.2, 2.1, 0.8, DYE) },
};
static const ModelPart TOP[] = {
    { DRUM(0, 1.2, 0, 16.5, 1.2, 1.1, 0x3a3838), SHINY },
    { DRUM(0, 12, 0, 10.5, 11, 1.5, 0x3a3838), SHINY, MELT(1) },
    { DRUM(0, 21.5, 0, 11.5, 2, 1.5, 0x3a3838), SHINY, MELT(4) },
    { DRUM(0, 5, 0, 11.1, 2.6, 0.6, DYE) },
};
static const ModelPart WIZARD[] = {
    { LIMB(0, 0, 0, 11, 0, 22, -1, 3.4, DYE), .lighten = -0.3 },
    { BOX(0, -10, 0, 20, 10, 20, 0, DYE), CUT },
    { LIMB(0, 22, -1, 3.4, 0, 31, -9, 1, DYE), .lighten = -0.3, MELT(2) },
    { DRUM(0, 1, 0, 20, 1, 0.9, DYE), .lighten = -0.3, MELT(2) },
    { PRISM(0, 12, 0, STAR, 4.6, 12, 0, YELLOW), PAINT, GLOW },
    { PRISM(0, 17, 0, STAR, 3.2, 12, 0, YELLOW), .turn = { 0, 90, 0 }, PAINT, GLOW },
    { DRUM(0, 3.8, 0, 11, 1.5, 0.8, GOLD), SHINY },
    { BALL(0, 31, -10, 2.4, YELLOW), GLOW },
};
static const ModelPart CROWN[] = {
    { OVAL(0, 6, 0, 9.5, 8, 9.5, DYE) },
    { BOX(0, -9, 0, 20, 10, 20, 0, DYE), CUT },
    { DRUM(0, 3.4, 0, 12, 3, 1, GOLD), SHINY },
    { HOOP(0, 0.4, 0, 11.6, 1.9, WHITE), BRIGHT },
};
static const ModelPart CROWN_POINT[] = {
    { PRISM(0, 10, 11.8, TOOTH, 7.5, 1.1, 0.6, GOLD), .turn = { 12, 0, 0 }, SHINY },
    { BALL(0, 17, 13.2, 1.9, YELLOW), SHINY },
    { BALL(0, 4.6, 12, 1.9, RED), SHINY },
};

/* As the game expects it: twice the size of Blupi's sheet, and a quarter of the way up the cell. */
static Affine hat_stand(const ClipMoment *moment)
{
    Affine stand = affine_zoom(moment->stage, 1.89);
    stand.origin.y -= 24;
    return stand;
}

#define HAT(function, table)                                     \
    static void function(Model *model, const ClipMoment *moment) \
    {                                                            \
        MODEL_ADD(model, hat_stand(moment), table);              \
    }
HAT(cap, CAP)
HAT(party, PARTY)
HAT(straw, BOATER)
HAT(top, TOP)
HAT(wizard, WIZARD)

static void crown(Model *model, const ClipMoment *moment)
{
    MODEL_ADD(model, hat_stand(moment), CROWN);
    for (int point = 0; point < 6; point++) {
        MODEL_ADD(model, affine_yaw(hat_stand(moment), 60 * point), CROWN_POINT);
    }
}

static const ArtClip CLIPS[] = {
    { "hat-cap", .sculpt = cap, .turns = true },
    { "hat-party", .sculpt = party },
    { "hat-straw", .sculpt = straw },
    { "hat-top", .sculpt = top },
    { "hat-wizard", .sculpt = wizard, .turns = true },
    { "hat-crown", .sculpt = crown },
};
const ClipList HAT_CLIPS = { CLIPS, COUNT(CLIPS) };
