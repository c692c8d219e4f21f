/* How a sheet is described: clips, and the functions that draw a moment of one. */
#pragma once
#include "tools/art/model.h"

typedef struct ClipMoment {
    double phase; /* From 0. A loop stops one frame short of 1; a held clip ends on it. */
    int frame;
    double yaw;   /* Degrees by which the view has turned the model to the right. */
    Affine stage; /* Where the model goes. It faces +z, and a unit is a pixel. */
} ClipMoment;

typedef struct ArtTexel {
    double x, y; /* Pixels from the top left corner of the cell. */
    double phase;
    Rgb tint;
} ArtTexel;

typedef void Sculptor(Model *model, const ClipMoment *moment);
typedef Rgba Painter(ArtTexel texel);

typedef enum {
    FRAMING_FLOATING, /* From above, with the origin in the middle. */
    FRAMING_STANDING, /* From above, with the lowest point on the sheet's ground line. */
    FRAMING_FIXED,    /* From above, with the origin on the ground line. */
    FRAMING_FLAT,     /* Head on, with the origin in the middle. */
    FRAMING_PLANTED,  /* Head on, with the origin on the bottom edge. */
    FRAMING_RELIEF,   /* Flat, against a wall of the tint at z = 0. */
} Framing;

typedef struct PartList {
    const ModelPart *parts;
    size_t count;
} PartList;

typedef struct ArtClip {
    const char *name;
    Painter *paint;   /* A flat picture. Without one, the cell shows a model made of: */
    PartList base;    /* parts that it shares with other clips, */
    PartList still;   /* parts of its own, */
    Sculptor *sculpt; /* and parts that move. Any of the three may be left out. */
    Framing framing;
    Hex tint;
    double bevel;         /* See canvas_bevel. */
    uint8_t frames;       /* Left out for a single picture. */
    uint8_t steps;        /* Twentieths of a second for each frame. */
    bool holds;           /* Stays on its last frame. */
    bool turns;           /* Is drawn in all five views. */
    const uint8_t *order; /* The frames as played, if not simply one after another. */
    size_t order_length;
} ArtClip;

#define BASE(table) .base = { table, COUNT(table) }
#define STILL(table) .still = { table, COUNT(table) }
#define LOOP(count, time) .frames = (count), .steps = (time)
#define HOLD(count, time) LOOP(count, time), .holds = true
#define PLANTED(name, table) name, STILL(table), .framing = FRAMING_PLANTED
#define WALKER(name, function) \
    name, .sculpt = (function), .turns = true, .framing = FRAMING_STANDING
#define CENTRED(name, table) name, STILL(table), .framing = FRAMING_FLAT

typedef struct ClipList {
    const ArtClip *clips;
    size_t count;
} ClipList;
