/* What a builder is told of each block and object, and where a palette files it. */
#pragma once
#include "shared/sim/block.h"
#include "shared/sim/object.h"

typedef enum {
    GROUP_TERRAIN,
    GROUP_GOALS,
    GROUP_MECHANISMS,
    GROUP_HAZARDS,
    GROUP_ENEMIES,
    GROUP_EQUIPMENT,
    GROUP_SCENERY,
    GROUP_COLOURS,
    GROUP_TILES, /* The original's, which have only numbers. */
    GROUP_COUNT,
} PartGroup;

typedef struct PartNote {
    PartGroup group;
    const char *description;
} PartNote;

/* A kind that has no note of its own gets a general one. */
PartNote part_note_of_block(BlockId id, BlockKind kind);
PartNote part_note_of_object(ObjectKind kind);
