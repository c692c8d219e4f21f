/* What each block id looks like. What it does is in shared/sim/block.h. */
#pragma once
#include "shared/sim/block.h"

typedef enum {
    SHAPE_NONE,
    SHAPE_CUBE,
    SHAPE_WATER,
    SHAPE_POOL, /* Only in some worlds: see shape_overrides.h. */
    SHAPE_BAR,
    SHAPE_PLANT,   /* A board that turns to the camera. */
    SHAPE_PANEL,   /* A board in line with its neighbours. */
    SHAPE_FIXTURE, /* Changes in play, so it is drawn anew in each frame: see dynamic_blocks.c. */
} Shape;

/* A block's pictures. Any that is left out is the same as PICTURE_SIDE. */
typedef enum {
    PICTURE_SIDE,
    PICTURE_TOP,
    /* A cube's underside, and its sides when it is buried. A plant with nothing to stand on. */
    PICTURE_UNDER,
    /* A fixture's second picture. Boards that stand on a cube, if it is not left out. */
    PICTURE_EXTRA,
    PICTURE_COUNT,
} Picture;

typedef struct BlockLook {
    BlockId first, last;
    Shape shape;
    const char *clips[PICTURE_COUNT]; /* In blocks.sheet. */
    uint32_t tint;                    /* 0xRRGGBB to multiply by, or 0 for none. */
    bool glows;                       /* Is never in shade. */
} BlockLook;

/* Later rows override earlier ones. The first covers every id. */
extern const BlockLook BLOCK_LOOKS[];
extern const size_t BLOCK_LOOK_COUNT;
