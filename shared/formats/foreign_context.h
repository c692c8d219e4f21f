/* What the readers of other programs' formats share: the world so far, and what it may cost. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/formats/unsupported_features.h"
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

/* What one world may cost to load, with all of its imports. */
enum { MAX_FILE_BYTES = 64 << 20, MAX_CELL_WRITES = 1 << 28 };

typedef struct Foreign {
    Warnings *warnings;  /* Borrowed. */
    Error *error;        /* Borrowed. */
    int64_t cell_writes; /* So far. A reader adds its own before it does any of them. */
    World *world;        /* The result, unfinished. The caller owns it. */
    bool has_spawn;
    Lacks lacks;
} Foreign;

/* Counts cells about to be written, and refuses too many. */
bool foreign_spend(Foreign *foreign, int64_t cells);
/* Sets one cell inside the world, given in storage coordinates. */
bool foreign_store(Foreign *foreign, Cell stored, BlockId id);
