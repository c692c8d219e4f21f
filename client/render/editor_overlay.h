/* What an editor shows on top of a world, as plain data. Places are in blocks. */
#pragma once
#include "client/render/colour.h"
#include "client/render/coordinates.h"
#include "shared/base/bytes.h"
#include "shared/formats/brush_shapes.h"

/* Blocks that are about to be painted, or to be removed if the brush's block is air. */
typedef struct PreviewBlocks {
    Brush brush;
    uint32_t rgb; /* For a block from ID_FIRST_COLOUR on, which need not be in the palette yet. */
} PreviewBlocks;

typedef struct PreviewObject {
    ObjectKind kind;
    vec3s centre;
    float yaw;    /* Degrees. */
    bool is_sign; /* Then only its centre counts. */
} PreviewObject;

/* A world's blocks, objects and signs, as they would be pasted. */
typedef struct PreviewWorld {
    const World *world; /* Borrowed, and need not be finished. NULL for none. */
    uint32_t serial;    /* Changes when its blocks do. */
    Cell offset;        /* From its cells to where they would go. */
} PreviewWorld;

typedef struct Outline {
    CellRange box;
    Colour colour;
    bool filled; /* Its sides are tinted, as a selection's are. */
} Outline;

typedef enum {
    TETHER_LINE,
    TETHER_ROUTE, /* Dashes that march from one end to the other. */
    TETHER_WIRE,  /* It sags. */
    TETHER_ARROW,
} TetherKind;

typedef struct Tether {
    TetherKind kind;
    vec3s from, to;
    Colour colour;
} Tether;

typedef enum {
    PIN_HANDLE,      /* Something to drag. It is HANDLE_RADIUS in size. */
    PIN_HANDLE_HELD, /* The same, under the pointer or being dragged. */
    PIN_ALERT,       /* Something to look at. It shows through everything. */
} PinKind;

#define HANDLE_RADIUS 0.3F

typedef struct Pin {
    PinKind kind;
    vec3s place;
    Colour colour;
} Pin;

/* Where another builder points. Their figure is one of the scene's others. */
typedef struct Beam {
    vec3s eye;
    Cell cell;
    Colour colour;
} Beam;

/* A grid that fades away from one cell, on that cell's low side along an axis. */
typedef struct WorkPlane {
    bool shown;
    Axis axis;
    Cell about;
} WorkPlane;

/* With any overlay, even one that is all zero, the world's bounds, its spawn and what is invisible
 * in play are drawn too. Lines are faint where something hides them. */
typedef struct Overlay {
    /* A side-on world is cut open this many layers of Z behind the players' own. */
    int32_t depth;
    WorkPlane plane;
    PreviewWorld paste;

    /* Owned. Each holds what its overlay_add function takes. */
    Buffer blocks, objects, outlines, tethers, pins, beams;

    /* A way through the world: where the feet are at each tick. Borrowed. */
    const Vec3 *trail;
    uint32_t trail_count;
    Colour trail_colour;
} Overlay;

/* Empties it, and keeps its memory. */
void overlay_clear(Overlay *overlay);
void overlay_free(Overlay *overlay);

void overlay_add_blocks(Overlay *overlay, PreviewBlocks blocks);
void overlay_add_object(Overlay *overlay, PreviewObject object);
void overlay_add_outline(Overlay *overlay, Outline outline);
void overlay_add_tether(Overlay *overlay, Tether tether);
void overlay_add_pin(Overlay *overlay, Pin pin);
void overlay_add_beam(Overlay *overlay, Beam beam);
