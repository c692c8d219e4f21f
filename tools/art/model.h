/* A model is a list of solids, each one built from parts that are written down as const tables. */
#pragma once
#include <stdbool.h>

#include "tools/art/affine.h"
#include "tools/art/colour.h"
#include "tools/art/sdf.h"

enum {
    MODEL_MAX_PIECES = 160,
    TINT = 0x1000000, /* In place of a colour: the model's tint. */
};

/* What a part does to the solid before it. */
typedef enum { JOIN_NEW, JOIN_MELT, JOIN_CUT, JOIN_PAINT } PartJoin;
typedef enum {
    FINISH_SATIN,
    FINISH_SHINY,
    FINISH_BRIGHT, /* Takes little shade, so that eyes and teeth stay white. */
    FINISH_GLOW,   /* Takes none. */
} SurfaceFinish;

typedef struct ModelPart {
    SdfShape shape;
    Vector at;
    Vector turn;    /* Degrees about x, then y, then z. */
    double blend;   /* Width of the fillet of a melt, or of the soft edge of paint. */
    double lighten; /* See rgb_lighten. */
    Hex colour;
    SurfaceFinish finish;
    PartJoin join;
    /* Copies, which all belong to one solid. */
    bool paired;   /* Mirrored in x. */
    uint8_t extra; /* Further copies, each one `step` and `spin` on from the last. */
    Vector step;
    double spin; /* Degrees about the table's z axis. */
} ModelPart;

/* The start of a row in a table of parts: position, dimensions, colour. */
#define SHAPED(form, x, y, z, hex, ...) \
    .at = { x, y, z }, .colour = (hex), .shape.kind = (form), __VA_ARGS__
#define OVAL(x, y, z, rx, ry, rz, hex) \
    SHAPED(SHAPE_OVAL, x, y, z, hex, .shape.size = { rx, ry, rz })
#define BALL(x, y, z, r, hex) OVAL(x, y, z, r, r, r, hex)
#define BOX(x, y, z, hx, hy, hz, edge, hex) \
    SHAPED(SHAPE_BOX, x, y, z, hex, .shape.size = { hx, hy, hz }, .shape.round = (edge))
#define LIMB(x, y, z, r, x2, y2, z2, r2, hex)                                              \
    SHAPED(SHAPE_LIMB, x, y, z, hex, .shape.size = { (x2) - (x), (y2) - (y), (z2) - (z) }, \
           .shape.radius = (r), .shape.tip = (r2))
#define ROUNDED(form, x, y, z, r, hz, edge, hex)                                \
    SHAPED(form, x, y, z, hex, .shape.radius = (r), .shape.size = { 0, 0, hz }, \
           .shape.round = (edge))
#define DISC(x, y, z, r, hz, edge, hex) ROUNDED(SHAPE_DISC, x, y, z, r, hz, edge, hex)
#define DRUM(x, y, z, r, hy, edge, hex) DISC(x, y, z, r, hy, edge, hex), .turn = { 90, 0, 0 }
#define AXLE(x, y, z, r, hx, edge, hex) DISC(x, y, z, r, hx, edge, hex), .turn = { 0, 90, 0 }
#define PRISM(x, y, z, figure, r, hz, edge, hex)                                \
    ROUNDED(SHAPE_PRISM, x, y, z, r, hz, edge, hex), .shape.corners = (figure), \
                                                     .shape.corner_count = COUNT(figure)
#define RING(x, y, z, r, tube, hex) \
    SHAPED(SHAPE_RING, x, y, z, hex, .shape.radius = (r), .shape.tip = (tube))
#define HOOP(x, y, z, r, tube, hex) RING(x, y, z, r, tube, hex), .turn = { 90, 0, 0 }
#define SHARD(x, y, z, r, hy, hex) \
    SHAPED(SHAPE_SHARD, x, y, z, hex, .shape.radius = (r), .shape.size = { 0, hy, 0 })

/* The rest of a row. */
#define MELT(width) .join = JOIN_MELT, .blend = (width)
#define CUT .join = JOIN_CUT
#define PAINT .join = JOIN_PAINT
#define SHINY .finish = FINISH_SHINY
#define BRIGHT .finish = FINISH_BRIGHT
#define GLOW .finish = FINISH_GLOW
#define PAIRED .paired = true
#define ROLL(degrees) .turn = { 0, 0, degrees }
#define ROW(count, x, y, z) .extra = (count)-1, .step = { x, y, z }
#define AROUND(count) .extra = (count)-1, .spin = 360.0 / (count)
/* Turns a ring into a curve that is deep enough to be painted on a rounded face. */
#define ARC(degrees) .shape.gap = 180 - (degrees) / 2.0, .shape.size = { 0, 0, 8 }

/* One copy of a part, placed in camera space. */
typedef struct ModelPiece {
    ModelPart part;
    Rgb colour;
    Affine to_local;
    double scale;  /* From local distances to camera distances, never too large. */
    Vector centre; /* Of the bounding sphere. */
    double reach;
    int solid;
} ModelPiece;

typedef struct Model {
    ModelPiece pieces[MODEL_MAX_PIECES];
    size_t count;
    int solids;
    Hex tint;
    double lift; /* Pixels by which a standing model has left the ground. */
    bool has_head;
    Affine head; /* Where a hat goes. */
} Model;

/* Copies the parts into the model, placed in `frame`. */
void model_add(Model *model, Affine frame, const ModelPart *parts, size_t count);
#define MODEL_ADD(model, frame, table) model_add(model, frame, table, COUNT(table))
