/* Manufactured blocks, modelled in relief. */
#include "tools/art/catalogue.h"
#include "tools/art/pattern.h"
#include "tools/art/polygons.h"

enum { MARBLE = 0xf7ecdc, PLASTER = 0xf5dfb0, CASING = 0xc5d0dc, GLASS = 0x6cc6f5 };

static const ModelPart PALACE[] = {
    { BOX(0, 28, 0, 40, 2, 1.5, 1, GOLD), ROW(2, 0, -56, 0), SHINY },
    { LIMB(27.5, -22, -1, 3.6, 27.5, 22, -1, 3.6, TINT), PAIRED },
};
static const ModelPart ROSETTE[] = {
    { BOX(0, 0, 0, 13, 13, 1.4, 1.2, 0xf2d4cf), ROLL(45) },
    { OVAL(0, 6.5, 1.5, 3.4, 5.5, 1.6, GOLD), AROUND(4), SHINY },
    { BALL(0, 0, 2, 2.8, 0x3fc1d9), SHINY },
};
static const ModelPart ARCHED_WINDOW[] = {
    { BOX(0, -6, 0, 16, 14, 1.5, 1, GOLD) },
    { DISC(0, 7, 0, 16, 1.5, 1, GOLD), MELT(0) },
    { BOX(0, -5, 0, 13, 12, 3, 0, 0x4a8ee8), PAINT },
    { DISC(0, 7, 0, 13, 3, 0, 0x4a8ee8), PAINT },
    { BOX(-4, 6, 0, 2.5, 12, 3, 0, 0x9ccbff), ROLL(-35), PAINT },
    { BOX(0, 1, 1, 1, 19, 1.5, 0.8, GOLD) },
    { BOX(0, 4, 1, 14, 1, 1.5, 0.8, GOLD) },
};

static const ModelPart TIMBERS[] = {
    { BOX(32, 0, 0, 4, 40, 1.5, 1, 0xb07440), PAIRED },
    { BOX(0, 32, 0, 40, 4, 1.8, 1, 0xb07440), ROW(2, 0, -64, 0) },
};
static const ModelPart BARE_BRICKS[] = {
    { BOX(-15, -15, 0, 5.5, 2.6, 0.7, 0.6, 0xecc98f), ROW(3, 6, 6.2, 0) },
    { BOX(-3, -15, 0, 5.5, 2.6, 0.7, 0.6, 0xecc98f), ROW(2, 17, 31, 0) },
};
static const ModelPart WINDOW[] = {
    { BOX(0, 2, 0, 18, 18, 1.6, 1, WHITE) },
    { BOX(8, 10, 0, 6.8, 6.8, 3, 0, GLASS), PAINT, PAIRED, ROW(2, 0, -16, 0) },
    { BOX(-9, 11, 0, 1.3, 5, 3, 0, 0xd5f2ff), ROLL(-45), PAINT, ROW(2, 16, -16, 0) },
    { BOX(0, -18, 1, 21, 2.4, 3, 1, 0xd9623f) },
};

static const ModelPart RIVETS[] = { { BALL(25, 25, -0.3, 2.5, SILVER), AROUND(4), SHINY } };
static const ModelPart TREAD[] = {
    { OVAL(-13, 13, 0, 6, 1.7, 1.2, TINT), ROLL(45), .lighten = 0.2, ROW(3, 13, -13, 0) },
    { OVAL(13, 13, 0, 6, 1.7, 1.2, TINT), ROLL(45), .lighten = 0.2, ROW(2, -26, -26, 0) },
    { OVAL(0, 13, 0, 6, 1.7, 1.2, TINT), ROLL(-45), .lighten = 0.2, ROW(2, 13, -13, 0) },
    { OVAL(-13, 0, 0, 6, 1.7, 1.2, TINT), ROLL(-45), .lighten = 0.2, ROW(2, 13, -13, 0) },
};
static const ModelPart VENT[] = {
    { BOX(0, 0, 0, 20, 20, 1.4, 1.2, TINT), .lighten = 0.2 },
    { BOX(0, -13, 1.4, 13, 1.3, 1, 0.8, STEEL), CUT, ROW(3, 0, 5.5, 0) },
};
static const ModelPart MONITOR[] = {
    { BOX(0, 3, 0, 22, 17, 2.4, 2.4, IRON) },
    { BOX(0, 3, 0, 18.5, 13.5, 5, 2, 0x0f3d42), PAINT, GLOW },
    { RING(-11, 3, 2, 3.7, 1, 0x5cff9d), ARC(180), PAINT, GLOW, ROW(2, 14.8, 0, 0) },
    { RING(-3.6, 3, 2, 3.7, 1, 0x5cff9d), ARC(180), ROLL(180), PAINT, GLOW, ROW(2, 14.8, 0, 0) },
    { BOX(-12, -20, 0, 3, 2, 1.6, 1, ORANGE), ROW(4, 8, 0, 0) },
};
static const ModelPart BUTTONS[] = {
    { BOX(0, 0, 0, 21, 20, 1.2, 1.2, IRON) },
    { OVAL(-13, 9, 1, 5, 5, 3, RED), SHINY },
    { OVAL(0, 9, 1, 5, 5, 3, YELLOW), SHINY },
    { OVAL(13, 9, 1, 5, 5, 3, GREEN), SHINY },
    { BOX(0, -5, 1, 16, 1, 0.6, 0.5, INK), ROW(2, 0, -8, 0) },
    { BOX(-7, -5, 2, 2.2, 3.2, 1.6, 1, SILVER), ROW(2, 15, -8, 0) },
};

static const ModelPart STUDS[] = { { DISC(14.5, 14.5, 0, 9, 3.4, 2, TINT), AROUND(4), SHINY } };

static const ModelPart CRATE[] = {
    { BOX(-18, 0, 0, 0.6, 32, 1, 0, DARK_WOOD), PAINT, ROW(4, 12, 0, 0) },
    { BOX(0, 0, 0, 38, 4.6, 2, 1, 0xe8b26a), ROLL(45) },
    { BOX(0, 28, 0, 33, 4.8, 3.2, 1.2, 0xedbb74), AROUND(4) },
    { BALL(27, 27, 2.6, 1.9, IRON), AROUND(4), SHINY },
};
/* Painted, with steel corners and arrows, where the fixed crate is bare wood with a brace. */
static const ModelPart MOVABLE_CRATE[] = {
    { BOX(0, -18, 0, 32, 0.6, 1, 0, 0x9c3a14), PAINT, ROW(4, 0, 12, 0) },
    { BOX(0, 28.5, 0, 33, 4.2, 3, 1.2, GOLD), AROUND(4) },
    { BOX(25.5, 25.5, 1, 7.5, 7.5, 3.4, 2, IRON), AROUND(4), SHINY },
    { BALL(25.5, 25.5, 4, 2.4, SILVER), AROUND(4), SHINY },
    { PRISM(9, 0, 0, ARROW, 13, 1.4, 0.8, CREAM), ROLL(-90), PAIRED, BRIGHT },
};
static const ModelPart SHELVES[] = {
    { BOX(-23, 13, 0, 3, 11, 3, 1, RED), ROW(2, 31, -30, 0) },
    { BOX(-16, 11, 0, 3.6, 9, 3, 1, 0x3fb8c9), ROW(2, 32, -30, 0) },
    { BOX(-9, 13.5, 0, 2.8, 11.5, 3, 1, GOLD), ROW(2, -14, -30, 0) },
    { BOX(-2, 12, 0, 3.6, 10, 3, 1, LEAF), ROW(2, -14, -30, 0) },
    { BOX(8, 12, 0, 3, 10.5, 3, 1, PURPLE), ROLL(17), ROW(2, -14, -30, 0) },
    { OVAL(21, 8, 0, 5.5, 7, 4, CREAM), .shape.taper = 0.2, SHINY },
    { BOX(23.5, -18, 0, 3, 10, 3, 1, ORANGE) },
    { BOX(0, 30, 0, 40, 2.6, 4.5, 1, WOOD), ROW(3, 0, -30, 0) },
    { BOX(31, 0, 0, 3.4, 40, 5, 1, WOOD), PAIRED },
};
static const ModelPart PIPE[] = {
    { OVAL(0, 0, 0, 31, 600, 16, 0x35b8a5), SHINY },
    { BOX(-14, 0, 12, 2.5, 40, 12, 0, 0xa9f0e2), PAINT, .blend = 4 },
    { DRUM(0, 32, -24, 42, 6, 2, 0x58d1bf), ROW(2, 0, -64, 0) },
    { BALL(10, 29, 16.4, 1.7, SILVER), PAIRED, ROW(2, 0, -58, 0) },
};
static const ModelPart INGOT[] = {
    { BOX(0, 0, -1, 24, 24, 4, 3.5, TINT), .lighten = 0.15, SHINY },
    { BOX(-8, 8, 2, 4, 40, 3, 0, 0xffeea0), ROLL(-45), PAINT, ROW(2, 17, -17, 0) },
    { PRISM(0, 0, 3, STAR, 13, 2, 1.6, TINT), SHINY },
};

static const ArtClip CLIPS[] = {
    { RELIEF("palace", MARBLE), BASE(PALACE), STILL(ROSETTE) },
    { RELIEF("palace-window", MARBLE), BASE(PALACE), STILL(ARCHED_WINDOW) },
    { RELIEF("wall", PLASTER), BASE(TIMBERS), STILL(BARE_BRICKS) },
    { RELIEF("wall-window", PLASTER), BASE(TIMBERS), STILL(WINDOW) },
    { RELIEF("metal", STEEL), BASE(RIVETS), STILL(TREAD) },
    { RELIEF("panel", CASING), BASE(RIVETS), STILL(VENT) },
    { RELIEF("panel-monitor", CASING), BASE(RIVETS), STILL(MONITOR) },
    { RELIEF("panel-button", CASING), BASE(RIVETS), STILL(BUTTONS) },
    { RELIEF("toy-red", RED), STILL(STUDS) },
    { RELIEF("toy-yellow", YELLOW), STILL(STUDS) },
    { RELIEF("toy-green", GREEN), STILL(STUDS) },
    { RELIEF("toy-blue", BLUE), STILL(STUDS) },
    { RELIEF("toy-purple", PURPLE), STILL(STUDS) },
    { RELIEF("crate", 0xcc8c47), STILL(CRATE) },
    { RELIEF("movable-crate", 0xe8692a), STILL(MOVABLE_CRATE) },
    { RELIEF("shelves", 0x66401f), STILL(SHELVES) },
    { RELIEF("pipe", 0x1d6b63), STILL(PIPE) },
    { RELIEF("gold", GOLD), STILL(INGOT) },
};
const ClipList FITTING_CLIPS = { CLIPS, COUNT(CLIPS) };
